package dev.holdfast.policy;

import dev.holdfast.engine.Policy;
import dev.holdfast.rule.Product;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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

    /** What one poll saw: the file's bytes, or why there were none. */
    private sealed interface Reading {}

    /** A buffer, unlike an array, compares by content. */
    private record Content(ByteBuffer bytes) implements Reading {}

    private record Unreadable(String message) implements Reading {}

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
        handled = new Content(ByteBuffer.wrap(content));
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
        boolean empty = reading instanceof Content content && !content.bytes().hasRemaining();
        if (reading.equals(handled) || timesSeen < (empty ? POLLS_TO_SETTLE_EMPTY : POLLS_TO_SETTLE)) {
            return;
        }
        handled = reading;
        try {
            current = policyOf(reading);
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
            return new Content(ByteBuffer.wrap(PolicyFile.content(file)));
        } catch (PolicyException fault) {
            return new Unreadable(String.valueOf(fault.getMessage()));
        }
    }

    private Policy policyOf(Reading reading) {
        if (reading instanceof Unreadable unreadable) {
            throw new PolicyException(unreadable.message());
        }
        return PolicyFile.parse(file.toString(), ((Content) reading).bytes().array(), products);
    }
}
