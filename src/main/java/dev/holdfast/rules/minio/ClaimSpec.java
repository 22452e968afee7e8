package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code spec} of a claim or of a claim template. */
record ClaimSpec(Node node) {
    static final String DEFAULT_ACCESS_MODE = "ReadWriteOnce";

    Node size() {
        return node.get("resources", "requests", "storage");
    }

    Node storageClass() {
        return node.get("storageClassName");
    }

    Node accessModes() {
        return node.get("accessModes");
    }

    /** Whether the two ask for different claims, however each is spelled. */
    boolean differsFrom(ClaimSpec other) {
        return Stream.of(node, other.node)
                .flatMap(spec -> spec.keys().stream())
                .anyMatch(key -> !effective(key).equals(other.effective(key)));
    }

    /** The one spelling of a field's value, with its default. Tokens hold it. */
    String effective(String key) {
        Node value = node.get(key);
        return switch (key) {
            case "storageClassName" -> value.isAbsent() ? "" : value.canonical();
            case "accessModes" ->
                value.isSet()
                        ? value.items().stream()
                                .map(Node::text)
                                .distinct()
                                .sorted()
                                .collect(Collectors.joining(","))
                        : DEFAULT_ACCESS_MODE;
            case "volumeMode" -> value.textOr("Filesystem");
            case "selector" -> selector(value);
            case "resources" -> size().quantity().map(String::valueOf).orElse("") + spelling(value.get("limits"));
            default -> spelling(value);
        };
    }

    private static String selector(Node selector) {
        List<List<String>> expressions = selector.get("matchExpressions").items().stream()
                .map(expression -> List.of(
                        expression.get("key").text(),
                        expression.get("operator").text(),
                        spelling(expression.get("values"))))
                .toList();
        return spelling(selector.get("matchLabels")) + expressions;
    }

    private static String spelling(Node value) {
        return value.isSet() ? value.canonical() : "";
    }
}
