package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class VolumeChanged implements Rule.OnUpdate<Milvus> {
    private static final String DEFAULT_QUEUE_SIZE = "5Gi";
    private static final String STARTS_EMPTY =
            "Nothing is copied. Either the pod starts on another volume, without its data, or the change fails without end.";

    private static final RuleInfo INFO = RuleInfo.of("milvus.volume-changed", Action.CONFIRM)
            .when("""
                    An UPDATE changes a volume of a dependency that is managed before and after. The blocks are within
                    that dependency's values.

                    | Dependency | Block | Absent `size`: not merged / merged | Class key | May grow |
                    |---|---|---|---|---|
                    | etcd | `persistence` | 10Gi / 8Gi | `storageClass` | yes |
                    | storage | `persistence` | 500Gi | `storageClass` | if the MinIO mode is and stays `standalone` |
                    | kafka | `persistence` | 300Gi / 8Gi | `storageClass` | no |
                    | kafka | `zookeeper.persistence` | 8Gi | `storageClass` | no |
                    | pulsar | `bookkeeper.volumes.journal` | 100Gi / 10Gi | `storageClassName` | no |
                    | pulsar | `bookkeeper.volumes.ledgers` | 200Gi / 50Gi | `storageClassName` | no |
                    | pulsar | `zookeeper.volumes.data` | 20Gi | `storageClassName` | no |

                    1. Except for Pulsar: `enabled` flips, as Helm reads it. Nothing else is then reported.
                    2. For Kafka, and for storage whose new MinIO mode is `standalone`: `existingClaim` changes. Nothing
                       else is then reported.
                    3. The class changes. Absent, null and `""` are the same. For etcd and Kafka a non-empty
                       `global.storageClass` wins.
                    4. `size` shrinks, or grows where it may not. Sizes are compared as Kubernetes quantities, or as
                       text if one cannot be read.

                    Also when the queue is and stays `rocksmq` or `natsmq`, and the old
                    `spec.dependencies.<queue>.persistence.enabled` is `true`. The first of these is reported: `enabled`
                    is no longer `true`; `persistentVolumeClaim.existingClaim` changes; or, with no existing claim,
                    `persistentVolumeClaim.spec.resources.requests.storage` shrinks (absent means 5Gi) or
                    `persistentVolumeClaim.spec.storageClassName` changes between two non-empty values.
                    """)
            .notWhen("""
                    The volume is off before and after, or keeps its existing claim. A size is only spelled differently.
                    The merge write and the legacy sync are skipped.
                    """)
            .reason("""
                    A StatefulSet's claim templates cannot change, and a claim cannot shrink or change class, so the
                    operator would try and fail without end.
                    """)
            .remedy("""
                    Keep the value. Confirm if this undoes an edit that never took effect, or finishes a change that you
                    have made to the claims by hand.
                    """)
            .background("""
                    Where such a change does apply, the pod starts on an empty volume. To grow a volume that may not
                    grow, resize the claims, delete the StatefulSet with `--cascade=orphan`, then confirm. The rule asks
                    for confirmation and does not deny, because that procedure, like undoing a failed edit, needs the
                    same write. The operator does not check for this.
                    """)
            .versions("All. Growing etcd works only from v1.3.3, which also needs `size` to be present.")
            .evidence(
                    Sources.operator("pkg/controllers/dependencies.go (reconcilePVCs)"),
                    Sources.operator("pkg/controllers/pvc.go"),
                    Sources.charts("charts (the templates of the bundled charts)"),
                    "zilliztech/milvus-operator#351",
                    "zilliztech/milvus-operator#168")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.isValuesRewrite(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        for (Volume volume : Volume.ALL) {
            if (before.bothManage(after, volume.dependency())) {
                checkChartVolume(volume, before, after, findings);
            }
        }
        if (before.hasEmbeddedQueue() && before.queue().equals(after.queue())) {
            queueVolumeFault(before.queuePersistence(), after.queuePersistence())
                    .ifPresent(findings::add);
        }
    }

    private static void checkChartVolume(Volume volume, Milvus before, Milvus after, Findings findings) {
        boolean enabled = volume.isEnabled(after);
        if (volume.isEnabled(before) != enabled) {
            findings.add(switched(volume.settings(after), enabled));
            return;
        }
        if (!enabled) {
            return;
        }
        if (volume.readsExistingClaim(after)
                && (hasClaim(volume.settings(before)) || hasClaim(volume.settings(after)))) {
            claimChange(volume.settings(before), volume.settings(after)).ifPresent(findings::add);
            return;
        }
        Effective oldClass = volume.storageClass(before);
        Effective newClass = volume.storageClass(after);
        if (!oldClass.value().equals(newClass.value())) {
            boolean globalChanged = !volume.globalClass(before).equals(volume.globalClass(after));
            Node field = globalChanged ? volume.globalClassField(after) : volume.ownClass(after);
            findings.add(Finding.at(field, "changes the storage class " + Effective.fromTo(oldClass, newClass))
                    .about(field.path(), oldClass.value(), newClass.value()));
        }
        new Resize(volume.size(before), volume.size(after))
                .fault(volume.mayGrow(before) && volume.mayGrow(after))
                .ifPresent(findings::add);
    }

    private static Optional<Finding> queueVolumeFault(Node before, Node after) {
        if (!before.get("enabled").isTrue()) {
            return Optional.empty();
        }
        if (!after.get("enabled").isTrue()) {
            return Optional.of(switched(after, false));
        }
        Node oldClaim = before.get("persistentVolumeClaim");
        Node newClaim = after.get("persistentVolumeClaim");
        if (hasClaim(oldClaim) || hasClaim(newClaim)) {
            return claimChange(oldClaim, newClaim);
        }
        Effective oldClass = Effective.of(oldClaim.get("spec", "storageClassName"), "");
        Effective newClass = Effective.of(newClaim.get("spec", "storageClassName"), "");
        boolean classChanged =
                !oldClass.assumed() && !newClass.assumed() && !oldClass.value().equals(newClass.value());
        return new Resize(queueSize(oldClaim), queueSize(newClaim))
                .fault(true)
                .or(() -> classChanged ? Optional.of(Effective.change(oldClass, newClass)) : Optional.empty());
    }

    private static Effective queueSize(Node claim) {
        return Effective.of(claim.get("spec", "resources", "requests", "storage"), DEFAULT_QUEUE_SIZE);
    }

    private static Finding switched(Node settings, boolean on) {
        Node field = settings.get("enabled");
        return Finding.at(field, on ? "turns persistence on" : "turns persistence off")
                .consequence(STARTS_EMPTY)
                .about(field.path(), on);
    }

    private static boolean hasClaim(Node settings) {
        return settings.get("existingClaim").isSet();
    }

    private static Optional<Finding> claimChange(Node before, Node after) {
        Effective from = Effective.of(before.get("existingClaim"), "");
        Effective to = Effective.of(after.get("existingClaim"), "");
        return from.value().equals(to.value())
                ? Optional.empty()
                : Optional.of(Effective.change(from, to).consequence(STARTS_EMPTY));
    }
}
