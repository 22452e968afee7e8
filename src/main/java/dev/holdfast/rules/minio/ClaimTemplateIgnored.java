package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class ClaimTemplateIgnored implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.claim-template-ignored", Action.CONFIRM)
            .when("""
                    An update of a started Tenant changes a kept pool's `volumeClaimTemplate.spec` in one of these ways:
                    - `resources.requests.storage` falls.
                    - `storageClassName` differs. Absent and `""` are different.
                    - `accessModes` differs as a set. Empty means `[ReadWriteOnce]`.
                    - `volumeMode` differs. Absent means `Filesystem`.
                    - `selector` or `volumeName` differs.
                    """)
            .notWhen("""
                    The size grows or is respelled (`1Ti`, `1024Gi`), or an added pool has another class or size. Nor when
                    the field goes back to what is in use: the value of the pool's first claim or, for any field but the
                    size, of the first claim template of its StatefulSet.
                    """)
            .reason("The existing claims and the StatefulSet would keep the old value, and no error would be shown.")
            .remedy("""
                    Append a pool with the wanted storage, and decommission the old one. Confirm before you replace the
                    StatefulSet by hand.
                    """)
            .background("""
                    Growth is applied to the claims from 6.0.0 on, and is retried for ever if the class cannot expand; 5.x
                    ignores it. Upstream does not check this.
                    """)
            .shown("On the operator: the size, the class and `volumeName`. Going back ended the retries.")
            .evidence(
                    "minio/operator#2439",
                    "minio/operator#2196",
                    Sources.operator("pkg/controller/pvc.go (ExpandPVCs)"),
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"))
            .build();

    private static final List<String> FIXED_FIELDS =
            List.of("storageClassName", "accessModes", "volumeMode", "selector", "volumeName");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        for (Update.Pair pair : update.paired()) {
            if (!pair.before()
                    .claimSpec()
                    .node()
                    .sameAs(pair.after().claimSpec().node())) {
                checkSize(update, pair, findings);
                FIXED_FIELDS.forEach(key -> checkFixed(update, pair, key, findings));
            }
        }
    }

    private static void checkSize(Update update, Update.Pair pair, Findings findings) {
        Pool pool = pair.after();
        Node before = pair.before().claimSpec().size();
        Node after = pool.claimSpec().size();
        if (before.exceeds(after)
                && update.isKept(pair)
                && !after.quantity()
                        .equals(update.deployed()
                                .firstClaim(pool)
                                .flatMap(claim -> claim.spec().size().quantity()))) {
            findings.add(finding("shrinks", before, after, pool)
                    .about(
                            "storage",
                            pool.name(),
                            before.quantity().orElseThrow(),
                            after.quantity().orElseThrow()));
        }
    }

    private static void checkFixed(Update update, Update.Pair pair, String key, Findings findings) {
        Pool pool = pair.after();
        ClaimSpec before = pair.before().claimSpec();
        String from = before.effective(key);
        String to = pool.claimSpec().effective(key);
        if (!from.equals(to)
                && update.isKept(pair)
                && update.deployed()
                        .claimSpecsInUse(pool)
                        .noneMatch(spec -> spec.effective(key).equals(to))) {
            findings.add(finding(
                            "changes",
                            before.node().get(key),
                            pool.claimSpec().node().get(key),
                            pool)
                    .about(key, pool.name(), from, to));
        }
    }

    private static Finding finding(String verb, Node before, Node after, Pool pool) {
        return Finding.at(
                after, "%s from %s to %s in %s".formatted(verb, before.show(), after.show(), pool.describe()));
    }
}
