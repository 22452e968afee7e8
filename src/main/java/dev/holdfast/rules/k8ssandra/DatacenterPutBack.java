package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

final class DatacenterPutBack implements Rule.OnWrite<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.datacenter-put-back", Action.DENY)
            .when("""
                    An update brings back a datacenter that left the spec and is still in `status.datacenters`, and:

                    - its `decommissionProgress` there is `Decommissioning`; or
                    - it differs from its CassandraDatacenter in a way for which a kept datacenter would be refused.

                    If there is no CassandraDatacenter to compare it with, this is a warning.
                    """)
            .notWhen("It has left the status, and so is added. It comes back as it runs.")
            .reason("The datacenter still exists, so this is an edit of it, and one that it cannot take.")
            .remedy("Put it back as it was, and edit it afterwards.")
            .background("""
                    Once the decommission has begun, the deletion goes on. The operator then makes the datacenter again,
                    empty, and never rebuilds it; a later removal skips the check of the keyspaces. Upstream does not check
                    this.
                    """)
            .shown("On the operator: both cases, and both remedies.")
            .evidence(Sources.controller("cleanup.go (checkDcDeletion)"))
            .build();

    private final List<RunningRule> runningRules;

    DatacenterPutBack(List<RunningRule> runningRules) {
        this.runningRules = runningRules;
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : edit.after().datacenters()) {
            edit.before()
                    .filter(before ->
                            !before.datacenterNames().contains(datacenter.name()) && !before.lacks(datacenter))
                    .flatMap(before -> fault(datacenter, before.statusOf(datacenter), edit.inventory()))
                    .ifPresent(finding -> findings.add(finding.about(datacenter.name())));
        }
    }

    private Optional<Finding> fault(Datacenter datacenter, Node status, Inventory inventory) {
        String putsBack = "puts back " + datacenter.show();
        if (status.get("decommissionProgress").text().equals("Decommissioning")) {
            return Optional.of(Finding.at(datacenter.entry(), putsBack + " while it is being decommissioned")
                    .consequence(
                            "The deletion would go on. The operator would then make the datacenter again, empty, and never rebuild it.")
                    .remedy("Wait until it leaves status.datacenters, then add it."));
        }
        Running running = Running.of(datacenter, inventory);
        if (running.object().isEmpty()) {
            return Optional.of(Finding.at(datacenter.entry(), putsBack)
                    .atMost(Action.WARN)
                    .consequence("It must have its old shape, which could not be checked."));
        }
        Kept kept = new Kept(running.object().get().asDatacenter(), datacenter, Optional.empty());
        List<String> differences = runningRules.stream()
                .flatMap(rule -> rule.compare(kept, inventory).stream())
                .map(finding -> finding.field() + ": " + finding.summary())
                .toList();
        return differences.isEmpty() || running.neverStarted()
                ? Optional.empty()
                : Optional.of(Finding.at(
                        datacenter.entry(),
                        "%s, but not as it runs (%s)".formatted(putsBack, String.join("; ", differences))));
    }
}
