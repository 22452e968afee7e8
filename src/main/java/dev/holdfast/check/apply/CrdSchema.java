package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import java.util.Set;
import java.util.function.Predicate;

/** Prunes and defaults a custom resource by its OpenAPI schema, as the API server does before admission. */
public final class CrdSchema {
    private static final Set<String> ENVELOPE = Set.of("apiVersion", "kind", "metadata");

    private CrdSchema() {}

    /** A schema without properties, such as a missing one, changes nothing. */
    public static Resource appliedTo(Resource object, JsonNode schema) {
        return schema.has("properties") ? object.edited(root -> applyToMap(root, schema, true)) : object;
    }

    private static void applyToValue(JsonNode value, JsonNode schema) {
        if (value instanceof ObjectNode map) {
            applyToMap(
                    map, schema, schema.path("x-kubernetes-embedded-resource").asBoolean());
        } else if (schema.has("items")) {
            value.forEach(item -> applyToValue(item, schema.get("items")));
        }
    }

    private static void applyToMap(ObjectNode map, JsonNode schema, boolean isResource) {
        Predicate<String> isGoverned = key -> !isResource || !ENVELOPE.contains(key);
        map.properties()
                .removeIf(
                        field -> isGoverned.test(field.getKey()) && isPruned(field.getKey(), field.getValue(), schema));
        schema.path("properties").forEachEntry((key, property) -> {
            if (property.has("default") && !map.has(key)) {
                map.set(key, property.get("default").deepCopy());
            }
        });
        map.forEachEntry((key, value) -> {
            if (isGoverned.test(key) && schemaOf(key, schema).isObject()) {
                applyToValue(value, schemaOf(key, schema));
            }
        });
    }

    private static boolean isPruned(String key, JsonNode value, JsonNode parent) {
        JsonNode schema = schemaOf(key, parent);
        if (schema.isObject()) {
            return value.isNull() && !schema.path("nullable").asBoolean();
        }
        return !schema.asBoolean()
                && !parent.path("x-kubernetes-preserve-unknown-fields").asBoolean();
    }

    private static JsonNode schemaOf(String key, JsonNode parent) {
        return parent.path("properties").optional(key).orElse(parent.path("additionalProperties"));
    }
}
