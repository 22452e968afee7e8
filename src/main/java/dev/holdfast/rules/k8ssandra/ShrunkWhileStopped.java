package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

/** The clause of {@link SizeUnworkable} that goes by the nodes in the status. */
final class ShrunkWhileStopped implements Rule.OnWrite<Cluster> {
    @Override
    public RuleInfo info() {
        return SizeUnworkable.INFO;
    }

    @Override
    public boolean appliesTo(Edit<Cluster> edit) {
        return !edit.after().isManaged();
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        for (Kept kept : Kept.in(edit)) {
            Datacenter old = kept.before();
            Datacenter now = kept.after();
            if (!kept.shrinks() || !(old.isStopped() || now.isStopped())) {
                continue;
            }
            int nodes = old.nodesInStatus();
            long minimum = nodes == 0 ? old.size() : Math.min(nodes, old.size());
            if (now.size() < minimum && !Running.isUncreated(old, edit.inventory())) {
                findings.add(Finding.at(
                                now.sizeField(),
                                "shrinks %s from %s to %s while it is stopped"
                                        .formatted(kept.show(), old.size(), now.size()))
                        .consequence(
                                "Nothing would be decommissioned: the last nodes would never start again, and would stay in the ring with their share of the data.")
                        .remedy("Keep size at " + minimum
                                + " or more. Start the datacenter, wait until it is ready, and lower the size then.")
                        .about(kept.name(), "stopped", old.size(), now.size()));
            }
        }
    }
}
