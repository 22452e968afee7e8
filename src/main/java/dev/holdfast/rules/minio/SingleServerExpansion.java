package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;

final class SingleServerExpansion implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.single-server-expansion", Action.CONFIRM)
            .when(
                    "An update of a started Tenant adds a pool and keeps the only live pool, which has one server and several volumes.")
            .notWhen("The existing pool has two or more servers, even if the added one has a single server.")
            .reason("""
                    MinIO would turn from standalone into distributed. A certificate issued for one server may not cover
                    the new pods, and users report pools that end up with different deployment IDs.
                    """)
            .remedy("""
                    Create a distributed Tenant and mirror the data. Or back up, check that the certificate covers
                    *.<tenant>-hl.<namespace>.svc.<cluster domain>, and confirm.
                    """)
            .background("""
                    MinIO alone survived this (observed). But an automatic certificate issued for one server lacks the
                    wildcard for pod names, and is not reissued until it nears expiry (effect unconfirmed). Users report
                    pools ending up with different deployment IDs (cause unconfirmed). Upstream does not check this.
                    """)
            .evidence(
                    "minio/operator#725",
                    Sources.operator("pkg/resources/statefulsets/minio-statefulset.go (GetContainerArgs)"),
                    Sources.operator("pkg/apis/minio.min.io/v2/helper.go (MinIOHeadlessServiceHost)"),
                    Sources.operator("pkg/controller/minio.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        PoolChanges pools = PoolChanges.between(before, after);
        if (before.livePools().size() != 1
                || pools.kept().isEmpty()
                || pools.added().isEmpty()) {
            return;
        }
        Pool only = pools.kept().get(0).before();
        if (only.shape().servers() == 1 && only.shape().volumes() > 1) {
            String summary = "adds %s to a Tenant whose only %s has a single server"
                    .formatted(Pool.describeAll(pools.added()), only.describe());
            findings.add(Finding.at(after.poolsField(), summary).about(only.name(), Pool.sortedNames(pools.added())));
        }
    }
}
