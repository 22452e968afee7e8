package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class DatacenterAddedFirst implements Rule.OnWrite<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.datacenter-added-first", Action.CONFIRM)
            .when("An update keeps a datacenter, and the first datacenter of the new spec is an added one.")
            .notWhen("""
                    The datacenter is inserted anywhere later. Kept datacenters are reordered.
                    `spec.externalDatacenters` is not empty after the edit.
                    """)
            .reason("""
                    The empty datacenter would take over creating users before it has their data, and may never become
                    ready. The others would wait for it, and the former first one would restart.
                    """)
            .remedy("Add it at the end of the list.")
            .background("""
                    Only the first datacenter creates users and gets the JVM flag for system replication. The new one
                    takes that role before `system_auth` has replicas in it. That it then never becomes ready is inferred
                    (unconfirmed). Upstream does not check this.
                    """)
            .shown("On the operator: the early creation of users, and the restart.")
            .versions("Current releases. The first one affected is unconfirmed.")
            .evidence(
                    Sources.controller("datacenters.go (reconcileDatacenters, sortDatacentersByPriority)"),
                    Sources.controller("dcconfigs.go"),
                    Sources.cassOperator("pkg/reconciliation/reconcile_racks.go (CreateUsers)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        Cluster after = edit.after();
        if (edit.before()
                        .filter(before -> !before.datacenterNames().containsAll(after.datacenterNames()))
                        .isEmpty()
                || after.hasExternalDatacenters()) {
            return;
        }
        after.firstDatacenter()
                .filter(first -> Edits.adds(edit, first) && Running.anyKeptMayHoldData(edit))
                .ifPresent(first -> {
                    Finding finding = Finding.at(
                                    first.entry(), "adds %s ahead of the existing ones".formatted(first.show()))
                            .about(first.name());
                    boolean appendingHelps =
                            Kept.in(edit).stream().anyMatch(kept -> kept.after().workload() == first.workload());
                    findings.add(
                            appendingHelps
                                    ? finding
                                    : finding.remedy(
                                            "Its dseWorkloads put it first wherever it is listed: analytics comes first, and search last. Add it with the workloads of an existing datacenter, or plan for the restart."));
                });
    }
}
