package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;

final class RacksImmutable implements RunningRule {
    static final String ID = "k8ssandra.racks-immutable";

    private static final RuleInfo INFO = RuleInfo.of(ID, Action.DENY)
            .when("""
                    An update renames, removes, reorders or inserts effective racks of a kept datacenter, so that the new
                    names do not begin with the old ones (case matters). Or it gives an existing rack another `zone`, or
                    its first. Naming the racks of a datacenter that had none renames its rack `default`, and a new rack
                    in `spec.cassandra.racks` lands before a datacenter's own.
                    """)
            .notWhen("""
                    Racks are appended (see `k8ssandra.size-unworkable`). No racks become `[{name: default}]`, or the
                    reverse. A `zone` is cleared. `nodeAffinityLabels` or `affinity` change. The lists are edited, but
                    the effective racks stay the same.
                    """)
            .reason("cass-operator would refuse it, and no later edit would reach this datacenter.")
            .remedy("""
                    Keep the existing racks in their order, and add new ones after them. For other racks, add a new
                    datacenter and then remove this one.
                    """)
            .background("""
                    The edit would be stuck: upstream does not check it, and cass-operator checks only the
                    CassandraDatacenter. Without cass-operator's webhook, empty StatefulSets appear beside the old ones.
                    """)
            .shown("On the operator, with its webhook.")
            .evidence(
                    Sources.cassOperatorWebhook("ValidateDatacenterFieldChanges"),
                    Sources.cassOperator("apis/cassandra/v1beta1/cassandradatacenter_types.go (GetRacks)"),
                    "adutra/goalesce@132a388 slice.go (deepMergeSliceWithMergeKey)",
                    "k8ssandra/k8ssandra-operator#667",
                    "k8ssandra/cass-operator#188",
                    "k8ssandra/cass-operator#357")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        List<Finding> findings = new ArrayList<>(0);
        datacenter.firstDisplacedRack().ifPresent(position -> findings.add(displaced(datacenter, position)));
        datacenter.firstRezonedRack().ifPresent(rack -> findings.add(rezoned(datacenter, rack)));
        return findings;
    }

    private static Finding displaced(Kept datacenter, int position) {
        Racks old = datacenter.before().racks();
        Racks now = datacenter.after().racks();
        String rack = old.name(position);
        String summary = "%s rack %s of %s: its racks would go from %s%s to %s%s"
                .formatted(
                        now.has(rack) ? "moves" : "drops",
                        Text.quote(rack),
                        datacenter.show(),
                        old.show(),
                        old.isImplicit() ? " (as it names none)" : "",
                        now.show(),
                        mixesLevels(datacenter.after()) ? " (those of spec.cassandra.racks come first)" : "");
        return Finding.at(datacenter.field("racks"), summary).about(datacenter.name(), rack, old.show(), now.show());
    }

    private static boolean mixesLevels(Datacenter datacenter) {
        return !datacenter.cluster().isCassandraDatacenter()
                && datacenter.entry().get("racks").isSet()
                && datacenter.cluster().cassandra().get("racks").isSet();
    }

    private static Finding rezoned(Kept datacenter, String rack) {
        String old = datacenter.before().racks().zoneOf(rack);
        String now = datacenter.after().racks().zoneOf(rack);
        return Finding.at(
                        datacenter.field("racks"),
                        "the zone of rack %s in %s cannot change from %s to %s"
                                .formatted(
                                        Text.quote(rack),
                                        datacenter.show(),
                                        old.isEmpty() ? "unset" : Text.quote(old),
                                        Text.quote(now)))
                .remedy("Leave the zone as it was. For other zones, add a new datacenter and then remove this one.")
                .about(datacenter.name(), rack, "zone", old, now);
    }
}
