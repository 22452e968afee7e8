package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

final class ClusterDelete implements Rule.OnDelete<Cluster> {

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.cluster-delete", Action.CONFIRM)
            .when("""
                    A K8ssandraCluster that has a datacenter is deleted. If another cluster has a datacenter of the same
                    `metadata.name` in the same place, the message says that its data would be deleted too.
                    """)
            .notWhen("""
                    The object is already being deleted. Or no datacenter is shared with another cluster, and:

                    - every datacenter has the effective annotation `cassandra.datastax.com/delete-pvc: "false"`, and so
                      has its CassandraDatacenter, where one can be read; or
                    - every datacenter never started, or is uncreated with no CassandraDatacenter of its name in its place.
                    """)
            .reason("The operator would delete the datacenters with their volumes, and the Secrets that it generated.")
            .remedy("""
                    Back up first, or pause with stopped: true. To keep the volumes, put
                    cassandra.datastax.com/delete-pvc: "false" in spec.cassandra.metadata.annotations and let the
                    operator apply it before you delete.
                    """)
            .background("""
                    The finalizer deletes each CassandraDatacenter, and cass-operator then deletes its claims, which
                    deleting a plain StatefulSet would not do. Upstream never checks a delete.
                    """)
            .shown("On the operator: the annotation kept the claims, unless the datacenter was stuck.")
            .versions("All. The annotation works from v1.24 (cass-operator v1.25).")
            .evidence(
                    Sources.controller("cleanup.go (checkDeletion)"),
                    Sources.cassOperator("pkg/reconciliation/reconcile_datacenter.go (deletePVCs)"),
                    "k8ssandra/k8ssandra-operator#1229",
                    "k8ssandra/k8ssandra-operator#615")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Cluster> deletion, Findings findings) {
        Cluster cluster = deletion.stored();
        if (cluster.datacenters().isEmpty()) {
            return;
        }
        List<String> losingVolumes = cluster.datacenters().stream()
                .filter(datacenter -> !datacenter.keepsClaims())
                .map(Datacenter::name)
                .sorted()
                .toList();
        List<Datacenter> shared = Collision.sharedWith(cluster, deletion.inventory());
        // Only where the spec keeps all volumes does a refusal depend on the answers.
        List<Running> running = cluster.datacenters().stream()
                .map(datacenter -> losingVolumes.isEmpty() && shared.isEmpty()
                        ? Running.of(datacenter, deletion.inventory())
                        : Running.orUnreadable(datacenter, deletion.inventory()))
                .toList();
        Set<String> names = new TreeSet<>(cluster.datacenterNames());
        if (!shared.isEmpty()) {
            List<String> victims = shared.stream()
                    .map(other -> other.show() + " of " + other.cluster().resource())
                    .distinct()
                    .sorted()
                    .toList();
            // The victims are part of the subject: a token that was given without knowing of them must not do.
            List<String> owners = shared.stream()
                    .map(other -> other.cluster().resource().qualifiedName() + "/" + other.name())
                    .sorted()
                    .toList();
            String lead = losingVolumes.isEmpty() ? "deleting this cluster" : ownLoss(losingVolumes) + ", and";
            findings.add(Finding.at(cluster.datacenterList(), lead + " also deletes " + Text.list(victims))
                    .consequence(
                            "The other cluster's data would be deleted: the operator deletes a datacenter by its name, whoever owns it.")
                    .remedy(
                            "Back up both clusters first. If this one never ran, remove its finalizer while the operator is stopped, and delete it then.")
                    .about(names, losingVolumes, owners));
        } else if (!running.stream().allMatch(one -> one.neverStarted() || (one.isUncreated() && one.isVacant()))) {
            ownLoss(cluster, losingVolumes, running)
                    .ifPresent(finding -> findings.add(finding.about(names, losingVolumes)));
        }
    }

    private static Optional<Finding> ownLoss(Cluster cluster, List<String> losingVolumes, List<Running> running) {
        List<String> late = running.stream()
                .filter(one -> one.datacenter().keepsClaims()
                        && one.object().filter(object -> !object.keepsClaims()).isPresent())
                .map(one -> one.datacenter().name())
                .toList();
        List<String> all =
                Stream.concat(losingVolumes.stream(), late.stream()).sorted().toList();
        if (all.isEmpty()) {
            return Optional.empty();
        }
        Finding finding = Finding.at(cluster.datacenterList(), ownLoss(all));
        return Optional.of(
                late.isEmpty()
                        ? finding
                        : finding.consequence(
                                        "The annotation %s has not arrived on CassandraDatacenter %s yet, so the volumes would be deleted."
                                                .formatted(CassandraDatacenter.DELETE_PVC, Text.quoteAll(late)))
                                .remedy(
                                        "Wait until it is there. If status.error shows that an earlier edit is stuck, undo that edit first."));
    }

    private static String ownLoss(List<String> losingVolumes) {
        return "deleting the cluster deletes the data of %s: %s"
                .formatted(Text.count(losingVolumes.size(), "datacenter"), Text.quoteAll(losingVolumes));
    }
}
