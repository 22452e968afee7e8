package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

final class ExtraClaimsChanged implements Rule.OnWrite<Cluster> {
    private static final String[] ADDITIONAL = {Claim.STORAGE_CONFIG, "additionalVolumes"};
    private static final String[] EXTRA = {"extraVolumes", "pvcs"};

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.extra-claims-changed", Action.WARN)
            .when("""
                    An update changes the names, or the order, of a kept datacenter's extra claims. They are the entries
                    with a `pvcSpec` in the effective `storageConfig.additionalVolumes`, then in `extraVolumes.pvcs`, whose
                    two levels merge by name as racks do.
                    """)
            .notWhen("An entry moves between the levels or the two lists, and the names stay in their order.")
            .reason("The rollout would stop, with no status.error.")
            .remedy("Then delete the pods one at a time, lowest ordinal first.")
            .background("""
                    That remedy serves for an addition. After a removal, delete each StatefulSet with `--cascade=orphan`.
                    Upstream does not check this.
                    """)
            .shown("On the operator: an addition and a removal, with their remedies.")
            .evidence(Sources.cassOperator("pkg/reconciliation/reconcile_racks.go (CheckVolumeClaimSizes)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        boolean sameInherited = edit.before()
                .filter(before -> hasSameLists(before.cassandra(), edit.after().cassandra()))
                .isPresent();
        Set<FieldPath> reported = new HashSet<>();
        for (Kept kept : Kept.in(edit)) {
            if (!(sameInherited
                    && hasSameLists(kept.before().entry(), kept.after().entry()))) {
                // Datacenters that inherit one change share a warning.
                change(kept).filter(finding -> reported.add(finding.field())).ifPresent(findings::add);
            }
        }
    }

    private static Optional<Finding> change(Kept kept) {
        List<String> old = names(kept.before());
        List<String> now = names(kept.after());
        if (old.equals(now)) {
            return Optional.empty();
        }
        Node field = kept.field(additional(kept.before()).equals(additional(kept.after())) ? EXTRA : ADDITIONAL);
        List<String> added = without(now, old);
        List<String> removed = without(old, now);
        Finding finding = removed.isEmpty() && !added.isEmpty()
                ? Finding.at(field, "adds claim " + Text.quoteAll(added))
                : Finding.at(
                                field,
                                removed.isEmpty() ? "reorders the claims" : "removes claim " + Text.quoteAll(removed))
                        .remedy("Then delete each StatefulSet with --cascade=orphan.");
        return Optional.of(finding.about(kept.name(), old, now));
    }

    private static boolean hasSameLists(Node old, Node now) {
        return old.get(ADDITIONAL).sameAs(now.get(ADDITIONAL)) && old.get(EXTRA).sameAs(now.get(EXTRA));
    }

    private static List<String> names(Datacenter datacenter) {
        return Stream.concat(
                        additional(datacenter).stream(), datacenter.mergedByName(EXTRA, "pvcSpec").keySet().stream())
                .toList();
    }

    private static List<String> additional(Datacenter datacenter) {
        return datacenter.effective(ADDITIONAL).items().stream()
                .filter(volume -> !volume.get("pvcSpec").isAbsent())
                .map(volume -> volume.get("name").text())
                .toList();
    }

    private static List<String> without(List<String> names, List<String> others) {
        return names.stream()
                .filter(Predicate.not(new HashSet<>(others)::contains))
                .toList();
    }
}
