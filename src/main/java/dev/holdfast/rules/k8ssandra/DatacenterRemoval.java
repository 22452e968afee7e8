package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Set;

final class DatacenterRemoval implements Rule.OnUpdate<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.datacenter-removal", Action.CONFIRM)
            .when("""
                    An update removes a datacenter from `spec.cassandra.datacenters` and leaves at least one. The
                    annotation `cassandra.datastax.com/delete-pvc: "false"` makes no difference.
                    """)
            .notWhen("""
                    The list is only reordered. `status.datacenters` has entries but not this one, so it was never
                    created. `k8ssandra.datacenter-rename` denies the edit, which it does not if the policy relaxes it.
                    """)
            .reason("Its nodes would be decommissioned and their volumes deleted.")
            .remedy(
                    "Move clients away and drop it from every keyspace's replication first, or pause it with stopped: true.")
            .background("""
                    Leaving the list is the operator's signal to decommission a datacenter. From v1.3 the reconcile
                    fails instead while a user keyspace still replicates there. Before v1.30 the removal could hang on
                    Cassandra 4 and later. Upstream does not check this.
                    """)
            .evidence(
                    Sources.operator("pkg/k8ssandra/util.go (GetDatacenterForDecommission)"),
                    Sources.controller("cleanup.go (deleteDc)"),
                    Sources.controller("schemas.go (checkSchemas)"),
                    "k8ssandra/k8ssandra-operator#1644",
                    "k8ssandra/k8ssandra-operator#902")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        if (after.datacenters().isEmpty() || after.datacenterNames().containsAll(before.datacenterNames())) {
            return;
        }
        Set<String> created = before.namesInStatus();
        for (Datacenter old : before.datacenters()) {
            if (!after.datacenterNames().contains(old.name()) && (created.isEmpty() || created.contains(old.name()))) {
                findings.add(Finding.at(after.datacenterList(), "removes " + old.show())
                        .consequence("Its %s would be decommissioned and the volumes deleted."
                                .formatted(Text.count(old.size(), "node")))
                        .about(old.name())
                        .yieldsTo(DatacenterRename.ID));
            }
        }
    }
}
