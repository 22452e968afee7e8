package dev.holdfast.policy;

import dev.holdfast.engine.Labels;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.ResourceType;
import java.util.stream.Collectors;

/**
 * The objects that a custom rule is about.
 *
 * @param type its version is empty unless a product names the kind, and its plural if the policy gives no resource
 */
record Target(ResourceType type, Labels labels) {
    Kind kind() {
        return type.kind();
    }

    /** For a rule's page: {@code a Tenant (minio.min.io) labelled `tier=gold`}. */
    String describe() {
        String group = kind().group().isEmpty() ? "" : " (" + kind().group() + ")";
        String labelled = labels.patterns().entrySet().stream()
                .map(label -> label.getKey() + "=" + label.getValue().pattern())
                .sorted()
                .collect(Collectors.joining(","));
        return "a " + kind().name() + group + (labelled.isEmpty() ? "" : " labelled `" + labelled + "`");
    }
}
