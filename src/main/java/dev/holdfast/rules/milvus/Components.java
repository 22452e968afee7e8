package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Difference;
import dev.holdfast.manifest.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code spec.components}: the settings for all pods, and the blocks of the components that the mode runs. */
record Components(Node shared, boolean cluster) {
    private static final List<String> POD_SETTINGS = List.of(
            "image",
            "env",
            "resources",
            "podLabels",
            "podAnnotations",
            "nodeSelector",
            "affinity",
            "tolerations",
            "volumes",
            "volumeMounts");

    static boolean isClusterBlock(String key) {
        return key.equals("proxy") || key.endsWith("Coord") || key.endsWith("Node");
    }

    /** The first pod setting, of {@code spec.components} or of one block, whose change the operator would roll out. */
    static Optional<Node> changedPodSetting(Node before, Node after) {
        return POD_SETTINGS.stream()
                .filter(key ->
                        !Difference.inMeaning(before.get(key), after.get(key)).isEmpty())
                .map(after::get)
                .findFirst();
    }

    Node get(String key) {
        return shared.get(key);
    }

    /** Those that are written, by name. */
    Map<String, Node> blocks() {
        Map<String, Node> blocks = shared.fields();
        blocks.entrySet().removeIf(block -> !block.getValue().isMap() || !runs(block.getKey()));
        return blocks;
    }

    /** The block whose pods the Service points at. */
    Node serviceBlock() {
        return shared.get(cluster ? "proxy" : "standalone");
    }

    private boolean runs(String key) {
        return cluster ? isClusterBlock(key) : key.equals("standalone");
    }
}
