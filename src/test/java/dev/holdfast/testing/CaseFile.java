package dev.holdfast.testing;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Expands the bases and patches of a file of cases to whole objects. CONTRIBUTING.md gives the format. */
final class CaseFile {
    private final Map<String, ObjectNode> bases = new HashMap<>();

    private CaseFile() {}

    /** The file's cases, in which {@code old}, {@code new} and {@code existing} hold whole objects. */
    static List<JsonNode> expand(String rule, String yaml) {
        CaseFile file = new CaseFile();
        List<JsonNode> cases = new ArrayList<>();
        for (JsonNode document : Manifests.documents(yaml)) {
            try {
                if (document.has("bases") && document.size() == 1) {
                    document.get("bases").forEachEntry((name, base) -> file.bases.put(name, file.object(base, null)));
                } else {
                    cases.add(file.expandCase(document.deepCopy()));
                }
            } catch (IllegalArgumentException error) {
                String name = document.path("name").asText("bases");
                throw new IllegalArgumentException(rule + " " + name + ": " + error.getMessage(), error);
            }
        }
        return cases;
    }

    private JsonNode expandCase(ObjectNode example) {
        if (example.get("existing") instanceof ArrayNode existing) {
            for (int i = 0; i < existing.size(); i++) {
                existing.set(i, object(existing.get(i), null));
            }
        }
        ObjectNode reapplied = null;
        if (example.has("old")) {
            ObjectNode old = object(example.get("old"), null);
            example.set("old", old);
            reapplied = old.deepCopy().without("status");
        }
        if (example.has("new")) {
            example.set("new", object(example.get("new"), reapplied));
        }
        return example;
    }

    private ObjectNode object(JsonNode written, @Nullable ObjectNode defaultBase) {
        if (!(written instanceof ObjectNode patch)) {
            throw new IllegalArgumentException(written + " is neither an object nor a patch");
        }
        if (patch.has("kind") && !patch.has("base")) {
            return patch;
        }
        ObjectNode base = patch.has("base") ? bases.get(patch.get("base").asText()) : defaultBase;
        if (base == null) {
            throw new IllegalArgumentException("a patch needs one of the bases " + bases.keySet());
        }
        ObjectNode object = base.deepCopy();
        patch.forEachEntry((key, value) -> {
            if (!key.equals("base")) {
                edit(object, JsonPointer.compile(key), value.deepCopy());
            }
        });
        return object;
    }

    private static void edit(ObjectNode object, JsonPointer pointer, JsonNode value) {
        if (value.isNull() && object.at(pointer).isMissingNode()) {
            throw new IllegalArgumentException("there is no " + pointer + " to remove");
        }
        if (object.at(pointer.head()) instanceof ArrayNode list) {
            int index = pointer.last().getMatchingIndex();
            if (index < 0 || index > list.size()) {
                throw new IllegalArgumentException(pointer + " is outside a list of " + list.size());
            }
            list.remove(index);
            if (!value.isNull()) {
                list.insert(index, value);
            }
        } else if (value.isNull()) {
            object.withObject(pointer.head()).remove(pointer.last().getMatchingProperty());
        } else {
            object.withObject(pointer.head()).set(pointer.last().getMatchingProperty(), value);
        }
    }
}
