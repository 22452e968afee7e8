package dev.holdfast.engine;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.List;

/** Finds the field that a write to {@code /scale} sets. A CRD may name any, such as {@code spec.instances}. */
final class ScaledField {
    private static final String REPLICAS = ".spec.replicas";
    private static final Fields OF_A_CRD =
            Fields.of("metadata.name", "spec.versions.name", "spec.versions.subresources.scale.specReplicasPath");

    private ScaledField() {}

    /** Its keys, from the top. */
    static List<String> of(ResourceType type, Resource stored, AskingInventory inventory) {
        String path = REPLICAS;
        if (type.isCustom()) {
            String apiVersion = stored.root().get("apiVersion").text();
            path = inventory.getFields(ResourceType.CRD, "", type.qualifiedPlural(), OF_A_CRD).stream()
                    .flatMap(crd -> crd.spec().get("versions").items().stream())
                    .filter(version ->
                            apiVersion.endsWith("/" + version.get("name").text()))
                    .map(version -> version.get("subresources", "scale", "specReplicasPath")
                            .textOr(REPLICAS))
                    .findFirst()
                    .orElse(REPLICAS);
        }
        return List.of(path.substring(1).split("\\.", -1));
    }
}
