package dev.holdfast.admission;

import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Question;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the thread for a review. Most are small and need no other object, and are judged on their event loop. Large
 * bodies and calls to the API server each have threads of their own, so that neither delays the rest.
 */
public final class ReviewScheduler {
    // Bounds the reviews that wait for the API server in number as well as in bytes.
    private static final int LEAST_QUEUED_BYTES = 16 << 10;
    private static final int HUGE_BODY_BYTES = 1 << 20;
    private static final int HEAP_CHECK_MILLIS = 10_000;
    private static final long WAIT_FOR_A_WARNING_MILLIS = 1000;
    private static final Fetcher NO_TURN = questions -> Collections.nCopies(
            questions.size(), new Answer.Failed("the API server did not answer in time: other reviews are waiting"));

    private final Vertx vertx;
    private final Supplier<Engine> engines;
    private final Optional<Function<Duration, Fetcher>> cluster;
    private final WorkerExecutor largeBodies;
    private final WorkerExecutor clusterCalls;
    private final Semaphore queue = new Semaphore(Limits.WAITING_CLUSTER_BYTES);

    /** The cluster, if there is one, gives a fetcher that answers within a time. */
    public ReviewScheduler(Vertx vertx, Supplier<Engine> engines, Optional<Function<Duration, Fetcher>> cluster) {
        this.vertx = vertx;
        this.engines = engines;
        this.cluster = cluster;
        largeBodies = vertx.createSharedWorkerExecutor("large-review", 1);
        clusterCalls = vertx.createSharedWorkerExecutor("cluster-review", Limits.CLUSTER_THREADS);
        vertx.setPeriodic(
                HEAP_CHECK_MILLIS,
                timer -> largeBodies.executeBlocking(Executors.callable(Heap::collectIfCrowded), false));
    }

    /** Call it on the event loop, where the future also completes. */
    Future<Review> review(Webhook webhook, byte[] body, Timeout timeout) {
        return withoutWaiting(webhook, body, cluster.isEmpty() ? Fetcher.NO_CLUSTER : null)
                .compose(review -> review.verdict().questions().isEmpty()
                        ? Future.succeededFuture(review)
                        : withCluster(webhook, body, timeout, review.verdict().questions()));
    }

    private Future<Review> withoutWaiting(Webhook webhook, byte[] body, @Nullable Fetcher instant) {
        if (body.length > Limits.SMALL_BODY_BYTES) {
            return runOn(largeBodies, () -> {
                if (body.length > HUGE_BODY_BYTES) {
                    Heap.collectIfCrowded();
                }
                return Review.of(webhook, body, engines.get(), instant);
            });
        }
        try {
            return Future.succeededFuture(Review.of(webhook, body, engines.get(), instant));
        } catch (Rejection | RuntimeException | StackOverflowError failure) {
            return Future.failedFuture(failure);
        }
    }

    /**
     * The body is read again, because bytes are far smaller to queue than a tree. If no thread comes free in time the
     * questions fail, so that the other rules, the policy and {@code delete.unchecked} still decide.
     */
    private Future<Review> withCluster(Webhook webhook, byte[] body, Timeout timeout, List<Question> questions) {
        int bytes = Math.max(body.length, LEAST_QUEUED_BYTES);
        if (!queue.tryAcquire(bytes)) {
            return withoutWaiting(webhook, body, NO_TURN);
        }
        long left = Math.max(1, timeout.left().toMillis());
        long wait = questions.stream().anyMatch(Question::required) ? left : Math.min(left, WAIT_FOR_A_WARNING_MILLIS);
        Promise<Review> result = Promise.promise();
        AtomicBoolean taken = new AtomicBoolean();
        long giveUp = vertx.setTimer(wait, timer -> {
            if (!taken.getAndSet(true)) {
                withoutWaiting(webhook, body, NO_TURN).onComplete(result);
            }
        });
        runOn(
                        clusterCalls,
                        () -> taken.getAndSet(true)
                                ? Optional.<Review>empty()
                                : Optional.of(Review.of(
                                        webhook,
                                        body,
                                        engines.get(),
                                        cluster.orElseThrow().apply(timeout.left()))))
                .onComplete(done -> {
                    vertx.cancelTimer(giveUp);
                    queue.release(bytes);
                    if (done.failed() || done.result().isPresent()) {
                        result.handle(done.map(Optional::orElseThrow));
                    }
                });
        return result.future();
    }

    /** An idle worker holds on to its last task, so that task gives up both the body and the review's trees. */
    private static <T> Future<T> runOn(WorkerExecutor worker, Callable<T> work) {
        Queue<Callable<T>> task = new ArrayDeque<>(List.of(work));
        return worker.executeBlocking(
                        () -> new ArrayDeque<>(List.of(task.remove().call())), false)
                .map(ArrayDeque::remove);
    }
}
