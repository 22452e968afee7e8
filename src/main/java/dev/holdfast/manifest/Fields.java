package dev.holdfast.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some fields of an object, named by dotted paths. A step may be {@code a|b} for both keys or {@code *} for any, and a
 * path goes through a list into each of its items.
 *
 * @param keys what is meant below each key; empty for everything
 */
public record Fields(Map<String, Fields> keys) {
    public static final Fields ALL = new Fields(Map.of());

    public static Fields of(String path, String... more) {
        Fields fields = at(path.split("\\.", -1));
        for (String other : more) {
            fields = fields.and(of(other));
        }
        return fields;
    }

    /** One path, step by step, for keys that have dots. */
    public static Fields at(String... steps) {
        Fields fields = ALL;
        for (int depth = steps.length - 1; depth >= 0; depth--) {
            Fields below = fields;
            fields = new Fields(
                    Stream.of(steps[depth].split("\\|", -1)).collect(Collectors.toMap(key -> key, key -> below)));
        }
        return fields;
    }

    public Fields and(Fields other) {
        if (keys.isEmpty() || other.keys.isEmpty()) {
            return ALL;
        }
        Map<String, Fields> both = new HashMap<>(keys);
        other.keys.forEach((key, below) -> both.merge(key, below, Fields::and));
        return new Fields(both);
    }

    /** The tree without its other fields. Lists keep their length, so that paths stay true. */
    public JsonNode keptOf(JsonNode tree) {
        if (keys.isEmpty() || !tree.isContainerNode()) {
            return tree;
        }
        if (tree.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(tree.valueStream().map(this::keptOf).toList());
        }
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        tree.forEachEntry((key, value) -> below(key).ifPresent(fields -> kept.set(key, fields.keptOf(value))));
        return kept;
    }

    /** Those of the fields that the tree has. */
    public Stream<Node> in(Node tree) {
        if (keys.isEmpty()) {
            return Stream.of(tree);
        }
        return Stream.concat(
                tree.items().stream().flatMap(this::in),
                tree.fields().entrySet().stream()
                        .flatMap(field -> below(field.getKey()).stream().flatMap(rest -> rest.in(field.getValue()))));
    }

    /** What is meant below a key; empty if nothing is. Not for {@link #ALL}. */
    public Optional<Fields> below(String key) {
        Fields named = keys.get(key);
        Fields any = keys.get("*");
        return Optional.ofNullable(named == null ? any : any == null ? named : named.and(any));
    }
}
