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

final class SoftAntiAffinity implements RunningRule, Rule.OnState<Cluster> {
    private static final String FLAG = "softPodAntiAffinity";

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.soft-anti-affinity", Action.DENY)
            .when("""
                    An update changes the effective `softPodAntiAffinity` of a kept datacenter, where unset is false. Or
                    it is true, and `cpu` or `memory` is unset or zero in the effective `resources.requests` or
                    `resources.limits`.
                    """)
            .notWhen("""
                    The four quantities are split between `spec.cassandra` and the datacenter, or the datacenter already
                    lacked one. The flag may change if the effective annotation
                    `cassandra.datastax.com/bypass-webhook-validations` is `"true"`; only `k8ssandra.storage-change` honours it too.
                    """)
            .reason("cass-operator would refuse it, and no later edit would reach this datacenter.")
            .remedy(
                    "Keep the value that the datacenter was created with, or add a new datacenter and then remove this one.")
            .background("""
                    A change of the flag would be stuck. Without all four quantities, cass-operator neither creates nor
                    updates the CassandraDatacenter. Upstream checks only that a datacenter which sets the flag itself
                    has some `resources` of its own.
                    """)
            .shown("On the operator: both cases, and the annotation.")
            .versions("All that have the field. The annotation works from cass-operator v1.31.")
            .evidence(
                    Sources.operatorWebhook("validateK8ssandraCluster"),
                    Sources.cassOperatorWebhook("ValidateSingleDatacenter, ValidateDatacenterFieldChanges"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        boolean now = datacenter.after().hasSoftAntiAffinity();
        if (now == datacenter.before().hasSoftAntiAffinity()
                || datacenter.after().bypassesValidation()) {
            return List.of();
        }
        return List.of(Finding.at(
                        datacenter.field(FLAG),
                        "cannot change from %s to %s for %s".formatted(!now, now, datacenter.show()))
                .about(datacenter.name(), now));
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : cluster.datacenters()) {
            List<String> missing = datacenter.hasSoftAntiAffinity() ? missingQuantities(datacenter) : List.of();
            if (!missing.isEmpty() && !refusesChangeOf(datacenter, edit)) {
                findings.add(Finding.at(
                                datacenter.field(Edits.former(edit, datacenter), "resources"),
                                "%s has softPodAntiAffinity, but no %s"
                                        .formatted(datacenter.show(), Text.list(missing)))
                        .consequence("cass-operator would refuse to create or update the datacenter.")
                        .remedy("Set cpu and memory above zero, in both resources.requests and resources.limits.")
                        .about(datacenter.name(), "resources"));
            }
        }
    }

    private static List<String> missingQuantities(Datacenter datacenter) {
        List<String> missing = new ArrayList<>();
        for (String bound : List.of("requests", "limits")) {
            for (String resource : List.of("cpu", "memory")) {
                Node amount = datacenter.effective("resources", bound, resource);
                if (!amount.isSet()
                        || amount.quantity()
                                .filter(value -> value.signum() == 0)
                                .isPresent()) {
                    missing.add(bound + "." + resource);
                }
            }
        }
        return missing;
    }
}
