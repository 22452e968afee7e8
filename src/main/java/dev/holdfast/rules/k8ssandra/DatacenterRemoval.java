package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class DatacenterRemoval implements Rule.OnWrite<Cluster> {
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
                    fails instead while a user keyspace still replicates there. One that is `stopped` is not
                    decommissioned: its claims are deleted, and its nodes stay in the ring. Before v1.30 the removal could
                    hang on Cassandra 4 and later. Upstream does not check this.
                    """)
            .shown("On the operator: running, stopped, and held by a keyspace.")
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
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        for (Datacenter old : Edits.removed(edit)) {
            boolean neverCreated = old.isMissingFromStatus()
                    && old.cluster().resource().status().get("datacenters").isSet();
            if (!neverCreated && Running.mayHoldData(old, edit.inventory())) {
                findings.add(describe(old, edit.after().datacenterList())
                        .about(old.name())
                        .yieldsTo(DatacenterRename.ID));
            }
        }
    }

    private static Finding describe(Datacenter old, Node list) {
        String nodes = Text.count(old.size(), "node");
        return old.isStopped()
                ? Finding.at(list, "removes %s, which is stopped".formatted(old.show()))
                        .consequence(
                                "It would not be decommissioned: the volumes would be deleted, and its %s would stay in the ring."
                                        .formatted(nodes))
                        .remedy(
                                "Start it first and wait until it is ready. Then drop it from every keyspace's replication, and remove it.")
                : Finding.at(list, "removes " + old.show())
                        .consequence("Its %s would be decommissioned and the volumes deleted.".formatted(nodes));
    }
}
