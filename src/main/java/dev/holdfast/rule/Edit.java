package dev.holdfast.rule;

import java.util.Optional;

/**
 * A CREATE or an UPDATE, seen through a product's view.
 *
 * @param before the stored object; empty for a CREATE
 * @param isAudit whether it is an audit, which shows a stored object as if it were being created
 * @param isScale whether it came through {@code /scale}
 */
public record Edit<V>(Optional<V> before, V after, Inventory inventory, boolean isAudit, boolean isScale) {
    /** The object as the cluster holds it, whose status can be believed: empty only for a real CREATE. */
    public Optional<V> stored() {
        return isAudit ? Optional.of(after) : before;
    }

    public boolean isCreate() {
        return before.isEmpty();
    }
}
