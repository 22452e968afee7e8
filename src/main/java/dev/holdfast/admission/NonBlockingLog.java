package dev.holdfast.admission;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;

/**
 * Writes the log from a thread of its own, and drops lines while nobody reads them. Quarkus's asynchronous handler
 * neither counts what it drops nor bounds its queue in bytes.
 */
public final class NonBlockingLog extends Handler {
    private static final int QUEUED_CHARACTERS = 1 << 20;
    private static final int COST_OF_A_RECORD = 200;

    private final List<Handler> targets;
    private final Runnable onDropped;
    private final Semaphore room = new Semaphore(QUEUED_CHARACTERS);
    private final ExecutorService writer = Executors.newSingleThreadExecutor(new DefaultThreadFactory("log", true));

    public NonBlockingLog(List<Handler> targets, Runnable onDropped) {
        this.targets = targets;
        this.onDropped = onDropped;
    }

    @Override
    public void publish(LogRecord line) {
        int size = Math.min(String.valueOf(line.getMessage()).length() + COST_OF_A_RECORD, QUEUED_CHARACTERS);
        if (!room.tryAcquire(size)) {
            onDropped.run();
            return;
        }
        writer.execute(() -> {
            targets.forEach(target -> target.publish(line));
            room.release(size);
        });
    }

    @Override
    public void flush() {
        // The targets flush each line.
    }

    /** Gives the queued lines a second. Closing the targets could block for ever. */
    @Override
    public void close() {
        try {
            if (room.tryAcquire(QUEUED_CHARACTERS, 1, TimeUnit.SECONDS)) {
                room.release(QUEUED_CHARACTERS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
