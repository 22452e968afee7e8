package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

final class DatacenterRename implements RunningRule {
    static final String ID = "k8ssandra.datacenter-rename";

    private static final RuleInfo INFO = RuleInfo.of(ID, Action.DENY)
            .when("""
                    An update does one of these:

                    - It removes one datacenter and adds another.
                    - It changes the set of datacenter names, after which the spec has a name that `status.datacenters`
                      lacks, and the status has one that the spec lacks. That is a rename in two hasty steps.
                    - It changes the ring name of a kept datacenter, if only in case.
                    - It sets a kept datacenter's `datacenterName` to a copy of its `metadata.name`, or drops such a copy.
                    """)
            .notWhen("""
                    Datacenters are only added (several at once are built in turn), only removed, or reordered. The edit
                    brings back exactly the names in the status. The one that goes is uncreated.
                    `spec.cassandra.datacenterName` changes.
                    """)
            .reason("The operator would refuse all further work on the cluster, even a decommission in progress.")
            .remedy("""
                    Add the new datacenter, wait for its rebuild and move the clients. Then remove the old one, and wait
                    until it leaves status.datacenters. A cluster that never started can be deleted and created again.
                    """)
            .background("""
                    Upstream refuses adding and removing in one edit from v1.21; before that, the old datacenter was
                    decommissioned and the new one started empty. Two hasty steps pass its webhook. Any change of
                    `datacenterName` is stuck, since cass-operator compares the field as written. A node would also
                    refuse to start under another datacenter name.
                    """)
            .shown("On the operator: all cases, and the remedy.")
            .evidence(
                    Sources.operatorWebhook("ValidateUpdate"),
                    Sources.controller("validate_cluster_update.go"),
                    Sources.cassOperatorWebhook("ValidateDatacenterFieldChanges"),
                    "k8ssandra/k8ssandra-operator#1422",
                    "k8ssandra/k8ssandra-operator#1093")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        edit.before()
                .flatMap(before -> replacement(before, edit.after(), edit.inventory()))
                .ifPresent(findings::add);
        RunningRule.super.checkWrite(edit, findings);
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Node old = datacenter.before().ringNameField();
        Node now = datacenter.after().ringNameField();
        if (old.text().equals(now.text())) {
            return List.of();
        }
        return List.of(Finding.at(
                        now, "cannot change from %s to %s in %s".formatted(old.show(), now.show(), datacenter.show()))
                .consequence("cass-operator would refuse it, and no later edit would reach this datacenter.")
                .remedy(
                        "Leave datacenterName as it was. For another name, add a new datacenter and then remove this one.")
                .about(datacenter.name(), old.text(), now.text()));
    }

    private static Optional<Finding> replacement(Cluster before, Cluster after, Inventory inventory) {
        Set<String> oldNames = before.datacenterNames();
        Set<String> newNames = after.datacenterNames();
        if (oldNames.equals(newNames)) {
            return Optional.empty();
        }
        Set<String> created = before.namesInStatus();
        Set<String> pending = without(newNames, created);
        Set<String> removed = without(oldNames, newNames);
        Set<String> added = without(pending, oldNames);
        // Counted, so that all are asked for in one round.
        if (!added.isEmpty()
                && before.datacenters().stream()
                                .filter(old -> removed.contains(old.name()) && !Running.isUncreated(old, inventory))
                                .count()
                        > 0) {
            return Optional.of(Finding.at(
                            after.datacenterList(),
                            "removes %s and adds %s in one edit"
                                    .formatted(Text.quoteAll(removed), Text.quoteAll(added)))
                    .about(removed, added));
        }
        Set<String> leaving = without(created, newNames);
        if (!leaving.isEmpty() && !pending.isEmpty()) {
            return Optional.of(Finding.at(
                            after.datacenterList(),
                            "%s would still have to be created while %s is being removed"
                                    .formatted(Text.quoteAll(pending), Text.quoteAll(leaving)))
                    .remedy(
                            "Add or remove, but not both at once: wait until status.datacenters shows the last step as done.")
                    .about(leaving, pending));
        }
        return Optional.empty();
    }

    private static Set<String> without(Set<String> names, Set<String> others) {
        return names.stream().filter(name -> !others.contains(name)).collect(Collectors.toCollection(TreeSet::new));
    }
}
