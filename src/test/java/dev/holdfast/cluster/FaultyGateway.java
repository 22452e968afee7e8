package dev.holdfast.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Passes reads on to a real API server, but for those that it was told to spoil. */
final class FaultyGateway implements AutoCloseable {
    /** As a status: no answer at all. */
    static final int HANG = 0;

    private record Fault(String pathPart, int status, Map<String, String> headers, AtomicInteger times) {}

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Fault> faults = new CopyOnWriteArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    FaultyGateway() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        server.setExecutor(threads);
        server.start();
    }

    /** Stands before the server of a kubeconfig, and returns a copy that leads here. Call it once. */
    Path before(Path kubeconfig) {
        String text = Commands.read(kubeconfig);
        JsonNode cluster = Manifests.tree(text).at("/clusters/0/cluster");
        String target = cluster.get("server").asText();
        HttpClient client =
                Https.client(Path.of(cluster.get("certificate-authority").asText()));
        server.createContext("/", exchange -> answer(exchange, client, target));
        int port = server.getAddress().getPort();
        return Samples.write(
                kubeconfig.resolveSibling("gateway-" + port), text.replace(target, "http://127.0.0.1:" + port));
    }

    void spoil(String pathPart, int status) {
        spoil(pathPart, status, Map.of(), Integer.MAX_VALUE);
    }

    void spoil(String pathPart, int status, Map<String, String> headers, int times) {
        faults.add(new Fault(pathPart, status, headers, new AtomicInteger(times)));
    }

    List<String> requests() {
        return List.copyOf(requests);
    }

    void reset() {
        faults.clear();
        requests.clear();
    }

    private void answer(HttpExchange exchange, HttpClient client, String target) throws IOException {
        String path = exchange.getRequestURI().toString();
        requests.add(path);
        for (Fault fault : faults) {
            if (path.contains(fault.pathPart()) && fault.times().getAndDecrement() > 0) {
                if (fault.status() != HANG) {
                    fault.headers().forEach(exchange.getResponseHeaders()::add);
                    exchange.sendResponseHeaders(fault.status(), 0);
                    exchange.getResponseBody().write("spoilt".getBytes(StandardCharsets.UTF_8));
                    exchange.close();
                }
                return;
            }
        }
        HttpRequest request = HttpRequest.newBuilder(URI.create(target + path))
                .header("Authorization", exchange.getRequestHeaders().getFirst("Authorization"))
                .build();
        HttpResponse<InputStream> response = client.sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                .join();
        try (exchange;
                InputStream body = response.body()) {
            response.headers()
                    .firstValue("Audit-Id")
                    .ifPresent(id -> exchange.getResponseHeaders().add("Audit-Id", id));
            exchange.sendResponseHeaders(response.statusCode(), 0);
            body.transferTo(exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
