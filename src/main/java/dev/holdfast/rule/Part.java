package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Tells {@code audit} which database an object of a type belongs to.
 *
 * @param whole gives the object above it, if any. A database of a built-in kind gives itself, to stand out from the other
 *     objects of that kind.
 */
public record Part(ResourceType type, BiFunction<Resource, Inventory, Optional<Resource>> whole) {}
