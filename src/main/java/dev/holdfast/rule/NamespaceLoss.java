package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Tells whose data goes with the objects of a type when their namespace is deleted.
 *
 * @param database gives the database to count for an object, which is its topmost object in the namespace, or nothing.
 *     For one that is gone it gives {@link Resource#named}.
 */
public record NamespaceLoss(ResourceType type, BiFunction<Resource, Inventory, Optional<Resource>> database) {
    /** What holds for a database's kind unless its product says more: it counts if its own delete would be refused. */
    public static NamespaceLoss whereDeleteIsRefused(ResourceType type) {
        return new NamespaceLoss(
                type,
                (object, inventory) -> Optional.of(object)
                        .filter(it -> inventory.previewDelete(it).isRefused()));
    }
}
