package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The object that applying a manifest makes of a stored one. The manifest's fields are set, the fields that it had last
 * time and now lacks are removed, and what an operator, a webhook or the API server added stays.
 */
public final class ApplyMerge {
    // The lists of a pod template that are merged item by item. Those of a custom resource are replaced whole.
    private static final Map<String, String> WORKLOAD_MERGE_KEYS = Map.of(
            "containers", "name",
            "initContainers", "name",
            "env", "name",
            "volumes", "name",
            "imagePullSecrets", "name",
            "volumeMounts", "mountPath",
            "ports", "containerPort",
            "hostAliases", "ip");

    private final Map<String, String> mergeKeys;

    private ApplyMerge(Map<String, String> mergeKeys) {
        this.mergeKeys = mergeKeys;
    }

    /** The result shares no node with either argument. */
    public static Resource of(Resource stored, Resource manifest) {
        ApplyMerge merge = new ApplyMerge(stored.kind().group().equals("apps") ? WORKLOAD_MERGE_KEYS : Map.of());
        JsonNode merged = merge.map(stored.json(), manifest.json(), Ownership.of(stored));
        return new Resource(manifest.kind(), merged.deepCopy());
    }

    private JsonNode map(JsonNode stored, JsonNode wanted, Ownership owners) {
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        stored.forEachEntry((key, value) -> {
            JsonNode result = field(key, value, wanted.path(key), owners.field(key));
            if (!result.isMissingNode()) {
                merged.set(key, result);
            }
        });
        wanted.forEachEntry((key, value) -> {
            // In a merge patch, which all but a server-side apply send, a null only ever removes.
            if (!stored.has(key) && (owners.method() == Ownership.Method.SERVER_SIDE || !value.isNull())) {
                merged.set(key, value.isObject() ? map(MissingNode.getInstance(), value, owners.field(key)) : value);
            }
        });
        return merged;
    }

    private JsonNode field(String key, JsonNode stored, JsonNode wanted, Ownership owners) {
        if (wanted.isNull() && stored.isNull()) {
            return stored;
        }
        // kubectl sends each null of a workload, and a custom resource's if it is new, whoever set the field.
        if (wanted.isNull() && owners.method() == Ownership.Method.CLIENT_SIDE) {
            return mergeKeys.isEmpty() && owners.applied().isNull() ? stored : MissingNode.getInstance();
        }
        // Charts render a null for a block that they leave empty, and do not mean to remove what others put there.
        if (wanted.isMissingNode() || wanted.isNull()) {
            return leftOut(key, stored, owners);
        }
        if (stored.isObject() && wanted.isObject()) {
            return map(stored, wanted, owners);
        }
        String mergeKey = mergeKeys.get(key);
        return mergeKey != null && isKeyedBy(mergeKey, stored) && isKeyedBy(mergeKey, wanted)
                ? list(key, mergeKey, stored, wanted, owners)
                : wanted;
    }

    private JsonNode leftOut(String key, JsonNode stored, Ownership owners) {
        if (owners.applied().isMissingNode()) {
            return stored;
        }
        if (owners.shared().isMissingNode()) {
            return MissingNode.getInstance();
        }
        if (stored.isObject()) {
            return map(stored, JsonNodeFactory.instance.objectNode(), owners);
        }
        return mergeKeys.containsKey(key) ? field(key, stored, JsonNodeFactory.instance.arrayNode(), owners) : stored;
    }

    /** The manifest's items in its order, and each item that someone else added after the one that it followed. */
    private JsonNode list(String key, String mergeKey, JsonNode stored, JsonNode wanted, Ownership owners) {
        List<JsonNode> merged = new ArrayList<>();
        List<JsonNode> keys = new ArrayList<>();
        for (JsonNode item : wanted) {
            JsonNode before = Ownership.find(stored, mergeKey, item);
            // A volume has one source, so nothing of the stored one is kept.
            boolean replaces = before.isMissingNode() || key.equals("volumes");
            merged.add(replaces ? item : map(before, item, owners.item(mergeKey, item)));
            keys.add(item.get(mergeKey));
        }
        int position = 0;
        for (JsonNode item : stored) {
            int known = keys.indexOf(item.get(mergeKey));
            Ownership itemOwners = owners.item(mergeKey, item);
            if (known >= 0) {
                position = known + 1;
            } else if (itemOwners.applied().isMissingNode()
                    || !itemOwners.shared().isMissingNode()) {
                merged.add(position, item);
                keys.add(position++, item.get(mergeKey));
            }
        }
        return JsonNodeFactory.instance.arrayNode().addAll(merged);
    }

    private static boolean isKeyedBy(String mergeKey, JsonNode list) {
        Set<JsonNode> keys = new HashSet<>();
        return list.isArray()
                && list.valueStream().allMatch(item -> item.has(mergeKey) && keys.add(item.get(mergeKey)));
    }
}
