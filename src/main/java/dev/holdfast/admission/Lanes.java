package dev.holdfast.admission;

import dev.holdfast.engine.Fetcher;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Chooses the thread for a review. Most are small and need no other object, and are judged where they arrive. Large
 * bodies and calls to the API server each have threads of their own, so that neither delays the rest.
 */
final class Lanes {
    // Keeps the queue of reviews that wait for the API server bounded in number as well as in bytes.
    private static final int LEAST_QUEUED_BYTES = 16 << 10;

    private final Reviewer reviewer;
    private final Function<Duration, Fetcher> cluster;
    private final Executor largeBodies = Executors.newSingleThreadExecutor(daemons("large-review"));
    private final Executor clusterCalls =
            Executors.newFixedThreadPool(Limits.CLUSTER_THREADS, daemons("cluster-review"));
    private final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(1, daemons("review-timeout"));
    private final HeapBudget clusterQueue = new HeapBudget(Limits.WAITING_CLUSTER_BYTES, 0);

    /** The cluster gives a fetcher that answers within a time. */
    Lanes(Reviewer reviewer, Function<Duration, Fetcher> cluster) {
        this.reviewer = reviewer;
        this.cluster = cluster;
        // Or each cancelled timer would keep its body until it was due.
        timers.setRemoveOnCancelPolicy(true);
    }

    Future<Ruling> review(Webhook webhook, byte[] body, Timeout timeout) {
        return run(laneFor(body), () -> reviewer.review(webhook, body))
                .compose(ruling -> !ruling.verdict().questions().isEmpty()
                        ? reviewWithCluster(webhook, body, timeout)
                        : Future.succeededFuture(ruling));
    }

    /** The body is read again, because bytes are far smaller to queue than a tree. */
    private Future<Ruling> reviewWithCluster(Webhook webhook, byte[] body, Timeout timeout) {

        Promise<Boolean> turn = Promise.promise();
        // A review that gets no turn is judged with no time to ask, so that other rules and the policy still decide.
        Future<Ruling> ruling = turn.future()
                .compose(hasThread -> run(
                        hasThread ? Runnable::run : laneFor(body),
                        () -> reviewer.review(
                                webhook, body, cluster.apply(hasThread ? timeout.left() : Duration.ZERO))));
        queue(turn, body.length, timeout.left());
        return ruling;
    }

    /** Completes the turn with true on a thread for cluster calls, or with false if none comes free in time. */
    private void queue(Promise<Boolean> turn, int bodyBytes, Duration patience) {
        try {
            HeapBudget.Claim place = clusterQueue.claim(Math.max(bodyBytes, LEAST_QUEUED_BYTES), () -> {});
            ScheduledFuture<?> giveUp =
                    timers.schedule(() -> turn.tryComplete(false), patience.toNanos(), TimeUnit.NANOSECONDS);
            clusterCalls.execute(() -> {
                giveUp.cancel(false);
                turn.tryComplete(true);
                place.release();
            });
        } catch (Rejection full) {
            turn.complete(false);
        }
    }

    private Executor laneFor(byte[] body) {
        return body.length > Limits.SMALL_BODY_BYTES ? largeBodies : Runnable::run;
    }

    private static Future<Ruling> run(Executor lane, Callable<Ruling> work) {
        Promise<Ruling> result = Promise.promise();
        lane.execute(() -> {
            try {
                result.complete(work.call());
            } catch (Exception | StackOverflowError failure) {
                result.tryFail(failure);
            }
        });
        return result.future();
    }

    private static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
