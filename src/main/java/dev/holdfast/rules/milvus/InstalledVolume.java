package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import java.util.Optional;

/**
 * A volume as the cluster has it.
 *
 * @param spec that of the claim or of the claim template; empty for a StatefulSet without one
 */
record InstalledVolume(Optional<Node> spec) {
    static InstalledVolume ofClaim(Resource claim) {
        return new InstalledVolume(Optional.of(claim.spec()));
    }

    static InstalledVolume ofTemplate(Resource statefulSet, String nameEnding) {
        return new InstalledVolume(statefulSet.spec().get("volumeClaimTemplates").items().stream()
                .filter(template -> template.get("metadata", "name").text().endsWith(nameEnding))
                .map(template -> template.get("spec"))
                .findFirst());
    }

    boolean isOn() {
        return spec.isPresent();
    }

    boolean hasClass(Effective wanted) {
        // The charts render "-" as the empty class.
        return spec.map(claim -> claim.get("storageClassName"))
                .filter(name ->
                        name.text().equals(name.isText() && wanted.value().equals("-") ? "" : wanted.value()))
                .isPresent();
    }

    boolean hasSize(Effective wanted) {
        return spec.flatMap(
                        claim -> claim.get("resources", "requests", "storage").quantity())
                .filter(size -> wanted.quantity()
                        .filter(other -> other.compareTo(size) == 0)
                        .isPresent())
                .isPresent();
    }
}
