package dev.holdfast.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** One Kubernetes object. Nothing may change its tree once it is wrapped. */
public record Resource(Kind kind, JsonNode json) {
    /** The top-level fields that are no part of what an object asks for. */
    public static final Set<String> ENVELOPE = Set.of("apiVersion", "kind", "metadata", "status");

    /** An object that names its own kind. */
    public static Resource of(JsonNode json) {
        return new Resource(
                Kind.of(json.path("apiVersion").asText(), json.path("kind").asText()), json);
    }

    /** An object of which only the identity is known. */
    public static Resource named(Kind kind, String namespace, String name) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putObject("metadata").put("namespace", namespace).put("name", name);
        return new Resource(kind, json);
    }

    /** A copy with the edit made to it. */
    public Resource edited(Consumer<ObjectNode> edit) {
        ObjectNode copy = json.deepCopy();
        edit.accept(copy);
        return new Resource(kind, copy);
    }

    public Node root() {
        return new Node(json, FieldPath.ROOT);
    }

    public Node metadata() {
        return root().get("metadata");
    }

    public Node spec() {
        return root().get("spec");
    }

    public Node status() {
        return root().get("status");
    }

    /** Empty while a {@code generateName} has not been filled in. */
    public String name() {
        return metadata().get("name").text();
    }

    public String namespace() {
        return metadata().get("namespace").text();
    }

    public String label(String key) {
        return metadata().get("labels", key).text();
    }

    public String annotation(String key) {
        return metadata().get("annotations", key).text();
    }

    public boolean isTerminating() {
        return metadata().get("deletionTimestamp").isSet();
    }

    /** Whether both are the same object, perhaps at different times. */
    public boolean isSameObject(Resource other) {
        return kind.equals(other.kind)
                && name().equals(other.name())
                && namespace().equals(other.namespace());
    }

    /** Whether both have the same {@code spec}, or what stands in its place in a kind such as ConfigMap. */
    public boolean hasSameSpec(Resource other) {
        return isRepeatedIn(other) && other.isRepeatedIn(this);
    }

    /** {@code namespace/name}, or the name alone for a cluster-scoped object. */
    public String qualifiedName() {
        return Identity.of(this).qualifiedName();
    }

    /** The identity alone: the tree may hold secrets. */
    @Override
    public String toString() {
        return Identity.of(this).toString();
    }

    private boolean isRepeatedIn(Resource other) {
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            if (!ENVELOPE.contains(field.getKey())
                    && !JsonValues.same(field.getValue(), other.json.path(field.getKey()))) {
                return false;
            }
        }
        return true;
    }
}
