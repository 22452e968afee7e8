package dev.holdfast.admission;

import dev.holdfast.engine.Change;

/** What an AdmissionReview asks. */
sealed interface Review {
    String uid();

    /** A write to an object. */
    record OfChange(String uid, Change change, boolean dryRun) implements Review {}

    /** A CONNECT, or a write to some other subresource: nothing that a rule looks at. */
    record Unguarded(String uid) implements Review {}
}
