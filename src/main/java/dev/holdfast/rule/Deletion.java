package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import java.util.function.Predicate;

/**
 * A DELETE, seen through a product's view.
 *
 * @param wouldRefuseDeleting whether the same user would be stopped from deleting some other object
 */
public record Deletion<V>(V stored, Inventory inventory, Predicate<Resource> wouldRefuseDeleting) {}
