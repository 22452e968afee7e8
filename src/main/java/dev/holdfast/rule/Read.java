package dev.holdfast.rule;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.ResourceType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A type that a product's rules ask about. Holdfast's RBAC comes from these, and a rule can ask about no other type.
 *
 * @param fields all that rules see of such an object
 * @param onlyName the one name that Holdfast may get; empty for any
 */
public record Read(ResourceType type, Scope scope, Fields fields, String onlyName) {
    private static final Fields METADATA = Fields.of(
            "metadata.name|namespace|uid|generation|creationTimestamp|deletionTimestamp",
            "metadata.labels|ownerReferences|finalizers");

    /** The ConfigMap with tokens, which the engine itself reads. */
    public static final Read CONFIRMATIONS = new Read(
            ResourceType.CONFIG_MAP, Scope.NAME, METADATA.and(Fields.of("data.tokens|until")), "holdfast-confirm");

    /** Not even for a custom rule. To list the first two is to read every password, and nothing holds the others. */
    public static final List<String> NEVER_LISTED = Stream.of(
                    ResourceType.SECRET, ResourceType.CONFIG_MAP, ResourceType.NAMESPACE, ResourceType.CRD)
            .map(ResourceType::qualifiedPlural)
            .toList();

    /** How widely rules ask, from the narrowest. */
    public enum Scope {
        /** For single objects, and only in {@code check} and {@code audit}: the webhook has no right to them. */
        NAME_BY_USER,
        /** For single objects, so the right to get is enough. */
        NAME,
        /** Mostly within one namespace, which is then listed alone. */
        NAMESPACE,
        /** What one namespace holds leads to questions about all, so all are listed at once. */
        CLUSTER;

        public boolean lists() {
            return compareTo(NAMESPACE) >= 0;
        }
    }

    /** Rules see the fields at these {@linkplain Fields paths}, and the metadata without its annotations. */
    public static Read of(ResourceType type, Scope scope, String... paths) {
        return new Read(type, scope, Stream.of(paths).map(Fields::of).reduce(METADATA, Fields::and), "");
    }

    /** One for each type, which serves all the products. */
    public static Map<ResourceType, Read> byType(List<Product> products) {
        return Stream.concat(products.stream().flatMap(product -> product.reads().stream()), Stream.of(CONFIRMATIONS))
                .collect(Collectors.toMap(Read::type, read -> read, Read::and, LinkedHashMap::new));
    }

    public Read withAnnotations(String... keys) {
        return new Read(
                type, scope, fields.and(Fields.at("metadata", "annotations", String.join("|", keys))), onlyName);
    }

    /** What serves both. */
    public Read and(Read other) {
        return new Read(
                type,
                Collections.max(List.of(scope, other.scope)),
                fields.and(other.fields),
                onlyName.equals(other.onlyName) ? onlyName : "");
    }
}
