package dev.holdfast.report;

import dev.holdfast.engine.Outcome;
import java.util.Locale;

/** How much something weighs: an error fails the run, a warning fails it under {@code --strict}, a note never does. */
public enum Level {
    ERROR,
    WARNING,
    NOTE;

    static Level of(Outcome outcome) {
        return switch (outcome) {
            case DENIED, UNCONFIRMED -> ERROR;
            case OVERRIDDEN, WAIVED, WARNED, DEFAULTED, WITHHELD -> WARNING;
            // Otherwise no confirmed change could ever pass --strict.
            case CONFIRMED -> NOTE;
        };
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
