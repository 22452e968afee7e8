package dev.holdfast.rule;

/**
 * A DELETE, seen through a product's view.
 *
 * @param orphans whether it leaves the object's dependents, as {@code --cascade=orphan} does
 */
public record Deletion<V>(V stored, Inventory inventory, boolean orphans) {}
