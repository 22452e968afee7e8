package dev.holdfast.manifest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One document of a file, or one value of such a document. */
public final class Document {
    private final JsonNode json;
    final int line;
    // Null unless the value is a field of a map.
    private final @Nullable String key;
    private final boolean keyIsRepeated;
    // One Document is kept for every field, so it holds a list rather than a map.
    final List<Document> children;

    private Document(JsonNode json, int line, @Nullable String key, boolean keyIsRepeated, List<Document> children) {
        this.json = json;
        this.line = line;
        this.key = key;
        this.keyIsRepeated = keyIsRepeated;
        this.children = List.copyOf(children);
    }

    static Document scalar(JsonNode json, int line) {
        return new Document(json, line, null, false, List.of());
    }

    static Document list(List<Document> items, int line) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        items.forEach(item -> json.add(item.json));
        return new Document(json, line, null, false, items);
    }

    static Document map(List<Document> fields, int line) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        fields.forEach(field -> json.set(field.key, field.json));
        return new Document(json, line, null, false, fields);
    }

    /** The same value in another place. */
    Document at(int otherLine, @Nullable String otherKey, boolean isRepeated) {
        return new Document(json, otherLine, otherKey, isRepeated, children);
    }

    /** A map or list of other values in the same place; a scalar as it is. */
    Document with(List<Document> values) {
        if (json.isValueNode()) {
            return this;
        }
        return (json.isArray() ? list(values, line) : map(values, line)).at(line, key, keyIsRepeated);
    }

    public JsonNode json() {
        return json;
    }

    /** The line of the field's key or the item's start, from 1. For a missing field, that of its nearest ancestor. */
    public int lineOf(FieldPath path) {
        return part(path).line;
    }

    /** The value at a path, or at its nearest ancestor, such as an item of a {@code kind: List}. */
    public Document part(FieldPath path) {
        Document nearest = this;
        for (FieldPath step : path.steps()) {
            Document child = nearest.child(step);
            if (child == null) {
                break;
            }
            nearest = child;
        }
        return nearest;
    }

    /** The keys that a map of this document has more than once. As with kubectl, the last value is the one read. */
    public List<FieldPath> repeatedKeys() {
        List<FieldPath> found = new ArrayList<>();
        collectRepeatedKeys(FieldPath.ROOT, found);
        return found;
    }

    private void collectRepeatedKeys(FieldPath path, List<FieldPath> found) {
        for (int index = 0; index < children.size(); index++) {
            Document child = children.get(index);
            FieldPath step = child.key == null ? path.item(index) : path.child(child.key);
            if (child.keyIsRepeated) {
                found.add(step);
            }
            child.collectRepeatedKeys(step, found);
        }
    }

    private @Nullable Document child(FieldPath step) {
        if (step.key() == null) {
            return json.has(step.index()) ? children.get(step.index()) : null;
        }
        return children.stream()
                .filter(child -> Objects.equals(child.key, step.key()))
                .reduce((first, last) -> last)
                .orElse(null);
    }
}
