package dev.holdfast.admission;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.manifest.Json;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The HTTPS port: checks a request's envelope, receives its body, has it reviewed and sends the answer. */
public final class ReviewRoutes {
    private static final String JSON = "application/json";
    private static final System.Logger LOG = System.getLogger("dev.holdfast.review");

    private final Lanes lanes;
    private final ReviewLog reviewLog;
    private final Health health;
    private final UnfinishedUploads<Upload> unfinished = new UnfinishedUploads<>(Limits.UNFINISHED_SMALL_BYTES);
    private final HeapBudget largeReviews = new HeapBudget(Limits.LARGE_REVIEW_HEAP, Limits.WAITING_LARGE_REVIEWS);

    /** The cluster gives a fetcher that answers within a time. */
    public ReviewRoutes(Supplier<Engine> engines, Function<Duration, Fetcher> cluster, Metrics metrics, Health health) {

        this(
                new Lanes(new Reviewer(engines), cluster),
                new ReviewLog(metrics, line -> LOG.log(System.Logger.Level.INFO, line)),
                health);
    }

    ReviewRoutes(Lanes lanes, ReviewLog reviewLog, Health health) {
        this.lanes = lanes;
        this.reviewLog = reviewLog;
        this.health = health;
    }

    public void register(Router router) {
        for (Webhook webhook : Webhook.values()) {
            router.route(webhook.path()).handler(routing -> handle(webhook, routing.request()));
        }
        router.route()
                .last()
                .handler(routing ->
                        send(routing.request(), Answer.error(404, "The only paths are /validate and /mutate.")));
    }

    void handle(Webhook webhook, HttpServerRequest request) {
        Optional<Rejection> wrongEnvelope = checkEnvelope(request);
        if (wrongEnvelope.isPresent()) {
            send(request, answerFailure(webhook, wrongEnvelope.get()));
            return;
        }
        Context context = Vertx.currentContext();
        Timeout timeout = Timeout.fromQuery(request.query());
        Upload upload = new Upload(request, timeout, unfinished, largeReviews);
        upload.start()
                .compose(body -> lanes.review(webhook, body, timeout))
                .map(ruling -> {
                    Answer answer = ruling.answer();
                    reviewLog.reviewed(webhook, ruling, timeout.elapsedNanos());
                    return answer;
                })
                .otherwise(failure -> answerFailure(webhook, failure))
                .andThen(done -> upload.release())
                .onSuccess(answer -> {
                    if (Context.isOnEventLoopThread()) {
                        send(request, answer);
                    } else {
                        context.runOnContext(now -> send(request, answer));
                    }
                });
    }

    private static Optional<Rejection> checkEnvelope(HttpServerRequest request) {
        if (!request.method().equals(HttpMethod.POST)) {
            request.response().putHeader(HttpHeaders.ALLOW, "POST");
            return Optional.of(new Rejection(405, "The method must be POST."));
        }
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        if (type == null || !type.split(";", 2)[0].strip().equalsIgnoreCase(JSON)) {
            return Optional.of(new Rejection(415, "The Content-Type must be application/json."));
        }
        return Optional.empty();
    }

    private Answer answerFailure(Webhook webhook, Throwable failure) {
        if (failure instanceof Rejection rejection) {
            reviewLog.rejected(webhook, rejection);
            return Answer.error(rejection.code(), rejection.sentence());
        }
        reviewLog.crashed(webhook, failure);
        return Answer.error(
                500,
                "Holdfast failed with an internal error (" + failure.getClass().getName() + ").");
    }

    private void send(HttpServerRequest request, Answer answer) {
        HttpServerResponse response = request.response();
        if (response.closed()) {
            return;
        }
        if (health.isDraining()) {
            // The API server keeps its connections to one pod. This makes it dial again, and reach another.
            response.putHeader(HttpHeaders.CONNECTION, "close");
        }
        if (!request.isEnded()) {
            discardRest(request);
        }
        response.setStatusCode(answer.code())
                .putHeader(HttpHeaders.CONTENT_TYPE, JSON)
                .end(Buffer.buffer(Json.bytes(answer.body())));
    }

    /** Hanging up on a client that is still sending would cost it the answer, so it gets a moment to finish. */
    private static void discardRest(HttpServerRequest request) {
        Vertx vertx = Vertx.currentContext().owner();
        long hangUp = vertx.setTimer(
                Limits.STALL.toMillis(), timer -> request.connection().close());
        request.handler(null).endHandler(end -> vertx.cancelTimer(hangUp)).resume();
    }
}
