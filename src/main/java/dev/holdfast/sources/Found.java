package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.yaml.Document;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A document as it would be applied.
 *
 * @param named whether it stands in a file that the user named, so that it must be an object
 * @param written the document of its file; empty if a tool made it
 */
public record Found(JsonNode json, Origin origin, boolean named, Optional<Document> written) {
    public Resource object() {
        return Resource.of(json);
    }

    public Location locate(FieldPath field) {
        return origin.locate(field, json);
    }

    /** The namespace that it names or is sent to; empty if neither is known. */
    public String namespace() {
        return object().metadata().get("namespace").textOr(origin.namespace());
    }

    Found with(JsonNode other) {
        return new Found(other, origin, named, written);
    }

    /** The document itself, or the items of a list. */
    static Stream<Document> items(Document document) {
        Node root = new Node(document.json(), FieldPath.ROOT);
        String kind = root.get("kind").text();
        Node list = root;
        if (kind.endsWith("List") && root.get("items").isPresent()) {
            list = root.get("items");
            // The items of a typed list, such as a TenantList, may leave their type out.
            for (JsonNode item : list.json()) {
                if (item instanceof ObjectNode object && !object.has("kind") && !object.has("apiVersion")) {
                    object.put("apiVersion", root.get("apiVersion").text())
                            .put("kind", kind.substring(0, kind.length() - "List".length()));
                }
            }
        } else if (!root.item(0).get("apiVersion").isText()) {
            return Stream.of(document);
        }
        return list.items().stream().flatMap(item -> items(document.part(item.path())));
    }
}
