package dev.holdfast.rule;

import java.util.Locale;

/** What becomes of a rule's findings, from the strictest. */
public enum Action {
    DENY,
    CONFIRM,
    WARN,
    DEFAULT,
    OFF;

    /** The word used in the policy file, the docs and all output. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
