package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class PoolOrder implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.pool-order", Action.CONFIRM)
            .when(
                    "An update of a started Tenant puts the kept pools in another order, or an added pool before a kept one.")
            .notWhen(
                    "Pools are appended; indexes shift only because a pool was removed; or `minio.pool-replaced` denies the change.")
            .reason("""
                    MinIO takes up a new order only when all servers restart together. Until then, a pod that restarts alone
                    could not rejoin its peers.
                    """)
            .remedy("Keep the order and add pools at the end. Or confirm, and run mc admin service restart at once.")
            .background("""
                    MinIO accepts a new order once all servers restart (observed), but a reorder restarts nothing. The
                    operator pairs spec and status by position, and up to 6.0.1 even took host names from the status that
                    way. Another first pool may also change the default parity. Upstream does not check this.
                    """)
            .evidence(
                    "minio/operator#2164",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"),
                    "minio/operator@f963b279 pkg/apis/minio.min.io/v2/helper.go (MinIOHosts)")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        PoolChanges pools = PoolChanges.between(before, after);
        if (pools.reordersPools() || pools.insertsPool()) {
            List<String> from = Pool.names(before.pools());
            List<String> to = Pool.names(after.pools());
            String summary = "changes the order from %s to %s".formatted(Text.quoteAll(from), Text.quoteAll(to));
            findings.add(Finding.at(after.poolsField(), summary).about(from, to).yieldsTo(PoolReplaced.ID));
        }
    }
}
