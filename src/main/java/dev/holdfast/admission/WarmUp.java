package dev.holdfast.admission;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpResponseExpectation;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Runs sample reviews before the first real one, which would otherwise pay for loading the rules and the TLS code. They
 * are neither logged nor counted, and never reach the API server.
 */
public final class WarmUp {
    private static final int HANDSHAKES = 2;

    private final Reviewer reviewer;
    private final ReviewLog unread = new ReviewLog(new Metrics(), line -> {});
    private final List<byte[]> samples = readSamples();

    public WarmUp(Supplier<Engine> engines) {
        reviewer = new Reviewer(engines);
    }

    /** Needs no server, and so can run while one starts. */
    public void exerciseRules() {
        for (byte[] sample : samples) {
            for (Webhook webhook : Webhook.values()) {
                try {
                    Ruling ruling = reviewer.review(webhook, sample, Fetcher.NO_CLUSTER);
                    var unused = ruling.answer();
                    unread.reviewed(webhook, ruling, 0);
                } catch (Rejection rejection) {
                    throw new IllegalStateException("a built-in sample review is broken", rejection);
                }
            }
        }
    }

    /** Calls this process's own HTTPS port, on a route that exists only meanwhile. */
    public Future<Void> exerciseServer(Vertx vertx, Router router, String host, int port) {
        String path = "/warm-up-" + UUID.randomUUID();
        ReviewRoutes routes =
                new ReviewRoutes(new Lanes(reviewer, budget -> Fetcher.NO_CLUSTER), unread, new Health(() -> true));
        Route route = router.post(path).handler(routing -> routes.handle(Webhook.VALIDATE, routing.request()));
        // The peer is this very process, whose certificate names the Service and not this address.
        HttpClient client = vertx.createHttpClient(new HttpClientOptions()
                .setSsl(true)
                .setTrustAll(true)
                .setVerifyHost(false)
                .setKeepAlive(false));
        Future<Buffer> last = Future.succeededFuture();
        for (byte[] sample : samples.subList(0, HANDSHAKES)) {
            last = last.compose(previous -> client.request(HttpMethod.POST, port, host, path + "?timeout=30s")
                    .compose(request -> request.putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                            .send(Buffer.buffer(sample))
                            .expecting(HttpResponseExpectation.SC_OK)
                            .compose(HttpClientResponse::body)));
        }
        return last.andThen(done -> route.remove())
                .eventually(() -> client.close())
                .mapEmpty();
    }

    private static List<byte[]> readSamples() {
        try (InputStream lines = Objects.requireNonNull(WarmUp.class.getResourceAsStream("/warm-up.jsonl"))) {
            return new String(lines.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.getBytes(StandardCharsets.UTF_8))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
