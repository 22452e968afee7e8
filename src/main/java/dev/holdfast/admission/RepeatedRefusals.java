package dev.holdfast.admission;

import dev.holdfast.engine.Change;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Tells a controller that keeps sending one refused write from many people who are each refused once or twice. */
final class RepeatedRefusals {

    static final Duration MEMORY = Duration.ofHours(1);
    static final int MOST_WRITES = 1000;
    private static final int HARMLESS = 2;

    /** By a hash, since a request chooses how long its names are. The write that was refused longest ago comes first. */
    private final Map<Integer, Streak> streaks = new LinkedHashMap<>();

    private record Streak(int refusals, long lastNanos) {}

    /** Notes a refusal, and tells whether it is at least the third in a row of this write. */
    synchronized boolean refused(Change change, boolean dryRun, long nanos) {
        int key = key(change, dryRun);
        Streak before = streaks.remove(key);
        int earlier = before == null || nanos - before.lastNanos() > MEMORY.toNanos() ? 0 : before.refusals();
        streaks.put(key, new Streak(Math.min(earlier + 1, HARMLESS), nanos));
        if (streaks.size() > MOST_WRITES) {
            streaks.remove(streaks.keySet().iterator().next());
        }
        return earlier == HARMLESS;
    }

    synchronized void admitted(Change change, boolean dryRun) {
        streaks.remove(key(change, dryRun));
    }

    /** Neither an operator's write nor a dry run that passes says that the refused write got through. */
    private static int key(Change change, boolean dryRun) {
        return Objects.hash(
                change.object().kind(),
                change.object().namespace(),
                change.stableName(),
                change.operation(),
                change.user().name(),
                dryRun);
    }
}
