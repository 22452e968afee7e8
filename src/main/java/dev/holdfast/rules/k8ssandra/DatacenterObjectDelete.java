package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class DatacenterObjectDelete implements Rule.OnDelete<Cluster> {
    private static final String OWNERS_FINALIZER = "k8ssandracluster.k8ssandra.io/finalizer";

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.datacenter-object-delete", Action.CONFIRM)
            .when("A CassandraDatacenter is deleted. The token of its K8ssandraCluster is not enough.")
            .notWhen("""
                    It is already being deleted, or never started. It has the annotation
                    `cassandra.datastax.com/delete-pvc: "false"`, and not `cassandra.datastax.com/decommission-on-delete`.
                    Or it is managed, and k8ssandra-operator may be the one who deletes it:

                    - The owner is being deleted.
                    - The owner no longer lists it, and it has that second annotation.
                    - The owner is not found, and it lacks the finalizer `k8ssandracluster.k8ssandra.io/finalizer`.
                    """)
            .reason("""
                    cass-operator would delete all its claims, even with --cascade=orphan. Nothing is decommissioned, so its
                    nodes would stay in the ring of any other datacenter.
                    """)
            .remedy("""
                    Back up first, or pause it with stopped: true. To keep the volumes, annotate it with
                    cassandra.datastax.com/delete-pvc: "false". To leave a ring, annotate it with
                    cassandra.datastax.com/decommission-on-delete.
                    """)
            .background("""
                    One write of an operator is refused on purpose: a K8ssandraCluster that is being deleted deletes each
                    CassandraDatacenter by name, even one that it does not own. Removing that cluster's finalizer ends its
                    attempts. Upstream never checks a delete.
                    """)
            .shown(
                    "On the operator: managed and unmanaged, and both annotations. From source for a data-plane cluster.")
            .versions("All, but in a data-plane cluster only from v1.25. `delete-pvc` works from cass-operator v1.25.")
            .evidence(
                    Sources.cassOperator("pkg/reconciliation/reconcile_datacenter.go (ProcessDeletion)"),
                    "k8ssandra/cass-operator#125",
                    "k8ssandra/cass-operator#737",
                    "k8ssandra/k8ssandra#1209")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Cluster> deletion, Findings findings) {
        CassandraDatacenter datacenter =
                new CassandraDatacenter(deletion.stored().resource());
        if (datacenter.keepsClaims() && !datacenter.decommissionsOnDelete()) {
            return;
        }
        Optional<Resource> owner = datacenter.owner(deletion.inventory());
        if (isReleased(datacenter, owner) || datacenter.neverStarted(deletion.inventory())) {
            return;
        }
        Node name = datacenter.resource().metadata().get("name");
        Finding finding = datacenter.decommissionsOnDelete()
                ? Finding.at(name, "deleting %s decommissions its nodes".formatted(datacenter.show()))
                        .consequence(
                                datacenter.keepsClaims()
                                        ? "They would leave the ring, so the claims that stay could not be started again."
                                        : "They would leave the ring, and cass-operator would delete all their claims.")
                        .remedy(
                                "Back up first, and drop it from every keyspace's replication. Or pause it with stopped: true.")
                : Finding.at(name, "deleting %s deletes its data".formatted(datacenter.show()));
        findings.add(owner.filter(datacenter::isListedBy)
                .map(cluster -> finding.consequence("%s The operator would make it again, empty, and not rebuild it."
                                .formatted(finding.completedBy(INFO).consequence()))
                        .remedy(
                                "Edit %s instead: pause the datacenter with stopped: true, or remove it from the list. Otherwise back up first."
                                        .formatted(cluster)))
                .orElse(finding));
    }

    /** Whether k8ssandra-operator has let go of it. */
    private static boolean isReleased(CassandraDatacenter datacenter, Optional<Resource> owner) {
        if (owner.isPresent()) {
            return owner.get().isTerminating()
                    || (datacenter.decommissionsOnDelete() && !datacenter.isListedBy(owner.get()));
        }
        return datacenter.isManaged()
                && datacenter.resource().metadata().get("finalizers").items().stream()
                        .noneMatch(finalizer -> finalizer.text().equals(OWNERS_FINALIZER));
    }
}
