package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.PodTemplateFaults;

final class PodTemplateInvalid implements Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.pod-template-invalid", Action.DENY)
            .when("A pool's `tolerations` or `resources` have one of these faults, and had none before:\n"
                    + PodTemplateFaults.WHEN)
            .notWhen(PodTemplateFaults.NOT_WHEN)
            .reason("""
                    The API server would refuse the pool's StatefulSet. The operator would only log that, and neither this
                    nor any later edit would reach the pods.
                    """)
            .remedy("Mend the value.")
            .background("""
                    A new pool is never made, while the sidecars of the others already list it. Upstream does not check this.
                    """)
            .shown(
                    "On the operator: `tolerationSeconds` and the request. The other faults were seen on kube-apiserver.")
            .evidence("minio/operator#1735", Sources.operator("pkg/controller/main-controller.go (syncHandler)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        for (Pool pool : tenant.pools()) {
            PodTemplateFaults.check(
                    pool.node().get("tolerations"), pool.node().get("resources"), pool.name(), findings);
        }
    }
}
