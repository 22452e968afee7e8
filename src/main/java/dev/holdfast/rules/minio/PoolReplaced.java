package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;

final class PoolReplaced implements Transition {
    static final String ID = "minio.pool-replaced";

    private static final RuleInfo INFO = RuleInfo.of(ID, Action.DENY)
            .when("""
                    An update of a started Tenant both removes and adds a pool, as a rename does; or it puts an added pool
                    first while it keeps another.
                    """)
            .notWhen("""
                    Pools are appended; the dropped pool is not live; or the Tenant never started, when a rename is the only
                    way to correct `servers`, which the CRD freezes.
                    """)
            .reason("""
                    A new name means a new StatefulSet with empty volumes, and the old one would be deleted with its data
                    stranded.
                    """)
            .remedy("Append the new pool, decommission the old one, and remove it in a later edit.")
            .background("""
                    An empty first pool is formatted with a new deployment ID, and every server exits because the pools
                    disagree. Moving the pool to the end afterwards does not help until its drives are wiped (both
                    observed). Upstream does not check this.
                    """)
            .versions("5.x to 7.x.")
            .evidence(
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"),
                    Sources.operator("pkg/controller/decomission.go"),
                    Sources.server("cmd/erasure-server-pool.go (newErasureServerPools)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        PoolChanges pools = PoolChanges.between(before, after);
        if (pools.swapsPools()) {
            String summary =
                    "replaces %s with %s".formatted(Pool.describeAll(pools.removed()), Pool.describeAll(pools.added()));
            findings.add(Finding.at(pools.added().get(0).nameField(), summary)
                    .about("replaces", Pool.sortedNames(pools.removed()), Pool.sortedNames(pools.added())));
        } else if (pools.prependsPool()) {
            Pool first = pools.added().get(0);
            findings.add(Finding.at(first.nameField(), "puts the new %s first".formatted(first.describe()))
                    .consequence(
                            "It would get a deployment ID of its own, and every server would exit until its drives are wiped.")
                    .remedy("Add it at the end of spec.pools.")
                    .about("prepends", first.name()));
        }
    }
}
