package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class ClaimDelete implements Rule.OnDelete<Resource> {
    static final String PREFIX = "server-data-";

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.claim-delete", Action.CONFIRM)
            .when("""
                    A `Bound` claim `server-data-<pod>` with the label `cassandra.datastax.com/datacenter` is deleted, and
                    that pod is a node of a CassandraDatacenter in its namespace, stopped or not. No token of the
                    CassandraDatacenter or its owner lifts this.
                    """)
            .notWhen("""
                    The CassandraDatacenter is being deleted, its condition `ScalingDown` is `True`, or its
                    `status.nodeReplacements` holds the pod. The claim is already being deleted.
                    """)
            .reason("""
                    The claim stays while its pod runs, but the delete cannot be taken back. At its next restart the node
                    would get an empty volume, and be started as a new node.
                    """)
            .remedy("""
                    Use a CassandraTask replacenode with pod_name, one node at a time (with rack it wipes them all without
                    waiting). To move a volume, set its reclaim policy to Retain before you confirm.
                    """)
            .background("""
                    cass-operator does not repeat a refused delete of a claim: the next scale-up would start a node on
                    decommissioned data. So a service account's delete is admitted while Holdfast is down or cannot read.
                    """)
            .shown("On the operator: the effect, the remedy, and cass-operator's own deletes.")
            .evidence(Sources.cassOperator("pkg/reconciliation/decommission_node.go"), "k8ssandra/cass-operator#302")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource claim = deletion.stored();
        if (!claim.name().startsWith(PREFIX) || !isBoundForCassandra(claim)) {
            return;
        }
        String pod = claim.name().substring(PREFIX.length());
        CassandraDatacenter.inNamespace(claim.namespace(), deletion.inventory())
                .filter(datacenter -> datacenter.nodes().contains(pod) && !isDroppedBy(datacenter, pod))
                .findFirst()
                .ifPresent(datacenter -> findings.add(Finding.at(
                        claim.metadata().get("name"),
                        "holds the data of node %s of %s".formatted(Text.quote(pod), datacenter.show()))));
    }

    static boolean isBoundForCassandra(Resource claim) {
        return claim.metadata().get("labels", CassandraDatacenter.CHILD_LABEL).isPresent()
                && claim.status().get("phase").text().equals("Bound");
    }

    private static boolean isDroppedBy(CassandraDatacenter datacenter, String pod) {
        return datacenter.resource().isTerminating()
                || datacenter.hasCondition("ScalingDown")
                || datacenter.resource().status().get("nodeReplacements").items().stream()
                        .anyMatch(replaced -> replaced.text().equals(pod));
    }
}
