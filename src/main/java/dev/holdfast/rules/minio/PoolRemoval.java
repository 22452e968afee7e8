package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;

final class PoolRemoval implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.pool-removal", Action.CONFIRM)
            .when("An update of a started Tenant removes a pool and adds none.")
            .notWhen("The pool is not live, as when an addition that the operator refused is undone.")
            .reason("""
                    The operator would restart MinIO without asking whether the data was moved, and every object still in a
                    removed pool would return 404.
                    """)
            .remedy("""
                    Run mc admin decommission start, wait until mc admin decommission status says Complete, then remove the
                    pool and confirm.
                    """)
            .background("""
                    The operator deletes the pool's StatefulSet, and MinIO starts normally without it (observed). The claims
                    remain: putting the pool back with the same name and shape brought the objects back (observed). The
                    status never shows whether draining has finished. Upstream checks only that the remaining names are
                    non-empty and unique.
                    """)
            .versions("5.x to 7.x.")
            .evidence(
                    Sources.operator("pkg/controller/decomission.go (checkForPoolDecommission)"),
                    Sources.operator("docs/DECOMISSION.md"),
                    Sources.server("cmd/erasure-server-pool-decom.go (validate)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        PoolChanges pools = PoolChanges.between(before, after);
        if (!pools.removed().isEmpty() && pools.added().isEmpty()) {
            findings.add(Finding.at(after.poolsField(), "removes " + Pool.describeAll(pools.removed()))
                    .about(Pool.sortedNames(pools.removed())));
        }
    }
}
