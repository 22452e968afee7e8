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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

final class OneWay implements Rule.OnWrite<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.one-way", Action.WARN)
            .when("""
                    An update that no rule refuses grows a kept datacenter's volumes, appends racks to it, or gives its
                    `serverVersion` a higher major or minor number. There is one warning for each of the three.
                    """)
            .notWhen("""
                    Only the patch number or `size` rises. A datacenter is added. Its CassandraDatacenter already has the
                    new value, or it holds no data yet.
                    """)
            .reason("Going back would be refused.")
            .remedy("Undo it only with a new datacenter.")
            .background("""
                    A `git revert` of such an edit meets `k8ssandra.storage-change`, `k8ssandra.racks-immutable` or
                    `k8ssandra.server-upgrade-path`.
                    """)
            .shown("On the operator, for a volume.")
            .evidence(Sources.cassOperatorWebhook("ValidateDatacenterFieldChanges"))
            .build();

    private static final List<Function<Kept, Optional<Finding>>> STEPS =
            List.of(OneWay::growth, OneWay::newRacks, OneWay::upgrade);

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        List<Kept> datacenters = Kept.in(edit);
        for (Function<Kept, Optional<Finding>> step : STEPS) {
            // Listed, so that all are asked for in one round.
            List<Finding> taken = new ArrayList<>();
            for (Kept kept : datacenters) {
                Optional<Finding> finding = step.apply(kept);
                if (finding.isPresent() && isStillToCome(step, kept, edit.inventory())) {
                    taken.add(finding.get());
                }
            }
            if (!taken.isEmpty()) {
                findings.add(taken.get(0).yieldsTo(Finding.ANY_REFUSAL));
            }
        }
    }

    private static boolean isStillToCome(Function<Kept, Optional<Finding>> step, Kept kept, Inventory inventory) {
        return inventory
                .ifAnswered(() -> Running.of(kept.before(), inventory))
                .map(running -> running.mayHoldData()
                        && running.object()
                                .map(object -> step.apply(kept.against(object)).isPresent())
                                .orElse(true))
                .orElse(true);
    }

    private static Optional<Finding> growth(Kept kept) {
        Node now = kept.after().claim().size();
        return now.exceeds(kept.before().claim().size()) && kept.after().allowsGrowth()
                ? Optional.of(
                        Finding.at(now, "grows the volumes to " + now.show()).about("size", now))
                : Optional.empty();
    }

    private static Optional<Finding> newRacks(Kept kept) {
        int count = kept.after().racks().count();
        return kept.appendsRacks()
                ? Optional.of(Finding.at(
                                kept.field("racks"),
                                "appends "
                                        + Text.count(
                                                count - kept.before().racks().count(), "rack"))
                        .about("racks", count))
                : Optional.empty();
    }

    private static Optional<Finding> upgrade(Kept kept) {
        ServerVersion now = kept.after().version();
        return kept.before()
                .version()
                .usable()
                .filter(old -> now.usable().filter(old::hasLowerSeriesThan).isPresent())
                .map(old -> Finding.at(
                                now.field(),
                                "upgrades from %s to %s"
                                        .formatted(
                                                kept.before().version().field().show(),
                                                now.field().show()))
                        .remedy("Keep a backup that the old version made.")
                        .about("version", now.field()));
    }
}
