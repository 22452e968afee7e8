package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the values entry or patch that a rendered field comes from. No tool tells, so it goes by likeness. */
final class Trace {
    private static final int DISTINCTIVE = 4;
    private static final Set<String> COMMON = Set.of("spec", "metadata", "template");

    private final Node target;
    private final List<String> way;
    private int bestScore;
    private Optional<Location> best = Optional.empty();

    private Trace(Node target, List<String> way) {
        this.target = target;
        this.way = way;
    }

    static Optional<Location> of(FieldPath field, JsonNode object, List<Origin.Layer> layers) {
        Node node = new Node(object, FieldPath.ROOT);
        List<String> way = new ArrayList<>();
        for (FieldPath step : field.steps()) {
            Node next = step.key() == null ? node.item(step.index()) : node.get(step.key());
            if (!next.isPresent()) {
                break;
            }
            node = next;
            way.add(stepTo(next));
        }
        if (way.size() < 2) {
            return Optional.empty();
        }
        Trace trace = new Trace(node, way);
        layers.forEach(layer -> trace.search(layer.document(), layer.file(), 0, List.of()));
        return trace.best;
    }

    /** An item goes by its name, as a patch may have it at another index. */
    private static String stepTo(Node node) {
        String key = node.path().key();
        return key != null
                ? key
                : "["
                        + node.get("name")
                                .textOr(node.get("metadata", "name")
                                        .textOr("" + node.path().index())) + "]";
    }

    private void search(Document document, Location file, int offset, List<String> above) {
        visit(new Node(document.json(), FieldPath.ROOT), above, document, file, offset);
    }

    private void visit(Node node, List<String> steps, Document document, Location file, int offset) {
        int score = score(node, steps);
        if (score > 0 && score >= bestScore) {
            bestScore = score;
            best = Optional.of(file.atLine(offset + document.lineOf(node.path())));
        }
        if (offset == 0 && node.text().contains("\n")) {
            try {
                for (Document inner : YamlDocuments.read(node.text().getBytes(StandardCharsets.UTF_8))) {
                    search(inner, file, document.lineOf(node.path()), steps);
                }
            } catch (YamlException noYaml) {
                return;
            }
        }
        // An operation of a JSON Patch, or a parameter of Argo CD's, says where its value goes.
        String pointer = node.get("op").isSet()
                ? node.get("path").text()
                : node.get("name").text();
        boolean isSetting = !pointer.isEmpty()
                && (node.get("op").isSet() || (node.get("value").isPresent() && !steps.contains("env")));
        if (isSetting) {
            List<String> longer = new ArrayList<>(steps);
            Stream.of(pointer.split("[/.\\[\\]]+")).forEach(longer::add);
            visit(node.get("value"), longer, document, file, offset);
            return;
        }
        for (Node child : node.isList() ? node.items() : node.fields().values()) {
            List<String> longer = new ArrayList<>(steps);
            longer.add(stepTo(child));
            visit(child, longer, document, file, offset);
        }
    }

    /** 0 for a node that cannot be the source. */
    private int score(Node node, List<String> steps) {
        if (steps.isEmpty() || node.isAbsent()) {
            return 0;
        }
        boolean sameKey = steps.get(steps.size() - 1).equals(way.get(way.size() - 1));
        int shared = (int) way.stream()
                .filter(step -> !COMMON.contains(step) && steps.contains(step))
                .count();
        if (target.json().isContainerNode() || node.json().isContainerNode()) {
            return sameKey && target.isList() == node.isList() && target.isMap() == node.isMap() ? shared : 0;
        }
        String value = node.asText();
        boolean isDistinctive = value.length() >= DISTINCTIVE && !node.json().isBoolean();
        if (value.equals(target.asText())) {
            return shared > 0 || isDistinctive ? 3 + 2 * shared + (sameKey ? 2 : 0) : 0;
        }
        if (sameKey && value.contains("${")) {
            return 2 * shared;
        }
        // An image's tag, say.
        return isDistinctive && target.asText().endsWith(value) ? 1 + shared : 0;
    }
}
