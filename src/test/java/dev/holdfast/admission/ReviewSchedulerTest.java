package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Policy;
import dev.holdfast.rule.User;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Reviews;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reviews that arrive while every thread for the API server is taken. */
class ReviewSchedulerTest {
    private static final Engine ENGINE = new Engine(Catalogue.PRODUCTS, Policy.DEFAULT, Clock.systemUTC());
    private static final String DELETE_NAMESPACE = Reviews.of(Change.delete(
                    Manifests.resource("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"), User.UNKNOWN))
            .toString();

    private final Vertx vertx = Vertx.vertx();
    private final Context eventLoop = vertx.getOrCreateContext();
    private final CompletableFuture<Fetcher> cluster = new CompletableFuture<>();
    private final List<Future<Review>> reviews = new ArrayList<>();
    private final ReviewScheduler scheduler =
            new ReviewScheduler(vertx, () -> ENGINE, Optional.of(budget -> cluster.join()));

    @BeforeEach
    void takeEveryThread() {
        for (int thread = 0; thread < Limits.CLUSTER_THREADS; thread++) {
            var unused = start(DELETE_NAMESPACE, 30);
        }
    }

    @AfterEach
    void stop() {
        cluster.complete(Fetcher.of(List.of()));
        await(Future.join(reviews));
        await(vertx.close());
    }

    @Test
    void oneThatNeedsNoOtherObjectIsDoneBeforeItsEventLoopMovesOn() {
        byte[] body = Reviews.of(Change.create(
                        Manifests.resource("{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web}}"),
                        User.UNKNOWN))
                .toString()
                .getBytes(StandardCharsets.UTF_8);
        CompletableFuture<Boolean> doneAtOnce = new CompletableFuture<>();

        eventLoop.runOnContext(now -> doneAtOnce.complete(
                scheduler.review(Webhook.VALIDATE, body, Timeout.fromQuery("")).succeeded()));

        assertThat(doneAtOnce.join()).isTrue();
    }

    @Test
    void aDeleteWhoseTimeRunsOutInTheQueueIsRefusedAsUnchecked() {
        assertUnchecked(await(start(DELETE_NAMESPACE, 1)));
    }

    @Test
    void aDeleteThatFindsTheQueueFullIsRefusedAsUnchecked() {
        String padded = DELETE_NAMESPACE + " ".repeat(Limits.SMALL_BODY_BYTES - DELETE_NAMESPACE.length());
        for (int queued = 0; queued < Limits.WAITING_CLUSTER_BYTES / Limits.SMALL_BODY_BYTES; queued++) {
            var unused = start(padded, 30);
        }

        Future<Review> last = start(padded, 30);

        assertThat(last.isComplete()).isTrue();
        assertUnchecked(last.result());
    }

    @Test
    void aDeleteThatGetsItsTurnIsJudgedOnWhatTheClusterHolds() {
        Future<Review> queued = start(DELETE_NAMESPACE, 30);
        assertThat(queued.isComplete()).isFalse();

        cluster.complete(Fetcher.of(List.of()));

        assertThat(await(queued).outcomeLabel()).isEqualTo("allowed");
    }

    private static void assertUnchecked(Review review) {
        assertThat(review.verdict().refusals()).map(JudgedFinding::ruleId).containsExactly("delete.unchecked");
    }

    private Future<Review> start(String body, int seconds) {
        CompletableFuture<Future<Review>> started = new CompletableFuture<>();
        eventLoop.runOnContext(now -> started.complete(scheduler.review(
                Webhook.VALIDATE,
                body.getBytes(StandardCharsets.UTF_8),
                Timeout.fromQuery("timeout=" + seconds + "s"))));
        reviews.add(started.join());
        return started.join();
    }

    private static <T> T await(Future<T> future) {
        return future.toCompletionStage()
                .toCompletableFuture()
                .orTimeout(1, TimeUnit.MINUTES)
                .join();
    }
}
