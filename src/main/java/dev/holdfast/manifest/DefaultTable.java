package dev.holdfast.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Values for missing fields, applied in order. As in the API server, a field gets its value only if its parent is there.
 * A path is dotted, {@code a[]} stands for each item of a list, and {@code a|b} for both keys.
 */
public final class DefaultTable {
    private record Row(List<String[]> parents, String key, JsonNode value) {}

    private final List<Row> rows = new ArrayList<>();

    public DefaultTable text(String path, String value) {
        return add(path, TextNode.valueOf(value));
    }

    public DefaultTable number(String path, int value) {
        return add(path, IntNode.valueOf(value));
    }

    public DefaultTable flag(String path, boolean value) {
        return add(path, BooleanNode.valueOf(value));
    }

    public DefaultTable emptyMap(String path) {
        return add(path, JsonNodeFactory.instance.objectNode());
    }

    public void applyTo(JsonNode root) {
        rows.forEach(row -> apply(row, root, 0));
    }

    private DefaultTable add(String path, JsonNode value) {
        List<String> steps = List.of(path.replace("[]", ".[]").split("\\.", -1));
        List<String[]> parents = steps.subList(0, steps.size() - 1).stream()
                .map(step -> step.split("\\|", -1))
                .toList();
        rows.add(new Row(parents, steps.get(steps.size() - 1), value));
        return this;
    }

    private static void apply(Row row, JsonNode node, int depth) {
        if (depth == row.parents().size()) {
            if (node instanceof ObjectNode parent && !parent.hasNonNull(row.key())) {
                parent.set(row.key(), row.value().deepCopy());
            }
            return;
        }
        for (String step : row.parents().get(depth)) {
            if (node.isArray() && step.equals("[]")) {
                node.forEach(item -> apply(row, item, depth + 1));
            } else if (node.has(step)) {
                apply(row, node.get(step), depth + 1);
            }
        }
    }
}
