package dev.holdfast.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A place in a JSON tree that knows its own path, so that what a rule reads and what it reports cannot disagree. No
 * method throws: a missing field, or one of another type, reads as empty.
 */
public final class Node {
    private final JsonNode json;
    private final FieldPath path;

    /** A value that stands, or would stand, at {@code path}. */
    public Node(JsonNode json, FieldPath path) {
        this.json = json;
        this.path = path;
    }

    public JsonNode json() {
        return json;
    }

    public FieldPath path() {
        return path;
    }

    public Node get(String key) {
        return new Node(field(json, key), path.child(key));
    }

    public Node get(String... keys) {
        JsonNode value = json;
        FieldPath place = path;
        for (String key : keys) {
            value = field(value, key);
            place = place.child(key);
        }
        return new Node(value, place);
    }

    public Node item(int index) {
        return new Node(json.path(index), path.item(index));
    }

    /** The items of a list; none for anything else. */
    public List<Node> items() {
        if (!isList()) {
            return List.of();
        }
        List<Node> items = new ArrayList<>(json.size());
        for (int index = 0; index < json.size(); index++) {
            items.add(item(index));
        }
        return items;
    }

    /** The fields of a map, in their order; none for anything else. */
    public Map<String, Node> fields() {
        Map<String, Node> fields = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            fields.put(field.getKey(), new Node(field.getValue(), path.child(field.getKey())));
        }
        return fields;
    }

    /** The keys of a map, in their order; none for anything else. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>(json.size());
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            keys.add(field.getKey());
        }
        return keys;
    }

    /** Whether the key is there, be it with a null value. */
    public boolean isPresent() {
        return !(json instanceof MissingNode);
    }

    /** Whether the field is missing or null. */
    public boolean isAbsent() {
        return json instanceof MissingNode || json instanceof NullNode;
    }

    /** Whether the field holds anything but null, {@code ""}, {@code []} or <code>{}</code>. */
    public boolean isSet() {
        if (json instanceof ContainerNode<?> container) {
            return container.size() > 0;
        }
        return isText() ? !text().isEmpty() : !isAbsent();
    }

    public boolean isMap() {
        return json instanceof ObjectNode;
    }

    public boolean isList() {
        return json instanceof ArrayNode;
    }

    public boolean isText() {
        return json instanceof TextNode;
    }

    public boolean isNumber() {
        return json instanceof NumericNode;
    }

    /** Whether the field is the boolean true. */
    public boolean isTrue() {
        return booleanOr(false);
    }

    public boolean booleanOr(boolean fallback) {
        return json instanceof BooleanNode flag ? flag.booleanValue() : fallback;
    }

    /** The string, or {@code ""} for any other type. */
    public String text() {
        return json instanceof TextNode text ? text.textValue() : "";
    }

    /** The string, or the fallback if it is empty or of another type. */
    public String textOr(String fallback) {
        return text().isEmpty() ? fallback : text();
    }

    /** A string as it is, null or nothing as {@code ""}, and any other value as canonical JSON. */
    public String asText() {
        return isText() || isAbsent() ? text() : canonical();
    }

    /** The number, cut to the range of an int so that sums and products of two fit a long; else the fallback. */
    public long integerOr(long fallback) {
        if (!isNumber()) {
            return fallback;
        }
        return (int) json.doubleValue();
    }

    /** The value of a Kubernetes quantity, written as a string or a number. */
    public Optional<BigDecimal> quantity() {
        return isText() || isNumber() ? Quantities.parse(asText()) : Optional.empty();
    }

    /** Whether both are quantities, and this is the larger. */
    public boolean exceeds(Node other) {
        if (isAbsent() || other.isAbsent() || json.equals(other.json)) {
            return false;
        }
        return quantity()
                .flatMap(own -> other.quantity().filter(limit -> own.compareTo(limit) > 0))
                .isPresent();
    }

    /** Deep equality in which key order is free, list order counts and numbers compare by value. */
    public boolean sameAs(Node other) {
        return JsonValues.same(json, other.json);
    }

    /** One spelling for all values that are {@link #sameAs} each other, for use in a finding's subject. */
    public String canonical() {
        return JsonValues.canonical(json);
    }

    /** The value for a message: quoted and shortened, or the word "unset". Never call it on a possible secret. */
    public String show() {
        if (isAbsent()) {
            return "unset";
        }
        return isText() ? Text.quote(text()) : Text.escape(Text.shorten(canonical(), 100));
    }

    @Override
    public String toString() {
        return path.toString();
    }

    // Rules spend most of their time in this class, and a type test costs less than JsonNode's virtual methods.
    private static JsonNode field(JsonNode parent, String key) {
        return parent instanceof ObjectNode map ? map.path(key) : MissingNode.getInstance();
    }
}
