package dev.holdfast.manifest;

import com.fasterxml.jackson.databind.JsonNode;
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
        return new Node(json.path(key), path.child(key));
    }

    public Node get(String... keys) {
        JsonNode value = json;
        FieldPath place = path;
        for (String key : keys) {
            value = value.path(key);
            place = place.child(key);
        }
        return new Node(value, place);
    }

    public Node item(int index) {
        return new Node(json.path(index), path.item(index));
    }

    /** The items of a list; none for anything else. */
    public List<Node> items() {
        if (!json.isArray()) {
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
        json.properties().forEach(field -> fields.put(field.getKey(), get(field.getKey())));
        return fields;
    }

    /** Whether the key is there, be it with a null value. */
    public boolean isPresent() {
        return !json.isMissingNode();
    }

    /** Whether the field is missing or null. */
    public boolean isAbsent() {
        return json.isMissingNode() || json.isNull();
    }

    /** Whether the field holds anything but null, {@code ""}, {@code []} or <code>{}</code>. */
    public boolean isSet() {
        if (json.isContainerNode()) {
            return !json.isEmpty();
        }
        return json.isTextual() ? !json.textValue().isEmpty() : !isAbsent();
    }

    public boolean isMap() {
        return json.isObject();
    }

    public boolean isList() {
        return json.isArray();
    }

    public boolean isText() {
        return json.isTextual();
    }

    public boolean isNumber() {
        return json.isNumber();
    }

    /** Whether the field is the boolean true. */
    public boolean isTrue() {
        return json.booleanValue();
    }

    public boolean booleanOr(boolean fallback) {
        return json.isBoolean() ? json.booleanValue() : fallback;
    }

    /** The string, or {@code ""} for any other type. */
    public String text() {
        return json.isTextual() ? json.textValue() : "";
    }

    /** The string, or the fallback if it is empty or of another type. */
    public String textOr(String fallback) {
        return text().isEmpty() ? fallback : text();
    }

    /** A string as it is, null or nothing as {@code ""}, and any other value as canonical JSON. */
    public String asText() {
        return json.isTextual() || isAbsent() ? text() : canonical();
    }

    /** The number, cut to the range of an int so that sums and products of two fit a long; else the fallback. */
    public long integerOr(long fallback) {
        if (!json.isNumber()) {
            return fallback;
        }
        return (int) json.doubleValue();
    }

    /** The value of a Kubernetes quantity, written as a string or a number. */
    public Optional<BigDecimal> quantity() {
        return json.isTextual() || json.isNumber() ? Quantities.parse(asText()) : Optional.empty();
    }

    /** Whether both are quantities, and this is the larger. */
    public boolean exceeds(Node other) {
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
        return json.isTextual() ? Text.quote(text()) : Text.escape(Text.shorten(canonical(), 100));
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
