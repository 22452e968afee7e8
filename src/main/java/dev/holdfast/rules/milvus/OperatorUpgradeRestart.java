package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.OperatorDeployment;
import dev.holdfast.rules.common.OperatorRelease;
import dev.holdfast.rules.common.OperatorRule;
import java.util.Optional;

final class OperatorUpgradeRestart implements OperatorRule {
    private static final RuleInfo INFO = RuleInfo.of("milvus.operator-upgrade-restart", Action.CONFIRM)
            .when("""
                    An UPDATE takes the operator's Deployment past one of these releases, while it watches such a
                    Milvus. The confirmation goes on the Deployment, and covers the two versions.

                    %s
                    The operator is the first container whose repository ends in `/milvus-operator`, and its tag must be
                    `X.Y.Z` on both sides, with an optional `v` and `-hotfix<N>`. It watches the namespaces of its
                    argument `--watch-namespace`, or else all.
                    """.formatted(OperatorRelease.describe(MilvusOperator.RESTARTING_RELEASES)))
            .notWhen("""
                    The operator is installed or rolled back. The instance is not deployed, or is `Stopped`, terminating
                    or annotated `milvus.io/pause-reconcile: "true"`.
                    """)
            .reason("All such instances would restart together.")
            .remedy("""
                    Flush, and pick a quiet time. Or annotate each instance with milvus.io/pause-reconcile: "true",
                    upgrade, and release them one by one.
                    """)
            .background("The label `milvus.io/operator-version` of an instance is no guide: it is written once.")
            .shown("""
                    On the running operator: v1.2.7, v1.2.8, v1.3.0 and a build just after v1.3.8 in turn, over
                    standalone instances of which one was paused. The last step restarted nothing.
                    """)
            .evidence(OperatorRelease.evidenceOf(MilvusOperator.RESTARTING_RELEASES))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkOperator(
            Optional<OperatorDeployment> before, OperatorDeployment after, Inventory inventory, Findings findings) {
        String from = before.map(OperatorDeployment::versionText).orElse("");
        for (OperatorRelease release : MilvusOperator.RESTARTING_RELEASES) {
            release.check(before, after, inventory)
                    .ifPresent(finding -> findings.add(finding.about(from, after.versionText())));
        }
    }
}
