package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.OperatorDeployment;
import dev.holdfast.rules.common.OperatorRelease;
import dev.holdfast.rules.common.OperatorRule;
import dev.holdfast.rules.common.VersionChange;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

final class OperatorUpgradeEffects implements OperatorRule {
    private static final List<OperatorRelease> RELEASES = List.of(
            new OperatorRelease(
                    VersionChange.past("7.0.0"),
                    Tenant.TYPE,
                    "a Tenant with a label or an annotation that is neither in `spec.poolsMetadata` nor on every pool",
                    tenant -> lendsToPods(tenant, "labels") || lendsToPods(tenant, "annotations"),
                    "Its own labels and annotations leave its pods, and selectors silently miss them.",
                    "Copy them to the pools first.",
                    List.of("minio/operator#2393", "minio/operator@54a9f264")),
            new OperatorRelease(
                    VersionChange.ANY.and(
                            "with no variable `TENANT_MINIO_IMAGE`",
                            operator -> !operator.env().has("TENANT_MINIO_IMAGE")),
                    Tenant.TYPE,
                    "a Tenant without `spec.image`",
                    tenant -> !tenant.spec().get("image").isSet(),
                    "MinIO moves to that operator's default release, and restarts.",
                    "Set spec.image to what runs.",
                    List.of(Sources.operator("pkg/apis/minio.min.io/v2/helper.go (EnsureDefaults)"))));

    private static final RuleInfo INFO = RuleInfo.of("minio.operator-upgrade-effects", Action.WARN)
            .when("""
                    An update of the operator's Deployment goes from one known version to another, and a watched Tenant that
                    is not being deleted is affected. `minio.operator-upgrade-restart` defines these terms.

                    """ + OperatorRelease.describe(RELEASES))
            .notWhen("""
                    The label or annotation is `app.kubernetes.io/managed-by`, or its prefix is `kubectl.kubernetes.io`,
                    `helm.sh`, `argoproj.io`, `fluxcd.io`, `holdfast.dev` or a subdomain of one.
                    """)
            .reason("The new operator would change the Tenant's pods, though nobody edited the Tenant.")
            .remedy("Write into the Tenant what its pods should keep.")
            .shown(
                    "On the operator: the loss of labels and annotations, coming from 5.0.15. The default image is from source.")
            .evidence(OperatorRelease.evidenceOf(RELEASES))
            .build();

    /** The keys that deployment tools write, and on which nobody selects pods. */
    private static final Pattern TOOL_KEY = Pattern.compile("app\\.kubernetes\\.io/managed-by$"
            + "|([^/]*\\.)?(kubectl\\.kubernetes\\.io|helm\\.sh|argoproj\\.io|fluxcd\\.io|holdfast\\.dev)/");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkOperator(
            Optional<OperatorDeployment> before, OperatorDeployment after, Inventory inventory, Findings findings) {
        for (OperatorRelease release : RELEASES) {
            release.check(before, after, inventory)
                    .ifPresent(finding ->
                            findings.add(finding.about(release.change().words(), after.versionText())));
        }
    }

    /** Whether the pods have a label, or an annotation, only because operators before 7 copy it from the Tenant. */
    private static boolean lendsToPods(Resource tenant, String map) {
        List<Node> pools = tenant.spec().get("pools").items();
        return tenant.metadata().get(map).keys().stream()
                .filter(key -> !TOOL_KEY.matcher(key).lookingAt())
                .filter(key -> !tenant.spec().get("poolsMetadata", map, key).isPresent())
                .anyMatch(key ->
                        !pools.stream().allMatch(pool -> pool.get(map, key).isPresent()));
    }
}
