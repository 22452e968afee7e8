package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class ModeChanged implements Rule.OnUpdate<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.mode-changed", Action.CONFIRM)
            .when("An UPDATE changes `spec.mode`.")
            .notWhen("""
                    `standalone` is spelled out or left out. The old object is never deployed. It goes back to `cluster`
                    while the old object has `spec.components.proxy` and `standalone.replicas: 0`, as a cluster that lost
                    the line has.
                    """)
            .reason("""
                    The cluster's Deployments would be deleted with nothing to take over, because a cluster has
                    spec.components.standalone.replicas: 0 stored.
                    """)
            .remedy("""
                    A manifest without spec.mode means standalone: put the line back, or use kubectl patch. If the
                    change is intended, set spec.components.standalone.replicas too, and confirm.
                    """)
            .background("""
                    The operator supports both directions: to cluster from v0.7.16, and with clean-up on the way back
                    from v1.3.6. But the change is easily an accident, as applying a short manifest without `mode` gives
                    `standalone`. The operator does not check for this.
                    """)
            .shown("On the running operator: all pods went within a minute, and came back with the line.")
            .evidence(
                    Sources.operator("pkg/controllers/deployment_cluster_to_standalone.go"),
                    "zilliztech/milvus-operator#167")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.strandsNoData(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        if (before.isCluster() == after.isCluster() || (after.isCluster() && lostItsModeLine(before.components()))) {
            return;
        }
        Finding finding = Effective.change(
                Effective.of(before.modeField(), before.mode()), Effective.of(after.modeField(), after.mode()));
        findings.add(
                after.isCluster()
                        ? finding.consequence(
                                        "The operator would replace the standalone pod with a cluster's Deployments.")
                                .remedy("Put spec.mode back, or confirm if the change is intended.")
                        : finding);
    }

    private static boolean lostItsModeLine(Components stored) {
        return !stored.get("proxy").isAbsent()
                && stored.get("standalone").get("replicas").integerOr(1) == 0;
    }
}
