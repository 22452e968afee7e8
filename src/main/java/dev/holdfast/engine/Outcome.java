package dev.holdfast.engine;

import java.util.Locale;

/** What the engine made of one finding. Findings are reported in this order. */
public enum Outcome {
    DENIED,
    UNCONFIRMED,
    CONFIRMED,
    /** It would have been refused, but for an override. */
    OVERRIDDEN,
    /** It would have been refused, but for an exemption or {@code mode: warn}. */
    WAIVED,
    WARNED,
    DEFAULTED,
    /** The default would have been set, but for an exemption or {@code mode: warn}. */
    WITHHELD;

    public boolean refuses() {
        return this == DENIED || this == UNCONFIRMED;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
