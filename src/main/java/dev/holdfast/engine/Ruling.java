package dev.holdfast.engine;

import dev.holdfast.rule.Action;
import java.util.Comparator;
import java.util.Optional;

/** What a policy says of one rule for one change. */
record Ruling(Action action, Optional<Waiver> waiver) {
    /** A {@code confirm} that is in force is stricter than a {@code deny} that is waived. */
    static final Comparator<Ruling> STRICTEST_FIRST =
            Comparator.comparing(Ruling::onlyTells).thenComparing(Ruling::action);

    private boolean onlyTells() {
        return waiver.isPresent() || action == Action.WARN || action == Action.OFF;
    }
}
