package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

/** {@link OperatorUpgradeRestart} as an audit sees it: from the Tenant, before anyone touches the Deployment. */
final class OperatorUpgradePending implements Rule.OnAudit<Tenant> {
    @Override
    public RuleInfo info() {
        return OperatorUpgradeRestart.INFO;
    }

    @Override
    public void checkStored(Tenant stored, Inventory inventory, Findings findings) {
        if (stored.isOnOperator5()) {
            Node version = stored.syncVersion();
            findings.add(Finding.at(
                            version,
                            "is %s, so an upgrade of the operator to 6 or later would restart this Tenant"
                                    .formatted(version.show()))
                    .remedy(OperatorUpgradeRestart.remedyFor(List.of(stored)))
                    .about(version));
        }
    }
}
