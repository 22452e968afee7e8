package dev.holdfast.rule;

import java.util.Optional;

/**
 * A CREATE or an UPDATE, seen through a product's view.
 *
 * @param before the stored object; empty for a CREATE
 */
public record Edit<V>(Optional<V> before, V after, Inventory inventory) {
    public boolean isCreate() {
        return before.isEmpty();
    }
}
