package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class DeleteDestroysData implements Rule.OnDelete<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.delete-destroys-data", Action.CONFIRM)
            .when("""
                    The object is deleted while one of these holds. The token must already be on the stored object.

                    - A managed dependency has `inCluster.deletionPolicy: Delete` and `inCluster.pvcDeletion: true`.
                    - Managed etcd or storage has `inCluster.deletionPolicy: Delete`, and `persistence.enabled` in its
                      values is not true for Helm.
                    - The queue is `rocksmq` or `natsmq`, and `enabled` and `pvcDeletion` under
                      `spec.dependencies.<queue>.persistence` are both `true`.
                    """)
            .notWhen("""
                    The policy is `Retain`, which is the default; `inCluster.pvcDeletion` then does nothing. The object
                    already has a `deletionTimestamp`. The garbage collector or the namespace controller is deleting it,
                    and would otherwise hang. Setting these fields is never refused.
                    """)
            .reason("The operator would uninstall the release, and its data would be gone for good.")
            .remedy("To keep the data, first set deletionPolicy: Retain.")
            .background("""
                    The operator's finalizer uninstalls the release and deletes its claims. The operator's demo
                    manifests ship with these settings, and its webhooks do not see a DELETE.
                    """)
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
        for (Dependency dependency : milvus.dependencies()) {
            if (dependency.isManaged()) {
                checkRelease(dependency, findings);
            }
        }
        Node persistence = milvus.queuePersistence();
        Node pvcDeletion = persistence.get("pvcDeletion");
        if (milvus.hasEmbeddedQueue() && persistence.get("enabled").isTrue() && pvcDeletion.isTrue()) {
            findings.add(
                    Finding.at(pvcDeletion, "is true, so the volume of %s is deleted too".formatted(milvus.queue()))
                            .consequence("Writes that Milvus has not flushed yet would be gone for good.")
                            .remedy("To keep the volume, first set pvcDeletion: false.")
                            .about(pvcDeletion.path()));
        }
    }

    private static void checkRelease(Dependency dependency, Findings findings) {
        Node policy = dependency.inCluster().get("deletionPolicy");
        if (!policy.text().equals("Delete")) {
            return;
        }
        DependencyKind kind = dependency.kind();
        Node pvcDeletion = dependency.inCluster().get("pvcDeletion");
        if (pvcDeletion.isTrue()) {
            String summary = "is true with deletionPolicy: Delete, so the volumes of %s are deleted too";
            findings.add(
                    Finding.at(pvcDeletion, summary.formatted(kind.product())).about(pvcDeletion.path()));
        } else if ((kind == DependencyKind.ETCD || kind == DependencyKind.STORAGE) && !dependency.hasVolumes()) {
            String summary = "is Delete, and %s has no volumes that would outlast its pods";
            findings.add(Finding.at(policy, summary.formatted(kind.product())).about(policy.path()));
        }
    }
}
