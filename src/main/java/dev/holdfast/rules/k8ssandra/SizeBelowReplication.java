package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class SizeBelowReplication implements Rule.OnUpdate<Cluster> {
    private static final int USUAL_REPLICAS = 3;
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.size-below-replication", Action.CONFIRM)
            .when("An update lowers the `size` of a kept datacenter to less than 3.")
            .notWhen("""
                    It falls to 3 or more, which is an orderly decommission with a check of free space. It rises. An added
                    datacenter is small.
                    """)
            .reason("""
                    Keyspaces commonly keep 3 replicas there, so quorum requests could fail, and the departing nodes'
                    volumes would be deleted.
                    """)
            .remedy("Keep at least 3 nodes, or first lower the replication of every keyspace in this datacenter.")
            .background("""
                    The operator gives system keyspaces up to 3 replicas in each datacenter. cass-operator forces the
                    decommission, which turns off Cassandra's guard against having fewer nodes than replicas. Upstream
                    does not check this.
                    """)
            .evidence(
                    Sources.cassOperator("pkg/reconciliation/decommission_node.go"),
                    Sources.operator("pkg/cassandra/util.go (ComputeReplicationFromDatacenters)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        for (Kept datacenter : Kept.between(before, after)) {
            long old = datacenter.before().size();
            long now = datacenter.after().size();
            if (datacenter.after().hasSize() && now < old && now < USUAL_REPLICAS) {
                findings.add(Finding.at(
                                datacenter.after().sizeField(),
                                "shrinks %s from %s to %s".formatted(datacenter.show(), old, Text.count(now, "node")))
                        .about(datacenter.name(), old, now));
            }
        }
    }
}
