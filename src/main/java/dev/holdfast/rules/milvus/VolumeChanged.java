package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class VolumeChanged implements Rule.OnWrite<Milvus> {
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
                       text if one cannot be read. Nor may it grow if the StorageClass of the claim
                       (`data-<name>-etcd-0`, `<name>-minio`) lacks `allowVolumeExpansion: true`.
                    5. For etcd, unless the old object is behind: `accessModes` (absent means `[ReadWriteOnce]`),
                       `labels`, `annotations` or `selector` changes.

                    Also when the queue is and stays `rocksmq` or `natsmq`, and the old
                    `spec.dependencies.<queue>.persistence.enabled` is `true`. The first of these is reported: `enabled`
                    is no longer `true`; `persistentVolumeClaim.existingClaim` changes; or, with no existing claim,
                    `persistentVolumeClaim.spec.resources.requests.storage` shrinks (absent means 5Gi) or
                    `persistentVolumeClaim.spec.storageClassName` changes between two non-empty values.
                    """)
            .notWhen("""
                    The new size, class or `enabled` is what is installed: the StatefulSet's claim template, or for a
                    standalone MinIO and the queue the claim itself. So undoing an edit that never took effect passes.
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
                    Where such a change does apply, the pod starts on an empty volume. To grow one that the table says
                    may not, resize the claims, delete the StatefulSet with `--cascade=orphan`, then confirm. Never do
                    that to etcd: the operator fails until its StatefulSet is back. If the instance never started,
                    confirm, `helm uninstall` the release and delete its claims; the operator installs it anew.
                    """)
            .versions("All. Growing etcd works only from v1.3.3, which also needs `size` to be present.")
            .shown(
                    "On the running operator: etcd's size, class, `enabled` and `labels`, each with its undo; a distributed MinIO's growth and its remedy; the queue's claim. Kafka and Pulsar are from source.")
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
        return !edit.isCreate() && !Routine.isValuesRewrite(edit);
    }

    @Override
    public void checkWrite(Edit<Milvus> edit, Findings findings) {
        Milvus before = edit.before().orElseThrow();
        VolumeEdit volumes = new VolumeEdit(before, edit.after(), new Installed(before, edit.inventory()), findings);
        Volume.ALL.stream()
                .filter(volume -> before.bothManage(edit.after(), volume.dependency()))
                .forEach(volumes::checkChartVolume);
        volumes.checkQueueVolume();
    }
}
