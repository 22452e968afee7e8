package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class PoolRemoval implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.pool-removal", Action.CONFIRM)
            .when("""
                    An update of a started Tenant removes a pool, whether or not it adds another. The token covers all the
                    pools that leave the spec.
                    """)
            .notWhen("The pool is not live, as when an addition that the operator refused is undone.")
            .reason("""
                    The operator would restart MinIO without asking whether the data was moved, and every object still in a
                    removed pool would return 404.
                    """)
            .remedy("""
                    If mc admin decommission status says Complete, confirm. Otherwise run mc admin decommission start, and
                    wait for that.
                    """)
            .background("""
                    The operator deletes the pool's StatefulSet, and MinIO starts normally without it. The claims remain, and
                    putting the pool back with the same name and shape brings the objects back. The status never shows
                    whether draining has finished. Upstream checks only that the remaining names are non-empty and unique.
                    """)
            .versions("5.x to 7.x.")
            .shown("On the operator: the loss, putting the pool back, and the remedy.")
            .evidence(
                    Sources.operator("pkg/controller/decomission.go (checkForPoolDecommission)"),
                    Sources.operator("docs/DECOMISSION.md"),
                    Sources.server("cmd/erasure-server-pool-decom.go (validate)"))
            .build();

    private static final String MAY_NEVER_HAVE_RUN =
            "The old side may never have run: it has no status, and lacks a pool name or"
                    + " spec.configuration. If it never ran, confirm. ";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        List<Pool> removed = update.removed();
        if (!removed.isEmpty()) {
            Finding finding = Finding.at(update.after().poolsField(), "removes " + Pool.describeAll(removed))
                    .about(Pool.sortedNames(update.dropped()));
            findings.add(
                    update.before().mayNeverHaveRun() ? finding.remedy(MAY_NEVER_HAVE_RUN + INFO.remedy()) : finding);
        }
    }
}
