package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class SizeUnworkable implements RunningRule, Rule.OnState<Cluster> {
    static final RuleInfo INFO = RuleInfo.of("k8ssandra.size-unworkable", Action.DENY)
            .when("""
                    - A datacenter's `size` is below the number of its effective racks.
                    - An update appends racks to a kept datacenter, and its `size` grows by less than the old nodes per
                      rack (rounded down) for each new rack, or not at all. 9 nodes in 2 racks need 13 for a third.
                    - A kept datacenter is `stopped` before or after an update, and its `size` falls below its number of
                      nodes in the status. With no nodes there, any fall counts.
                    """)
            .notWhen("""
                    The datacenter already had fewer nodes than racks, and gets no new rack. `size` is no multiple of the
                    number of racks. `k8ssandra.racks-immutable` denies the change to that datacenter's racks.
                    """)
            .reason("cass-operator needs a node in every rack, and would fail each time it works on this datacenter.")
            .remedy("Raise size in the same edit. Racks cannot be removed, so their number is the smallest size.")
            .background("""
                    Too few nodes for the racks pass both operators' webhooks. Too little growth for new racks would be
                    stuck, as cass-operator checks it only on the CassandraDatacenter. A stopped datacenter that shrinks
                    decommissions nothing.
                    """)
            .shown("On the operator: all cases, and their remedies.")
            .evidence(
                    Sources.cassOperator("pkg/reconciliation/reconcile_racks.go (CalculateRackInformation)"),
                    Sources.cassOperatorWebhook("ValidateDatacenterFieldChanges"),
                    "k8ssandra/cass-operator#357")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean precedesSchema(Edit<Cluster> edit) {
        return edit.after().datacenters().stream().anyMatch(SizeUnworkable::hasNoNode);
    }

    /** Too little growth for new racks. */
    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Datacenter old = datacenter.before();
        Datacenter now = datacenter.after();
        int appended = now.racks().count() - old.racks().count();
        long minimum =
                old.size() + Math.max(1, appended * (old.size() / old.racks().count()));
        if (!datacenter.appendsRacks() || !now.hasSize() || now.size() >= minimum) {
            return List.of();
        }
        String summary = "%s gains %s, so its size must grow from %s to at least %s, not %s"
                .formatted(datacenter.show(), Text.count(appended, "rack"), old.size(), minimum, now.size());
        return List.of(Finding.at(now.sizeField(), summary)
                .consequence("cass-operator would refuse it, and no later edit would reach this datacenter.")
                .remedy("Set size to at least " + minimum + " in this same edit.")
                .about(
                        datacenter.name(),
                        old.size(),
                        now.size(),
                        old.racks().count(),
                        now.racks().count())
                .yieldsTo(datacenter.firstRezonedRack().isPresent() ? RacksImmutable.ID : ""));
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : cluster.datacenters()) {
            // Where new racks need more growth too, that minimum is the higher, so it alone is given.
            if (hasEmptyRack(datacenter)
                    && Edits.former(edit, datacenter)
                            .filter(SizeUnworkable::hasEmptyRack)
                            .isEmpty()
                    && !refusesChangeOf(datacenter, edit)) {
                int racks = datacenter.racks().count();
                findings.add(Finding.at(
                                datacenter.sizeField(),
                                "%s has %s for %s"
                                        .formatted(
                                                datacenter.show(),
                                                Text.count(datacenter.size(), "node"),
                                                Text.count(racks, "rack")))
                        .remedy("Set size to at least %s. %s"
                                .formatted(
                                        racks,
                                        hasNoNode(datacenter)
                                                ? "To run no nodes, keep the size and set stopped: true."
                                                : "Racks cannot be removed once the datacenter exists."))
                        .about(datacenter.name(), datacenter.size(), racks));
            }
        }
    }

    private static boolean hasNoNode(Datacenter datacenter) {
        return datacenter.hasSize() && datacenter.size() < 1;
    }

    private static boolean hasEmptyRack(Datacenter datacenter) {
        return datacenter.hasSize() && datacenter.size() < datacenter.racks().count();
    }
}
