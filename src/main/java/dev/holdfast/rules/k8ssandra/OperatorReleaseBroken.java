package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.OperatorDeployment;
import dev.holdfast.rules.common.OperatorRelease;
import dev.holdfast.rules.common.OperatorRule;
import java.util.Optional;

final class OperatorReleaseBroken implements OperatorRule {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.operator-release-broken", Action.CONFIRM)
            .when("""
                    A Deployment is created with one of these releases, or comes to it from outside its range, and watches
                    an object that the release breaks. The confirmation goes on the Deployment.

                    """ + OperatorRelease.describe(Operators.BROKEN_RELEASES))
            .notWhen("The operator was in that range already, its tag is no version, or the object is being deleted.")
            .reason("This release of the operator would break objects that it watches.")
            .remedy("Choose another release, or prepare the objects first.")
            .shown("On the operator: each row. For 1.23.0 the status was written directly, as v1.22 leaves it.")
            .versions("As listed.")
            .evidence(OperatorRelease.evidenceOf(Operators.BROKEN_RELEASES))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkOperator(
            Optional<OperatorDeployment> before, OperatorDeployment after, Inventory inventory, Findings findings) {
        for (OperatorRelease release : Operators.BROKEN_RELEASES) {
            release.check(before, after, inventory)
                    .ifPresent(finding -> findings.add(finding.about(Operators.nameOf(after), after.versionText())));
        }
    }
}
