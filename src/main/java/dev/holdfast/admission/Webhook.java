package dev.holdfast.admission;

import java.util.Locale;

/** The two routes that the API server calls. */
public enum Webhook {
    VALIDATE,
    MUTATE;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
