package dev.holdfast.admission;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.holdfast.manifest.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import java.io.UncheckedIOException;

/** The HTTPS port: checks a request's headers, receives its body, has it reviewed and sends the response. */
public final class ReviewRoutes {
    private static final String JSON = "application/json";

    private final BodyReceiver bodies = new BodyReceiver();
    private final ReviewScheduler scheduler;
    private final Metrics metrics;
    private final Health health;
    private final ReviewLog log;

    public ReviewRoutes(ReviewScheduler scheduler, Metrics metrics, Health health, ReviewLog log) {
        this.scheduler = scheduler;
        this.metrics = metrics;
        this.health = health;
        this.log = log;
    }

    public void register(Router router) {
        for (Webhook webhook : Webhook.values()) {
            router.route("/" + webhook.label()).handler(routing -> handle(webhook, routing.request()));
        }
        Status notFound = Status.error(404, "The only paths are /validate and /mutate.");
        router.route().last().handler(routing -> send(routing.request(), notFound));
    }

    private void handle(Webhook webhook, HttpServerRequest request) {
        Timeout timeout = Timeout.fromQuery(request.query());
        review(webhook, request, timeout)
                .<Record>map(review -> {
                    Record response = review.verdict().isUndecided() ? review.error() : review.response();
                    metrics.record(webhook, review, timeout.elapsedNanos());
                    log.reviewed(webhook, review);
                    return response;
                })
                .otherwise(failure -> statusOf(webhook, failure))
                .onSuccess(response -> send(request, response));
    }

    private Future<Review> review(Webhook webhook, HttpServerRequest request, Timeout timeout) {
        if (!request.method().equals(HttpMethod.POST)) {
            request.response().putHeader(HttpHeaders.ALLOW, "POST");
            return Future.failedFuture(new Rejection(405, "The method must be POST."));
        }
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        if (type == null || !type.split(";", 2)[0].strip().equalsIgnoreCase(JSON)) {
            return Future.failedFuture(new Rejection(415, "The Content-Type must be application/json."));
        }
        return bodies.receive(request, timeout, body -> scheduler.review(webhook, body, timeout));
    }

    private Status statusOf(Webhook webhook, Throwable failure) {
        if (failure instanceof Rejection rejection) {
            Status status = rejection.status();
            metrics.countError(status.code() < 500 ? Metrics.ErrorCause.BAD_REQUEST : Metrics.ErrorCause.OVERLOADED);
            log.rejected(webhook, status);
            return status;
        }
        metrics.countError(Metrics.ErrorCause.RULE);
        log.crashed(webhook, failure);
        String cause = failure.getClass().getName();
        return Status.error(500, "Holdfast failed with an internal error (" + cause + ").");
    }

    /** The body is an AdmissionReview, or the Status of an error. */
    private void send(HttpServerRequest request, Record body) {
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
        try {
            response.setStatusCode(body instanceof Status status ? status.code() : 200)
                    .putHeader(HttpHeaders.CONTENT_TYPE, JSON)
                    .end(Buffer.buffer(Json.mapper().writeValueAsBytes(body)));
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Hanging up on a client that is still sending would cost it the response, so it gets a moment to finish. */
    private static void discardRest(HttpServerRequest request) {
        Vertx vertx = Vertx.currentContext().owner();
        long hangUp = vertx.setTimer(
                Limits.STALL.toMillis(), timer -> request.connection().close());
        request.handler(null).endHandler(end -> vertx.cancelTimer(hangUp)).resume();
    }
}
