package dev.holdfast.rules.k8ssandra;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import java.util.List;
import java.util.Map;

/** A datacenter's effective {@code cassandraDataVolumeClaimSpec}: its own, merged over the cluster's. */
record Claim(Node inherited, Node own) {
    static final String STORAGE_CONFIG = "storageConfig";
    static final String KEY = "cassandraDataVolumeClaimSpec";

    /** The claim as written in {@code spec.cassandra} or in a datacenter. */
    static Node fieldIn(Node level) {
        return level.get(STORAGE_CONFIG, KEY);
    }

    boolean exists() {
        return own.isSet() || inherited.isSet();
    }

    Node size() {
        return effective("resources", "requests", "storage");
    }

    Node storageClassName() {
        return effective("storageClassName");
    }

    Node accessModes() {
        return effective("accessModes");
    }

    /** Everything but {@code resources.requests}, without what is unset. */
    Node fixedSettings() {
        ObjectNode settings = JsonNodeFactory.instance.objectNode();
        for (Node level : List.of(inherited, own)) {
            JsonNode written = level.json().deepCopy();
            if (written.path("resources") instanceof ObjectNode resources) {
                resources.remove("requests");
            }
            overlay(settings, written);
        }
        return new Node(settings, own.path());
    }

    /** {@link #fixedSettings} with one spelling for each quantity. */
    Node comparableSettings() {
        Node settings = fixedSettings();
        Node limits = settings.get("resources", "limits");
        if (limits.json() instanceof ObjectNode amounts) {
            limits.fields()
                    .forEach((name, limit) ->
                            limit.quantity().ifPresent(amount -> amounts.put(name, amount.toPlainString())));
        }
        return settings;
    }

    private Node effective(String... keys) {
        Node value = own.get(keys);
        return value.isSet() ? value : inherited.get(keys);
    }

    /** Maps merge key by key; any other value that is set replaces what was there. */
    private static void overlay(ObjectNode target, JsonNode source) {
        for (Map.Entry<String, JsonNode> field : source.properties()) {
            JsonNode merged = merge(target.path(field.getKey()), field.getValue());
            if (new Node(merged, FieldPath.ROOT).isSet()) {
                target.set(field.getKey(), merged);
            }
        }
    }

    private static JsonNode merge(JsonNode base, JsonNode value) {
        if (value.isObject()) {
            ObjectNode map = base instanceof ObjectNode existing ? existing : JsonNodeFactory.instance.objectNode();
            overlay(map, value);
            return map;
        }
        if (value.isArray()) {
            ArrayNode list = JsonNodeFactory.instance.arrayNode();
            value.forEach(item -> list.add(merge(MissingNode.getInstance(), item)));
            return list;
        }
        return value;
    }
}
