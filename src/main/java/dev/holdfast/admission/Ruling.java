package dev.holdfast.admission;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The engine's verdict on one review.
 *
 * @param change null if the review held nothing for the rules to judge
 * @param kindLabel the kind if it is guarded, else {@code other}: a metric's label must not be the caller's to choose
 */
record Ruling(String uid, @Nullable Change change, String kindLabel, boolean dryRun, Verdict verdict, ArrayNode patch) {
    static final String OTHER = "other";

    static Ruling on(Review.OfChange write, Engine engine, Verdict verdict, ArrayNode patch) {
        Kind kind = write.change().object().kind();
        return new Ruling(
                write.uid(), write.change(), engine.guards(kind) ? kind.name() : OTHER, write.dryRun(), verdict, patch);
    }

    static Ruling withoutChange(String uid, Verdict verdict) {
        return new Ruling(uid, null, OTHER, false, verdict, JsonNodeFactory.instance.arrayNode());
    }

    Answer answer() {
        if (change != null && verdict.isRefused()) {
            return Answer.refused(uid, change, verdict);
        }
        return verdict.isUndecided() ? Answer.undecided(verdict) : Answer.admitted(uid, verdict, patch);
    }

    String outcomeLabel() {
        if (verdict.isRefused()) {
            return "refused";
        }
        if (verdict.isUndecided()) {
            return "error";
        }
        return patch.isEmpty() ? "allowed" : "patched";
    }
}
