package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.Set;

/** What a workload loses on its way through Go's structs: nulls, zero values and the spelling of quantities. */
final class GoRoundTrip {
    private static final Set<String> TEXT_MAPS = Set.of("labels", "annotations", "matchLabels", "nodeSelector");
    private static final Set<String> QUANTITY_MAPS = Set.of("limits", "requests", "overhead");
    private static final Set<String> QUANTITIES = Set.of("sizeLimit", "divisor");
    // Most booleans and numbers are pointers, and keep their zero. Few strings are.
    private static final Set<String> KEPT_WHEN_EMPTY = Set.of("storageClassName", "serviceName", "runtimeClassName");
    private static final Set<String> DROPPED_WHEN_ZERO = Set.of(
            "readOnly",
            "hostNetwork",
            "hostPID",
            "hostIPC",
            "stdin",
            "stdinOnce",
            "tty",
            "paused",
            "hostPort",
            "minReadySeconds",
            "initialDelaySeconds",
            "timeoutSeconds",
            "periodSeconds",
            "successThreshold",
            "failureThreshold");

    private GoRoundTrip() {}

    static void applyTo(JsonNode node) {
        if (!(node instanceof ObjectNode map)) {
            node.forEach(GoRoundTrip::applyTo);
            return;
        }
        map.properties().removeIf(field -> isDropped(field.getKey(), field.getValue()));
        for (Map.Entry<String, JsonNode> field : map.properties()) {
            if (QUANTITIES.contains(field.getKey())) {
                respell(field);
            } else if (QUANTITY_MAPS.contains(field.getKey())) {
                field.getValue().properties().forEach(GoRoundTrip::respell);
            } else if (!TEXT_MAPS.contains(field.getKey())) {
                applyTo(field.getValue());
            }
        }
    }

    private static boolean isDropped(String key, JsonNode value) {
        return switch (value.getNodeType()) {
            case NULL -> true;
            case ARRAY -> value.isEmpty();
            case OBJECT -> value.isEmpty() && (TEXT_MAPS.contains(key) || QUANTITY_MAPS.contains(key));
            case STRING -> value.textValue().isEmpty() && !KEPT_WHEN_EMPTY.contains(key);
            default -> value.asDouble() == 0 && DROPPED_WHEN_ZERO.contains(key);
        };
    }

    private static void respell(Map.Entry<String, JsonNode> field) {
        CanonicalQuantity.of(field.getValue()).map(TextNode::valueOf).ifPresent(field::setValue);
    }
}
