package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.OperatorDeployment;
import dev.holdfast.rules.common.OperatorRule;
import java.util.List;
import java.util.Optional;

final class OperatorUpgradeRestart implements OperatorRule {
    static final RuleInfo INFO = RuleInfo.of("minio.operator-upgrade-restart", Action.CONFIRM)
            .when("""
                    A Deployment is created or updated so that an operator of version 6 or later would, for the first time,
                    watch a Tenant whose `status.syncVersion` is below 6. The Tenant may be in any namespace; one that is
                    being deleted does not count. The confirmation goes on the Deployment, and an audit reports each such
                    Tenant.

                    - The operator is the first container whose repository is or ends in `minio/operator`. For renamed
                      mirrors, a container `operator` or `minio-operator` of a Deployment `minio-operator` counts too.
                    - Its version is the image tag, if that starts with three dotted numbers. If the image has no tag, it is
                      the Deployment's label `app.kubernetes.io/version`, else its annotation `operator.min.io/version`.
                    - It watches the namespaces in its literal variable `WATCHED_NAMESPACE`, or else all.

                    The token covers the old and new version and watched namespaces, not the Tenants, whose status changes.
                    `holdfast check` reports this rule only if it is given Tenants that have a status.
                    """)
            .notWhen("""
                    The operator goes from 5.x to 5.x or from 6.x to 7.x, or is rolled back; its new version is unknown
                    (`latest`, a bare digest); every Tenant is at `v6.0.0` or has no `syncVersion`; the image is
                    `minio/operator-sidecar`; or the container's first argument is `ui`, as in the 5.x console.
                    """)
            .reason("""
                    On first seeing such a Tenant, operator 6 or later deletes all its pods at once, whatever its
                    disruption budget says.
                    """)
            .remedy("""
                    Plan an outage for each Tenant, or stage the upgrade with WATCHED_NAMESPACE. First start every line of
                    its config.env with "export ": from 6.0.0 the others are dropped, and without credentials no new pod
                    starts.
                    """)
            .background("""
                    A one-off migration deletes the pods of all pools in a single call, and then records `v6.0.0`. Going
                    straight to 7.x does not avoid it. Below `v5.0.0` it is worse: from 7.0.1 the Tenant is not reconciled
                    at all, and 6.0.0 to 7.0.0 call a missing migration step for anything below `v4.5`. Upstream does not
                    check this; its upgrade notes mention a restart.
                    """)
            .versions("""
                    Upgrades to 6.0.0 or later. The Git tags v5.0.16 to v5.0.18 point at commits that have the migration,
                    but their release branches do not, so those images are taken as 5.x.
                    """)
            .shown("""
                    On the operator: from 5.0.15 to 7.1.1 all pods went at once; a Tenant outside `WATCHED_NAMESPACE` was left
                    alone; and one without `export` stayed red until its Secret was mended.
                    """)
            .evidence(
                    "minio/operator#2332",
                    "minio/operator#2397",
                    Sources.operator("pkg/controller/upgrades.go (checkForUpgrades, upgrade600)"),
                    Sources.operator("pkg/controller/controller.go"),
                    Sources.operator("helm/operator/templates/operator-deployment.yaml"),
                    Sources.operator("resources/base/deployment.yaml"),
                    "minio/operator@45110b9d pkg/controller/upgrades.go",
                    "minio/operator@3187299c (the 5.x branch)")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkOperator(
            Optional<OperatorDeployment> before, OperatorDeployment after, Inventory inventory, Findings findings) {
        Optional<OperatorDeployment> migrating = before.filter(OperatorUpgradeRestart::migrates);
        if (!migrates(after) || migrating.filter(old -> old.watchesAllOf(after)).isPresent()) {
            return;
        }
        List<Tenant> exposed = after.watched(Tenant.TYPE, inventory)
                .filter(tenant -> Tenant.wasSyncedBefore(6, tenant) && !tenant.isTerminating())
                .filter(tenant ->
                        migrating.filter(old -> old.watches(tenant.namespace())).isEmpty())
                .map(Tenant::new)
                .toList();
        if (!exposed.isEmpty()) {
            String summary = "%s, which would restart %s last run by an operator before 6: %s"
                    .formatted(describe(before, after), Text.count(exposed.size(), "Tenant"), names(exposed));
            findings.add(Finding.at(after.imageField(), summary)
                    .remedy(remedyFor(exposed))
                    .about(before.map(OperatorUpgradeRestart::identity).orElse(""), identity(after)));
        }
    }

    /** The rule's remedy, and what some of these Tenants need beforehand. */
    static String remedyFor(List<Tenant> exposed) {
        List<Tenant> withReferences = exposed.stream()
                .filter(tenant -> !tenant.variablesByReference().isEmpty())
                .toList();
        List<Tenant> tooOld = exposed.stream()
                .filter(tenant -> Tenant.wasSyncedBefore(5, tenant.resource()))
                .toList();
        StringBuilder remedy = new StringBuilder(INFO.remedy());
        if (!withReferences.isEmpty()) {
            remedy.append(
                    " First move the spec.env[].valueFrom variables of %s into the configuration Secret, or they will be empty."
                            .formatted(names(withReferences)));
        }
        if (!tooOld.isEmpty()) {
            remedy.append(" Go through operator 5.x first: later ones may not reconcile %s (syncVersion below 5)."
                    .formatted(names(tooOld)));
        }
        return remedy.toString();
    }

    /** Whether it has the migration that deletes the pods of older Tenants. */
    private static boolean migrates(OperatorDeployment operator) {
        return operator.version().filter(known -> known.major() >= 6).isPresent();
    }

    /** The version and the watched namespaces, in one spelling. */
    private static String identity(OperatorDeployment operator) {
        return operator.versionText() + " "
                + operator.namespaces()
                        .map(watched -> String.join(",", watched))
                        .orElse("*");
    }

    private static String describe(Optional<OperatorDeployment> before, OperatorDeployment after) {
        if (before.isEmpty()) {
            return "installs operator " + after.describeVersion();
        }
        return migrates(before.get())
                ? "lets operator %s watch more namespaces".formatted(after.describeVersion())
                : "takes the operator from %s to %s".formatted(before.get().describeVersion(), after.describeVersion());
    }

    private static String names(List<Tenant> tenants) {
        return Text.quoteAll(tenants.stream()
                .map(tenant -> tenant.resource().qualifiedName())
                .sorted()
                .toList());
    }
}
