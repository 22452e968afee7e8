package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class SizeBelowReplication implements RunningRule {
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
            .shown("On the operator: the forced decommission, and the deletion of the claim.")
            .evidence(
                    Sources.cassOperator("pkg/reconciliation/decommission_node.go"),
                    Sources.operator("pkg/cassandra/util.go (ComputeReplicationFromDatacenters)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        long old = datacenter.before().size();
        long now = datacenter.after().size();
        if (!datacenter.shrinks() || now >= USUAL_REPLICAS) {
            return List.of();
        }
        return List.of(Finding.at(
                        datacenter.after().sizeField(),
                        "shrinks %s from %s to %s".formatted(datacenter.show(), old, Text.count(now, "node")))
                .about(datacenter.name(), old, now));
    }
}
