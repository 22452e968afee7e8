package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

final class StorageChange implements RunningRule {

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.storage-change", Action.DENY)
            .when("""
                    An update changes the effective `storageConfig.cassandraDataVolumeClaimSpec` of a kept datacenter:

                    - `resources.requests.storage` shrinks.
                    - It grows, and the effective annotation `cassandra.datastax.com/allow-storage-changes` is not
                      exactly `"true"`.
                    - It grows with that annotation, the datacenter has no `k8sContext`, and the StorageClass that the
                      claim names exists and lacks `allowVolumeExpansion: true`.
                    - Anything outside `resources.requests` differs, such as `storageClassName`, `accessModes` (order
                      matters), `volumeMode`, `volumeAttributesClassName`, `selector` or `resources.limits`. Unset differs
                      from every value, even from `volumeMode: Filesystem` and the name of the default class.

                    Quantities compare by value: `1024Gi` is `1Ti`, and `10G` is less than `10Gi`.
                    """)
            .notWhen("""
                    Values only move between `spec.cassandra` and the datacenter, or every kept datacenter overrides the
                    one that changes. The annotation arrives in the same edit as the growth. The old claim had no size
                    or no access modes, so it never ran. The new claim has no size, which `k8ssandra.spec-unusable` reports.
                    The first and the last case pass if the effective annotation
                    `cassandra.datastax.com/bypass-webhook-validations` is `"true"`.
                    """)
            .reason("cass-operator would refuse it, and no later edit would reach this datacenter.")
            .remedy("Keep the old value. For other storage, add a new datacenter that has it and then remove this one.")
            .background("""
                    The edit would be stuck: upstream does not check it, and cass-operator checks only the
                    CassandraDatacenter. With the annotation, cass-operator expands the claims. If their class cannot, it
                    stops at that step with no `status.error`, and its webhook refuses the way back.
                    """)
            .shown("On the operator: all cases, and each way back.")
            .versions("All. Growth works from v1.18 (cass-operator v1.22), and the bypass from cass-operator v1.31.")
            .evidence(
                    Sources.cassOperatorWebhook("ValidateDatacenterFieldChanges"),
                    Sources.cassOperator("pkg/reconciliation/reconcile_racks.go (CheckVolumeClaimSizes)"),
                    "k8ssandra/cass-operator#263",
                    "k8ssandra/cass-operator#596",
                    "k8ssandra/cass-operator#854",
                    "k8ssandra/k8ssandra-operator#1687")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Claim old = datacenter.before().claim();
        Claim now = datacenter.after().claim();
        boolean untouched = old.own().sameAs(now.own())
                && datacenter
                        .after()
                        .cluster()
                        .hasSameClaimAs(datacenter.before().cluster());
        if (untouched
                || !old.size().isSet()
                || !old.accessModes().isSet()
                || !now.size().isSet()) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        resize(datacenter, old.size(), now.size(), inventory)
                .ifPresent(finding ->
                        findings.add(finding.about(datacenter.name(), "size", bytes(old.size()), bytes(now.size()))));
        if (!datacenter.after().bypassesValidation()) {
            checkFixedSettings(datacenter, old, now, findings::add);
        }
        return findings;
    }

    private static Optional<Finding> resize(Kept datacenter, Node old, Node now, Inventory inventory) {
        Datacenter after = datacenter.after();
        String sizes = "the volumes of %s from %s to %s".formatted(datacenter.show(), old.show(), now.show());
        String annotations =
                (after.cluster().isCassandraDatacenter() ? "" : "spec.cassandra.") + "metadata.annotations";
        if (old.exceeds(now) && !after.bypassesValidation()) {
            return Optional.of(Finding.at(now, "cannot shrink " + sizes)
                    .remedy(
                            "%s To take back a growth that failed, put %s: \"true\" in %s with the old size, and remove it afterwards."
                                    .formatted(INFO.remedy(), Datacenter.BYPASS, annotations)));
        }
        if (!now.exceeds(old)) {
            return Optional.empty();
        }
        if (!after.allowsGrowth()) {
            return Optional.of(Finding.at(now, "grows " + sizes + whyNotAllowed(after))
                    .remedy(
                            "Check that the StorageClass has allowVolumeExpansion: true, then put %s: \"true\" in %s, in this same edit."
                                    .formatted(Datacenter.ALLOW_GROWTH, annotations)));
        }
        return rigidClassOf(after, inventory)
                .map(
                        rigid -> Finding.at(
                                        now,
                                        "grows %s, but StorageClass %s cannot expand them"
                                                .formatted(sizes, Text.quote(rigid.name())))
                                .consequence(
                                        "cass-operator would stop at that step with no status.error. No later edit would reach the pods, and its webhook would refuse the way back.")
                                .remedy(
                                        "Keep the size, and add a new datacenter with larger volumes. Or, if the driver can expand volumes, first set allowVolumeExpansion: true on the class."));
    }

    private static Optional<Resource> rigidClassOf(Datacenter datacenter, Inventory inventory) {
        String name = datacenter.claim().storageClassName().text();
        return datacenter.place().context().isEmpty()
                ? inventory
                        .get(ResourceType.STORAGE_CLASS, "", name)
                        .filter(found ->
                                !found.root().get("allowVolumeExpansion").isTrue())
                : Optional.empty();
    }

    private static String bytes(Node size) {
        return size.quantity().orElseThrow().toPlainString();
    }

    private static String whyNotAllowed(Datacenter datacenter) {
        if (!datacenter
                .entry()
                .get("metadata", "annotations", Datacenter.ALLOW_GROWTH)
                .text()
                .equals("true")) {
            return " without the annotation that allows it";
        }
        return datacenter.annotation(Datacenter.ALLOW_GROWTH).isEmpty()
                ? ", but the operator discards its annotation that allows it, as spec.externalDatacenters is set"
                : ", but its annotation that allows it is overridden by %s in spec.cassandra.metadata.annotations"
                        .formatted(Text.quote(datacenter.annotation(Datacenter.ALLOW_GROWTH)));
    }

    private static void checkFixedSettings(Kept datacenter, Claim oldClaim, Claim newClaim, Findings findings) {
        Node old = oldClaim.comparableSettings();
        Node now = newClaim.comparableSettings();
        if (old.sameAs(now)) {
            return;
        }
        Node oldWritten = oldClaim.fixedSettings();
        Node newWritten = newClaim.fixedSettings();
        Set<String> keys = new TreeSet<>(old.keys());
        keys.addAll(now.keys());
        for (String key : keys) {
            if (!old.get(key).sameAs(now.get(key))) {
                findings.add(Finding.at(
                                datacenter.field(Claim.STORAGE_CONFIG, Claim.KEY, key),
                                "cannot change from %s to %s for %s"
                                        .formatted(
                                                oldWritten.get(key).show(),
                                                newWritten.get(key).show(),
                                                datacenter.show()))
                        .about(datacenter.name(), key, old.get(key), now.get(key)));
            }
        }
    }
}
