package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;

final class DeleteDestroysData implements Rule.OnDelete<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.delete-destroys-data", Action.CONFIRM)
            .when("""
                    The object is deleted while one of these holds. The token must already be on the stored object.

                    - A managed dependency has `inCluster.deletionPolicy: Delete` and `inCluster.pvcDeletion: true`.
                    - Managed etcd or storage has `inCluster.deletionPolicy: Delete`, and `persistence.enabled` in its
                      values is not true for Helm.
                    - The queue is `rocksmq` or `natsmq`, and `enabled` and `pvcDeletion` under
                      `spec.dependencies.<queue>.persistence` are both `true`.
                    - Managed etcd has `inCluster.deletionPolicy: Delete`, and `persistentVolumeClaimRetentionPolicy` in
                      its values has a true `enabled` and `whenDeleted: Delete`.
                    """)
            .notWhen("""
                    The policy is `Retain`, which is the default; `inCluster.pvcDeletion` then does nothing. The object
                    never started, or already has a `deletionTimestamp`. The garbage collector or the namespace controller is deleting it,
                    and would otherwise hang. Setting these fields is never refused.
                    """)
            .reason("The operator would uninstall the release, and its data would be gone for good.")
            .remedy("To keep the data, first set deletionPolicy: Retain.")
            .background("""
                    The operator's finalizer uninstalls the release and deletes its claims. The operator's demo
                    manifests ship with these settings, and its webhooks do not see a DELETE.
                    """)
            .shown("On the running operator: all four ways. `Retain`, and `Delete` alone, kept every claim.")
            .evidence(
                    Sources.operator("pkg/controllers/milvus.go (Finalize)"),
                    Sources.operator("pkg/controllers/milvus_controller.go (Reconcile)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Milvus> deletion, Findings findings) {
        Milvus milvus = deletion.stored();
        List<Finding> losses = new ArrayList<>();
        for (Dependency dependency : milvus.managedDependencies()) {
            dependency.purge().ifPresent(purge -> losses.add(lossOf(dependency, purge)));
        }
        Node pvcDeletion = milvus.queuePersistence().get("pvcDeletion");
        if (milvus.hasEmbeddedQueue() && milvus.hasQueueVolume() && pvcDeletion.isTrue()) {
            losses.add(Finding.at(pvcDeletion, "is true, so the volume of %s is deleted too".formatted(milvus.queue()))
                    .consequence("Writes that Milvus has not flushed yet would be gone for good.")
                    .remedy("To keep the volume, first set pvcDeletion: false.")
                    .about(pvcDeletion.path()));
        }
        if (!losses.isEmpty() && !new Installed(milvus, deletion.inventory()).neverStarted()) {
            losses.forEach(findings::add);
        }
    }

    private static Finding lossOf(Dependency dependency, Dependency.Purge purge) {
        String summary = switch (purge) {
            case CLAIMS_DELETED -> "is true with deletionPolicy: Delete, so the volumes of %s are deleted too";
            case NO_VOLUMES -> "is Delete, and %s has no volumes that would outlast its pods";
            case CLAIMS_COLLECTED ->
                "is Delete, and the persistentVolumeClaimRetentionPolicy of %s deletes its volumes too";
        };
        Node field =
                dependency.inCluster().get(purge == Dependency.Purge.CLAIMS_DELETED ? "pvcDeletion" : "deletionPolicy");
        return Finding.at(field, summary.formatted(dependency.kind().product())).about(field.path());
    }
}
