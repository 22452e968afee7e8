package dev.holdfast.rule;

import dev.holdfast.manifest.ResourceType;

/**
 * A question about other objects.
 *
 * @param namespace empty for all namespaces, and for a type that has none
 * @param name empty for all objects
 */
public record Query(ResourceType type, String namespace, String name) {
    /** Whether the answer to this holds the answer to the other. */
    public boolean covers(Query other) {
        return type.equals(other.type)
                && (namespace.isEmpty() || namespace.equals(other.namespace))
                && (name.isEmpty() || name.equals(other.name));
    }
}
