package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class PoolReplaced implements Transition {
    static final String ID = "minio.pool-replaced";

    private static final RuleInfo INFO = RuleInfo.of(ID, Action.DENY)
            .when("""
                    An update of a started Tenant both removes and adds a pool, as a rename does; or it puts an added pool
                    first while it keeps another. A pool that is put back does not count as added.
                    """)
            .notWhen("""
                    Pools are appended; the dropped pool is not live; or the Tenant never started, when a rename is the only
                    way to correct `servers`, which the CRD freezes. Nor when the old Tenant has no status, and has a nameless
                    pool or no `spec.configuration.name`: it may never have run, and `minio.pool-removal` says so.
                    """)
            .reason("""
                    A new name means a new StatefulSet with empty volumes, and the old one would be deleted with its data
                    stranded.
                    """)
            .remedy("Append the new pool, decommission the old one, and remove it in a later edit.")
            .background("""
                    An empty first pool is formatted with a new deployment ID, and every server exits because the pools
                    disagree. Moving the pool to the end afterwards does not help until its drives are wiped. Upstream does
                    not check this.
                    """)
            .versions("5.x to 7.x.")
            .shown("""
                    On the operator: after a rename the Tenant was green and empty, and a new first pool answered 503 behind
                    the Service. The exits were seen on the server.
                    """)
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
    public void checkUpdate(Update update, Findings findings) {
        List<Pool> added = update.before().mayNeverHaveRun() ? List.of() : update.addedEmpty();
        if (added.isEmpty()) {
            return;
        }
        Pool first = added.get(0);
        String orAnew =
                update.before().hasStatus() ? "" : " If its servers never ran, delete the Tenant and create it anew.";
        if (!update.removed().isEmpty()) {
            String summary =
                    "replaces %s with %s".formatted(Pool.describeAll(update.removed()), Pool.describeAll(added));
            findings.add(Finding.at(first.nameField(), summary)
                    .remedy(INFO.remedy() + orAnew)
                    .about("replaces", Pool.sortedNames(update.dropped()), Pool.sortedNames(update.added())));
        } else if (first.position() == 0 && !update.kept().isEmpty()) {
            findings.add(Finding.at(first.nameField(), "puts the new %s first".formatted(first.describe()))
                    .consequence(
                            "It would get a deployment ID of its own, and every server would exit until its drives are wiped.")
                    .remedy("Add it at the end of spec.pools." + orAnew)
                    .about("prepends", first.name()));
        }
    }
}
