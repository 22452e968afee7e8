package dev.holdfast.policy;

import dev.holdfast.engine.Policy;
import dev.holdfast.rule.Product;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Follows a policy file and holds its last good policy. It polls the content, because the kubelet updates a ConfigMap
 * by swapping a link further up the path, which gives the file neither an event nor a newer time.
 */
public final class PolicyWatcher {
    /** The pause between two calls of {@link #poll}. */
    public static final Duration INTERVAL = Duration.ofSeconds(1);

    // A file that is being written differs from one poll to the next, but `generate > file` leaves it empty for longer.
    static final int POLLS_TO_SETTLE = 2;
    static final int POLLS_TO_SETTLE_EMPTY = 6;

    private final Path file;
    private final List<Product> products;

    private volatile Policy current;
    private Reading handled;
    private Reading latest;
    private int timesSeen;

    /** What one poll saw: the file's bytes, or why there were none. A buffer, unlike an array, compares by content. */
    private record Reading(ByteBuffer bytes, Optional<String> fault) {}

    /**
     * Reads the file once.
     *
     * @throws PolicyException if it is bad, since there is no last good policy yet
     */
    public PolicyWatcher(Path file, List<Product> products) {
        this.file = file;
        this.products = products;
        byte[] content = PolicyFile.content(file);
        current = PolicyFile.parse(file.toString(), content, products);
        handled = new Reading(ByteBuffer.wrap(content), Optional.empty());
        latest = handled;
    }

    /** The last good policy. */
    public Policy current() {
        return current;
    }

    /** False for a pipe, as from {@code --policy <(...)}, which would read as empty from now on. */
    public boolean canPoll() {
        return !Files.exists(file) || Files.isRegularFile(file);
    }

    /** Looks at the file, on one thread at a time, and reports each change once. */
    public void poll(Consumer<Policy> onReload, Consumer<PolicyException> onFault) {
        Reading reading = look();
        timesSeen = reading.equals(latest) ? timesSeen + 1 : 1;
        latest = reading;
        boolean empty = reading.fault().isEmpty() && !reading.bytes().hasRemaining();
        if (reading.equals(handled) || timesSeen < (empty ? POLLS_TO_SETTLE_EMPTY : POLLS_TO_SETTLE)) {
            return;
        }
        handled = reading;
        try {
            if (reading.fault().isPresent()) {
                throw new PolicyException(reading.fault().get());
            }
            current = PolicyFile.parse(file.toString(), reading.bytes().array(), products);
            onReload.accept(current);
        } catch (PolicyException fault) {
            onFault.accept(fault);
        } catch (RuntimeException bug) {
            // If it escaped, the timer would silently never poll again.
            onFault.accept(new PolicyException(
                    file + ": internal error (" + bug.getClass().getName() + ")"));
        }
    }

    private Reading look() {
        try {
            return new Reading(ByteBuffer.wrap(PolicyFile.content(file)), Optional.empty());
        } catch (PolicyException fault) {
            return new Reading(ByteBuffer.allocate(0), Optional.of(String.valueOf(fault.getMessage())));
        }
    }
}
