package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class SizeUnworkable implements Rule.OnState<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.size-unworkable", Action.DENY)
            .when("""
                    A datacenter's `size` is below the number of its effective racks. Or an update appends racks to a
                    kept datacenter, and its `size` grows by less than the old nodes per rack (rounded down) for each
                    new rack, or not at all. For example, 9 nodes in 2 racks need 13 for a third rack.
                    """)
            .notWhen("""
                    The datacenter already had fewer nodes than racks, and gets no new rack. `size` is no multiple of the
                    number of racks. `k8ssandra.racks-immutable` denies the change to that datacenter's racks.
                    """)
            .reason("cass-operator needs a node in every rack, and would fail each time it works on this datacenter.")
            .remedy("Raise size in the same edit. Racks cannot be removed, so their number is the smallest size.")
            .background("""
                    Too few nodes for the racks pass both operators' webhooks. Too little growth for new racks would be
                    stuck, as cass-operator checks it only on the CassandraDatacenter.
                    """)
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
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        Optional<RackChanges> changes = edit.before().map(before -> new RackChanges(before, cluster));
        for (Datacenter datacenter : cluster.datacenters()) {
            Optional<Kept> kept = Edits.kept(edit, datacenter);
            Optional<Finding> growth =
                    kept.filter(pair -> changes.orElseThrow().appends(pair)).flatMap(SizeUnworkable::tooLittleGrowth);
            if (growth.isPresent()
                    && changes.orElseThrow().firstRezoned(kept.orElseThrow()).isPresent()) {
                // Only here is the other rule's denial about this very datacenter.
                findings.add(tooFewNodes(datacenter, kept).orElse(growth.get().yieldsTo(RacksImmutable.ID)));
            } else {
                // Where both faults apply, the minimum for the new racks is the higher, so it alone is given.
                growth.or(() -> tooFewNodes(datacenter, kept)).ifPresent(findings::add);
            }
        }
    }

    private static Optional<Finding> tooFewNodes(Datacenter datacenter, Optional<Kept> kept) {
        if (!hasEmptyRack(datacenter)
                || kept.filter(pair -> hasEmptyRack(pair.before())).isPresent()) {
            return Optional.empty();
        }
        int racks = datacenter.racks().count();
        return Optional.of(Finding.at(
                        datacenter.sizeField(),
                        "%s has %s for %s"
                                .formatted(
                                        datacenter.show(),
                                        Text.count(datacenter.size(), "node"),
                                        Text.count(racks, "rack")))
                .remedy("Set size to at least " + racks + ". Racks cannot be removed once the datacenter exists.")
                .about(datacenter.name(), datacenter.size(), racks));
    }

    private static boolean hasEmptyRack(Datacenter datacenter) {
        return datacenter.hasSize() && datacenter.size() < datacenter.racks().count();
    }

    private static Optional<Finding> tooLittleGrowth(Kept datacenter) {
        Datacenter old = datacenter.before();
        Datacenter now = datacenter.after();
        int appended = now.racks().count() - old.racks().count();
        long minimum =
                old.size() + Math.max(1, appended * (old.size() / old.racks().count()));
        if (!now.hasSize() || now.size() >= minimum) {
            return Optional.empty();
        }
        String summary = "%s gains %s, so its size must grow from %s to at least %s, not %s"
                .formatted(datacenter.show(), Text.count(appended, "rack"), old.size(), minimum, now.size());
        return Optional.of(Finding.at(now.sizeField(), summary)
                .consequence("cass-operator would refuse it, and no later edit would reach this datacenter.")
                .remedy("Set size to at least " + minimum + " in this same edit.")
                .about(
                        datacenter.name(),
                        old.size(),
                        now.size(),
                        old.racks().count(),
                        now.racks().count()));
    }
}
