package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

final class StorageChange implements Rule.OnUpdate<Cluster> {
    private static final String ALLOW_GROWTH = "cassandra.datastax.com/allow-storage-changes";
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.storage-change", Action.DENY)
            .when("""
                    An update changes the effective `storageConfig.cassandraDataVolumeClaimSpec` of a kept datacenter:

                    - `resources.requests.storage` shrinks.
                    - It grows, and the effective annotation `cassandra.datastax.com/allow-storage-changes` is not
                      exactly `"true"`.
                    - Anything outside `resources.requests` differs, such as `storageClassName`, `accessModes` (order
                      matters), `volumeMode`, `volumeAttributesClassName`, `selector` or `resources.limits`. Unset differs
                      from every value, even from `volumeMode: Filesystem` and the name of the default class.

                    Quantities compare by value: `1024Gi` is `1Ti`, and `10G` is less than `10Gi`.
                    """)
            .notWhen("""
                    Values only move between `spec.cassandra` and the datacenter, or every kept datacenter overrides the
                    one that changes. The annotation arrives in the same edit as the growth. The old claim had no size
                    or no access modes, so it never ran. The new claim has no size, which `k8ssandra.spec-unusable` reports.
                    """)
            .reason("cass-operator would refuse it, and no later edit would reach this datacenter.")
            .remedy("Keep the old value. For other storage, add a new datacenter that has it and then remove this one.")
            .background("""
                    The edit would be stuck: upstream does not check it, and cass-operator checks only the
                    CassandraDatacenter. With the annotation, cass-operator expands the claims if their StorageClass
                    allows it, which Holdfast does not check.
                    """)
            .versions("All. Growth works from v1.18 (cass-operator v1.22).")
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
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        boolean sameInherited = Claim.fieldIn(before.cassandra()).sameAs(Claim.fieldIn(after.cassandra()));
        for (Kept datacenter : Kept.between(before, after)) {
            Claim old = datacenter.before().claim();
            Claim now = datacenter.after().claim();
            boolean untouched = sameInherited && old.own().sameAs(now.own());
            if (!untouched
                    && old.size().isSet()
                    && old.accessModes().isSet()
                    && now.size().isSet()) {
                resize(datacenter, old.size(), now.size()).ifPresent(findings::add);
                checkFixedSettings(datacenter, old, now, findings);
            }
        }
    }

    private static Optional<Finding> resize(Kept datacenter, Node old, Node now) {
        Optional<BigDecimal> from = old.quantity();
        Optional<BigDecimal> to = now.quantity();
        if (from.isEmpty() || to.isEmpty() || from.equals(to)) {
            return Optional.empty();
        }
        boolean grows = to.get().compareTo(from.get()) > 0;
        if (grows && datacenter.after().annotation(ALLOW_GROWTH).equals("true")) {
            return Optional.empty();
        }
        String sizes = "the volumes of %s from %s to %s".formatted(datacenter.show(), old.show(), now.show());
        Finding finding = grows
                ? Finding.at(now, "grows " + sizes + whyNotAllowed(datacenter.after()))
                        .remedy(
                                "Put %s: \"true\" in spec.cassandra.metadata.annotations, in this same edit. The StorageClass must allow expansion."
                                        .formatted(ALLOW_GROWTH))
                : Finding.at(now, "cannot shrink " + sizes);
        return Optional.of(finding.about(
                datacenter.name(), "size", from.get().toPlainString(), to.get().toPlainString()));
    }

    private static String whyNotAllowed(Datacenter datacenter) {
        if (!datacenter
                .entry()
                .get("metadata", "annotations", ALLOW_GROWTH)
                .text()
                .equals("true")) {
            return " without the annotation that allows it";
        }
        return datacenter.annotation(ALLOW_GROWTH).isEmpty()
                ? ", but the operator discards its annotation that allows it, as spec.externalDatacenters is set"
                : ", but its annotation that allows it is overridden by %s in spec.cassandra.metadata.annotations"
                        .formatted(Text.quote(datacenter.annotation(ALLOW_GROWTH)));
    }

    private static void checkFixedSettings(Kept datacenter, Claim oldClaim, Claim newClaim, Findings findings) {
        Node old = oldClaim.comparableSettings();
        Node now = newClaim.comparableSettings();
        if (old.sameAs(now)) {
            return;
        }
        Node oldWritten = oldClaim.fixedSettings();
        Node newWritten = newClaim.fixedSettings();
        Set<String> keys = new TreeSet<>(old.fields().keySet());
        keys.addAll(now.fields().keySet());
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
