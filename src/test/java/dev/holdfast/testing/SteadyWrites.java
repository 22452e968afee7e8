package dev.holdfast.testing;

import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.ControlPlane.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Threads that write without a break, and remember each write that failed. */
public final class SteadyWrites implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(20);

    private final List<String> failures = new CopyOnWriteArrayList<>();
    private final AtomicInteger attempts = new AtomicInteger();
    private final List<Thread> threads;
    private volatile boolean stopped;

    public SteadyWrites(int writers, Supplier<Reply> write) {
        threads = Stream.generate(() -> new Thread(() -> repeat(write)))
                .limit(writers)
                .toList();
        threads.forEach(Thread::start);
    }

    public void awaitMore(int count) {
        int target = attempts.get() + count;
        await("more writes").atMost(Duration.ofMinutes(1)).until(() -> attempts.get() >= target);
    }

    public int attempts() {
        return attempts.get();
    }

    /** Stops, and returns what went wrong. */
    public List<String> finish() {
        close();
        return List.copyOf(failures);
    }

    private void repeat(Supplier<Reply> write) {
        while (!stopped) {
            try {
                Reply reply = write.get();
                if (!reply.isSuccess()) {
                    failures.add(reply.message());
                }
            } catch (RuntimeException e) {
                failures.add(e.toString());
            }
            attempts.incrementAndGet();
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    @Override
    public void close() {
        stopped = true;
        await("the writers to stop")
                .atMost(Duration.ofMinutes(2))
                .until(() -> threads.stream().noneMatch(Thread::isAlive));
    }
}
