package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Who wrote which fields of a stored object. Both trees have the object's own shape, and only their keys matter.
 *
 * @param applied the fields of the last apply, which the next one removes if its manifest lacks them
 * @param shared the fields that a server-side apply cannot remove, because another manager has them too
 */
public record Ownership(JsonNode applied, JsonNode shared, Method method) {
    enum Method {
        CLIENT_SIDE,
        SERVER_SIDE,
        /** Helm, or nothing on record: the nulls of the last manifest are not known. */
        OTHER
    }

    // The second is Flux's, for a HelmRelease.
    private static final Set<String> HELM_MANAGERS = Set.of("helm", "helm-controller");
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

    /** Whether the object records who wrote it. */
    public static boolean isRecordedIn(Resource stored) {
        return !stored.annotation(LAST_APPLIED).isEmpty()
                || stored.metadata().get("managedFields").isSet();
    }

    static Ownership of(Resource stored) {
        JsonNode none = MissingNode.getInstance();
        JsonNode lastApplied = parse(stored.annotation(LAST_APPLIED));
        if (lastApplied.isObject()) {
            return new Ownership(lastApplied, none, Method.CLIENT_SIDE);
        }
        List<JsonNode> managers =
                stored.metadata().get("managedFields").json().valueStream().toList();
        // Nothing says which manager this manifest will be applied as, so take the one that applied the most.
        Optional<JsonNode> applier = managers.stream()
                .filter(manager -> isServerSide(manager)
                        || HELM_MANAGERS.contains(manager.path("manager").asText()))
                .max(Comparator.comparingInt(
                        manager -> size(manager.path("fieldsV1").path("f:spec"))));
        if (applier.isEmpty()) {
            return new Ownership(none, none, Method.OTHER);
        }
        ObjectNode shared = JsonNodeFactory.instance.objectNode();
        if (isServerSide(applier.get())) {
            managers.stream()
                    .filter(manager -> !manager.equals(applier.get()))
                    .forEach(manager -> unite(shared, manager.path("fieldsV1")));
        }
        return new Ownership(
                shape(applier.get().path("fieldsV1")),
                shape(shared),
                isServerSide(applier.get()) ? Method.SERVER_SIDE : Method.OTHER);
    }

    Ownership field(String key) {
        return new Ownership(applied.path(key), shared.path(key), method);
    }

    Ownership item(String mergeKey, JsonNode item) {
        return new Ownership(find(applied, mergeKey, item), find(shared, mergeKey, item), method);
    }

    /** The item of a list that has the same key, or a missing node. */
    static JsonNode find(JsonNode list, String mergeKey, JsonNode item) {
        return list.valueStream()
                .filter(other -> other.path(mergeKey).equals(item.path(mergeKey)))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private static boolean isServerSide(JsonNode manager) {
        return manager.path("operation").asText().equals("Apply");
    }

    private static int size(JsonNode fields) {
        return 1 + fields.valueStream().mapToInt(Ownership::size).sum();
    }

    private static void unite(ObjectNode union, JsonNode fields) {
        fields.forEachEntry((key, children) -> unite(union.withObjectProperty(key), children));
    }

    /** Turns FieldsV1, where {@code f:name} is a field and <code>k:{"name":"a"}</code> an item, into a plain tree. */
    private static JsonNode shape(JsonNode fields) {
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        ArrayNode list = map.arrayNode();
        fields.forEachEntry((step, children) -> {
            if (step.startsWith("f:")) {
                map.set(step.substring(2), shape(children));
            } else if (step.startsWith("k:")
                    && parse(step.substring(2)) instanceof ObjectNode keys
                    && shape(children) instanceof ObjectNode item) {
                list.add(item.setAll(keys));
            }
        });
        return list.isEmpty() ? map : list;
    }

    private static JsonNode parse(String json) {
        try {
            List<Document> documents = YamlDocuments.read(json.getBytes(StandardCharsets.UTF_8));
            return documents.isEmpty()
                    ? MissingNode.getInstance()
                    : documents.get(0).json();
        } catch (YamlException editedByHand) {
            return MissingNode.getInstance();
        }
    }
}
