package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

final class ClaimTemplateIgnored implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.claim-template-ignored", Action.CONFIRM)
            .when("""
                    An update of a started Tenant changes a kept pool's `volumeClaimTemplate.spec` in one of these ways:

                    - `resources.requests.storage` falls.
                    - `storageClassName` differs. Absent and `""` are different.
                    - `accessModes` differs as a set. Empty means `[ReadWriteOnce]`.
                    - `volumeMode` differs. Absent means `Filesystem`.
                    - `selector` differs.
                    """)
            .notWhen("The size grows or is respelled (`1Ti`, `1024Gi`), or an added pool has another class or size.")
            .reason("The existing claims and the StatefulSet would keep the old value, and no error would be shown.")
            .remedy("""
                    Append a pool with the wanted storage, and decommission the old one. Confirm to undo an edit that never
                    took effect, or before replacing the StatefulSet by hand.
                    """)
            .background("""
                    Growth is applied to the claims from 6.0.0 on, and is retried for ever if the class cannot expand; 5.x
                    ignores it. Upstream does not check this.
                    """)
            .evidence(
                    "minio/operator#2439",
                    "minio/operator#2196",
                    Sources.operator("pkg/controller/pvc.go (ExpandPVCs)"),
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"))
            .build();

    /** A field of the claim's spec, and the one spelling of its effective value. */
    private record Fixed(String key, Function<Node, String> effective) {}

    private static final List<Fixed> FIXED_FIELDS = List.of(
            new Fixed("storageClassName", name -> name.isAbsent() ? "" : name.canonical()),
            new Fixed("accessModes", ClaimTemplateIgnored::accessModes),
            new Fixed("volumeMode", mode -> mode.textOr("Filesystem")),
            new Fixed("selector", ClaimTemplateIgnored::selector));

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        for (PoolChanges.Kept kept : PoolChanges.between(before, after).kept()) {
            if (!kept.before().claimSpec().sameAs(kept.after().claimSpec())) {
                checkSize(kept, findings);
                FIXED_FIELDS.forEach(field -> checkFixed(kept, field, findings));
            }
        }
    }

    private static void checkSize(PoolChanges.Kept kept, Findings findings) {
        Node before = kept.before().storage();
        Node after = kept.after().storage();
        Optional<BigDecimal> from = before.quantity();
        Optional<BigDecimal> to = after.quantity();
        if (from.isPresent() && to.isPresent() && to.get().compareTo(from.get()) < 0) {
            findings.add(finding("shrinks", before, after, kept.after())
                    .about("storage", kept.after().name(), from.get(), to.get()));
        }
    }

    private static void checkFixed(PoolChanges.Kept kept, Fixed field, Findings findings) {
        Node before = kept.before().claimSpec().get(field.key());
        Node after = kept.after().claimSpec().get(field.key());
        String from = field.effective().apply(before);
        String to = field.effective().apply(after);
        if (!from.equals(to)) {
            findings.add(finding("changes", before, after, kept.after())
                    .about(field.key(), kept.after().name(), from, to));
        }
    }

    private static Finding finding(String verb, Node before, Node after, Pool pool) {
        return Finding.at(
                after, "%s from %s to %s in %s".formatted(verb, before.show(), after.show(), pool.describe()));
    }

    private static String accessModes(Node modes) {
        return modes.isSet()
                ? modes.items().stream().map(Node::text).distinct().sorted().collect(Collectors.joining(","))
                : Pool.DEFAULT_ACCESS_MODE;
    }

    /** Spells an empty list or map like an absent one, at each level at which a selector has them. */
    private static String selector(Node selector) {
        Node labels = selector.get("matchLabels");
        List<List<String>> expressions = selector.get("matchExpressions").items().stream()
                .map(expression -> List.of(
                        expression.get("key").text(),
                        expression.get("operator").text(),
                        expression.get("values").isSet()
                                ? expression.get("values").canonical()
                                : ""))
                .toList();
        return (labels.isSet() ? labels.canonical() : "") + expressions;
    }
}
