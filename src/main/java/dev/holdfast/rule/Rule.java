package dev.holdfast.rule;

import java.util.List;
import java.util.Optional;

/**
 * A check over the view {@code V} of a product's objects. A rule implements one or more of the nested interfaces, and
 * knows nothing of ratchets, tokens, exemptions or rendering.
 */
public interface Rule<V> {
    RuleInfo info();

    /** False if the rule has nothing to say about this CREATE or UPDATE, whatever the object holds. */
    default boolean appliesTo(Edit<V> edit) {
        return true;
    }

    /**
     * Whether the CRD's own schema refuses this edit. A refusal by any rule is then given by {@code /mutate}, which
     * comes first: Flux with {@code force: true} answers the schema's error by deleting the object.
     */
    default boolean precedesSchema(Edit<V> edit) {
        return false;
    }

    /** A fault that an object has. An UPDATE reports it only if the old object had none of the same subject. */
    interface OnState<V> extends Rule<V> {
        /** Called with each side of the edit in turn, and by an audit as if the object were being created. */
        void checkState(V object, Edit<V> edit, Findings findings);
    }

    /** A fault that lies in the step from one object to the next. */
    interface OnUpdate<V> extends Rule<V> {
        void checkUpdate(V before, V after, Findings findings);
    }

    /** A fault of a CREATE or an UPDATE that the rule itself tells from an old one. */
    interface OnWrite<V> extends Rule<V> {
        void checkWrite(Edit<V> edit, Findings findings);
    }

    /** A loss that deleting the object would cause. */
    interface OnDelete<V> extends Rule<V> {
        void checkDelete(Deletion<V> deletion, Findings findings);
    }

    /** A fault of a stored object that an audit should report, and that is no {@link OnState} fault. */
    interface OnAudit<V> extends Rule<V> {
        void checkStored(V stored, Inventory inventory, Findings findings);
    }

    /** Values to set before the object is validated. Its input has not passed its schema yet, and it may ask nothing of the inventory. */
    interface Defaults<V> extends Rule<V> {
        List<Default> defaults(Edit<V> edit);

        /** One warning in place of one for each default that is set, where these are no lines to commit. */
        default Optional<Finding> notice(Edit<V> edit) {
            return Optional.empty();
        }
    }
}
