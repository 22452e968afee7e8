package dev.holdfast.audit;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The volumes that would go with their claims. */
final class Volumes {
    static final ResourceType TYPE = new ResourceType("", "v1", "PersistentVolume", "persistentvolumes");
    static final RuleInfo INFO = RuleInfo.of("delete.volumes-not-retained", Action.WARN)
            .when("""
                    `holdfast audit` finds a database with a `Bound` claim whose PersistentVolume has
                    `persistentVolumeReclaimPolicy: Delete`. It is a note, on which `--strict` does not fail.
                    """)
            .notWhen("You may not list volumes.")
            .reason(
                    "Retain is the one protection that holds while Holdfast is down, and against the garbage collector.")
            .remedy("Set the volumes' reclaim policy to Retain. A retained volume must later be deleted by hand.")
            .build();

    private final Set<String> notRetained = new HashSet<>();

    void add(Resource volume) {
        if (volume.spec().get("persistentVolumeReclaimPolicy").text().equals("Delete")) {
            notRetained.add(volume.name());
        }
    }

    Optional<LocatedFinding> of(Resource database, List<Resource> boundClaims) {
        List<String> names = boundClaims.stream()
                .map(claim -> claim.spec().get("volumeName").text())
                .filter(notRetained::contains)
                .sorted()
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        Finding finding = Finding.at(
                        database.metadata().get("name"),
                        "would lose %d of its %s with the claims"
                                .formatted(names.size(), Text.count(boundClaims.size(), "volume")))
                .remedy(
                        "A retained volume must later be deleted by hand. To retain them, run  kubectl patch pv %s -p '{\"spec\":{\"persistentVolumeReclaimPolicy\":\"Retain\"}}'"
                                .formatted(String.join(
                                        " ", names.stream().map(Text::shellWord).toList())));
        return Optional.of(AuditRules.found(INFO, Level.NOTE, finding));
    }
}
