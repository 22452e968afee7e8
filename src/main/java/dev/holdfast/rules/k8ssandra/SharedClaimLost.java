package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

final class SharedClaimLost implements Rule.OnWrite<Cluster> {
    private static final String[] VOLUMES = {"extraVolumes", "volumes"};

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.shared-claim-lost", Action.CONFIRM)
            .when("""
                    An update lowers a datacenter's `size`, or removes a datacenter. In the old spec that datacenter has or
                    inherits an entry of `extraVolumes.volumes` with a `persistentVolumeClaim`.
                    """)
            .notWhen(
                    "The datacenter was stopped, never started or is uncreated. The volume was dropped in an earlier edit.")
            .reason("cass-operator deletes every claim that a decommissioned pod mounts, even one that all pods share.")
            .remedy("Drop the volume from extraVolumes first, and wait for the pods to restart.")
            .background("A volume for backups is the usual victim. Upstream does not check this.")
            .shown("On the operator: both cases, and the remedy.")
            .evidence(Sources.cassOperator("pkg/reconciliation/decommission_node.go (DeletePodPvcs)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        for (Kept kept : Kept.in(edit)) {
            if (kept.shrinks()) {
                loss(kept.before(), kept.after().sizeField(), "shrinking", edit.inventory())
                        .ifPresent(findings::add);
            }
        }
        for (Datacenter old : Edits.removed(edit)) {
            loss(old, edit.after().datacenterList(), "removing", edit.inventory())
                    .ifPresent(finding -> findings.add(finding.yieldsTo(DatacenterRename.ID)));
        }
    }

    private static Optional<Finding> loss(Datacenter old, Node field, String verb, Inventory inventory) {
        Set<String> claims = old.mergedByName(VOLUMES, "persistentVolumeClaim", "claimName").values().stream()
                .map(Node::text)
                .collect(Collectors.toCollection(TreeSet::new));
        if (claims.isEmpty() || old.isStopped() || !Running.mayHoldData(old, inventory)) {
            return Optional.empty();
        }
        return Optional.of(Finding.at(
                        field,
                        "%s %s deletes the claim%s %s"
                                .formatted(verb, old.show(), claims.size() == 1 ? "" : "s", Text.quoteAll(claims)))
                .about(old.name(), claims));
    }
}
