package dev.holdfast.report;

import java.util.Locale;

/** What happens to an object. */
public enum Step {
    CREATE,
    UPDATE,
    /** An update that leaves the spec as it is. */
    UNCHANGED,
    DELETE,
    /** Nothing: an audit looks at the object as it is. */
    STORED;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
