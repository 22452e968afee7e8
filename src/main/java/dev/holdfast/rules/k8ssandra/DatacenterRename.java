package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

final class DatacenterRename implements Rule.OnUpdate<Cluster> {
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
                    brings back exactly the names in the status. `spec.cassandra.datacenterName` changes.
                    """)
            .reason(
                    "Nothing would be renamed: the old datacenter would be decommissioned, and the new one would start empty.")
            .remedy("""
                    Add the new datacenter, wait for its rebuild and move the clients. Then remove the old one, and wait
                    until it leaves status.datacenters.
                    """)
            .background("""
                    Upstream refuses adding and removing in one edit from v1.21. Two hasty steps pass its webhook, and
                    the reconciler then refuses all work, a decommission in progress included. Any change of
                    `datacenterName` is stuck, since cass-operator compares the field as written. A node would also
                    refuse to start under another datacenter name.
                    """)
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
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        replacement(before, after).ifPresent(findings::add);
        for (Kept datacenter : Kept.between(before, after)) {
            if (changesRingNameField(datacenter)) {
                Node old = datacenter.before().ringNameField();
                Node now = datacenter.after().ringNameField();
                findings.add(Finding.at(
                                now,
                                "cannot change from %s to %s in %s"
                                        .formatted(old.show(), now.show(), datacenter.show()))
                        .consequence("cass-operator would refuse it, and no later edit would reach this datacenter.")
                        .remedy(
                                "Leave datacenterName as it was. For another name, add a new datacenter and then remove this one.")
                        .about(datacenter.name(), old.text(), now.text()));
            }
        }
    }

    private static boolean changesRingNameField(Kept datacenter) {
        return !datacenter
                .before()
                .ringNameField()
                .text()
                .equals(datacenter.after().ringNameField().text());
    }

    private static Optional<Finding> replacement(Cluster before, Cluster after) {
        Set<String> oldNames = before.datacenterNames();
        Set<String> newNames = after.datacenterNames();
        if (oldNames.equals(newNames)) {
            return Optional.empty();
        }
        Set<String> created = before.namesInStatus();
        Set<String> pending = without(newNames, created);
        Set<String> removed = without(oldNames, newNames);
        Set<String> added = without(pending, oldNames);
        if (!removed.isEmpty() && !added.isEmpty()) {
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
                    .consequence(
                            "The operator would refuse all further work on the cluster, even a decommission in progress.")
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
