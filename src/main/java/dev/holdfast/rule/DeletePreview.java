package dev.holdfast.rule;

import dev.holdfast.manifest.FieldPath;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What would become of a delete of another object by the same user.
 *
 * @param objections what its delete rules find
 * @param exempt whether the policy keeps each of those rules from refusing it, whatever they find
 */
public record DeletePreview(List<Objection> objections, boolean exempt) {
    /** What became of a finding. */
    public enum State {
        REFUSED,
        /** It would be refused, but for {@code mode: warn} or an override. */
        OBSERVED,
        /** A warning, by the rule's action or an exemption. */
        WARNED,
        /** Its token is on the object and not spent, or in the ConfigMap. */
        CONFIRMED
    }

    /** One finding. */
    public record Objection(FieldPath field, State state, Optional<String> token) {
        /** Also if only {@code mode: warn} keeps it from doing so. */
        public boolean refuses() {
            return state == State.REFUSED || state == State.OBSERVED;
        }
    }

    /** Also under {@code mode: warn}, where a rule that builds on this still has to say what would have happened. */
    public boolean isRefused() {
        return objections.stream().anyMatch(Objection::refuses);
    }

    /** Whether it needs a token, and has all that it needs. */
    public boolean isConfirmed() {
        return !isRefused() && objections.stream().anyMatch(one -> one.state() == State.CONFIRMED);
    }

    /** Whether it has findings, and would go through with nothing but warnings of them. */
    public boolean isOnlyWarned() {
        return !objections.isEmpty()
                && objections.stream().allMatch(one -> one.state() == State.WARNED || one.state() == State.OBSERVED);
    }

    public List<String> tokens() {
        return objections.stream().flatMap(one -> one.token().stream()).toList();
    }

    /** The same, for only some of the fields. */
    public DeletePreview about(Predicate<FieldPath> fields) {
        return new DeletePreview(
                objections.stream().filter(one -> fields.test(one.field())).toList(), exempt);
    }
}
