package dev.holdfast.rules.minio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.NeedsKubernetes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Follows a Tenant through its life with kubectl, playing the operator's part too. */
@NeedsKubernetes
class MinioLifeIT {
    private static final Pattern TOKEN = Pattern.compile("minio\\.[a-z-]+@[0-9a-f]{8}");
    private static final String TENANT = """
            apiVersion: minio.min.io/v2
            kind: Tenant
            metadata: {name: store}
            spec:
              image: quay.io/minio/minio:RELEASE.2024-10-02T17-50-41Z
              configuration: {name: store-env}
              kes: {kesSecret: {name: kes}}
              pools:
              - {name: a, servers: 4, volumesPerServer: 4, volumeClaimTemplate: {spec: {resources: {requests: {storage: 1Ti}}}}}
            """;
    private static final String SECOND_POOL = """
              - {name: b, servers: 8, volumesPerServer: 2, volumeClaimTemplate: {spec: {resources: {requests: {storage: 2Ti}}}}}
            """;
    private static final String OPERATOR = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: minio-operator}
            spec:
              selector: {matchLabels: {app: operator}}
              template:
                metadata: {labels: {app: operator}}
                spec:
                  containers:
                  - {name: operator, image: 'quay.io/minio/operator:%s', env: [{name: WATCHED_NAMESPACE, value: %s}]}
            """;
    private static final String DEFAULTS_OF_OPERATOR_5 = """
            {"spec": {"credsSecret": null, "configuration": {"name": "store-env"}, "mountPath": "/export",
                      "subPath": "", "requestAutoCert": true, "kes": {"keyName": "my-minio-key"}}}
            """;

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();

    @Test
    void aTenantIsStoppedOnlyWhereItsDataIsAtStake() {
        assertThat(send(TENANT, "apply").orFail().err()).contains("[minio.default-access-mode]");
        reportStatus("v6.0.0", "{\"ssName\": \"store-a\"}");

        assertHarmless(send(TENANT, "apply"));
        assertHarmless(send(TENANT, "apply", "--server-side", "--force-conflicts"));
        assertHarmless(send(TENANT, "replace"));
        assertThat(kubectl(
                                "get",
                                "tenant/store",
                                "-o",
                                "jsonpath={.spec.pools[0].volumeClaimTemplate.spec.accessModes}")
                        .out())
                .isEqualTo("[\"ReadWriteOnce\"]");

        String upgraded = TENANT.replace("2024-10-02", "2025-04-08");
        assertThat(send(upgraded, "apply").orFail().err()).contains("spec.image", "[minio.restart-all-pods]");
        assertHarmless(send(upgraded.replace("1Ti", "2Ti"), "apply", "--dry-run=server"));
        assertThat(send(upgraded + SECOND_POOL, "apply").orFail().err()).contains("adds pool \"b\"");
        reportStatus("v6.0.0", "{\"ssName\": \"store-a\"}, {\"ssName\": \"store-b\"}");

        confirm("tenant/store", send(upgraded, "apply"), "minio.pool-removal");
        send(upgraded, "apply").orFail();
        deleteTenant();
    }

    @Test
    void aTenantOfOperator5TakesItsDefaultsAndHoldsUpTheUpgradeTo6() {
        send(OPERATOR.formatted("v5.0.15", namespace), "apply").orFail();
        assertThat(send(TENANT.replace("configuration:", "credsSecret:"), "apply")
                        .orFail()
                        .err())
                .contains("[minio.setting-ignored]");
        reportStatus("v5.0.0", "{\"ssName\": \"store-a\"}");
        assertHarmless(kubectl("patch", "tenant/store", "--type=merge", "-p", DEFAULTS_OF_OPERATOR_5));
        assertHarmless(send(TENANT, "replace"));

        String operator6 = OPERATOR.formatted("v6.0.4", namespace);
        Result refusal = send(operator6, "apply");
        assertThat(refusal.err()).contains(namespace + "/store");
        confirm("deployment/minio-operator", refusal, "minio.operator-upgrade-restart");
        send(operator6, "apply").orFail();
        reportStatus("v6.0.0", "{\"ssName\": \"store-a\"}");
        assertHarmless(send(OPERATOR.formatted("v7.1.1", namespace), "apply"));
        deleteTenant();
    }

    private void deleteTenant() {
        confirm("tenant/store", kubectl("delete", "tenant/store"), "minio.tenant-delete");
        kubectl("delete", "tenant/store").orFail();
    }

    private void reportStatus(String syncVersion, String pools) {
        String status = "{\"status\": {\"currentState\": \"Initialized\", \"syncVersion\": \"%s\", \"pools\": [%s]}}"
                .formatted(syncVersion, pools);
        assertHarmless(kubectl("patch", "tenant/store", "--subresource=status", "--type=merge", "-p", status));
    }

    private void confirm(String object, Result refusal, String rule) {
        Matcher token = TOKEN.matcher(refusal.err());
        assertThat(refusal.succeeded()).isFalse();
        assertThat(token.find()).as(refusal.err()).isTrue();
        assertThat(token.group()).startsWith(rule + "@");
        assertHarmless(kubectl("annotate", "--overwrite", object, "holdfast.dev/confirm=" + token.group()));
    }

    private Result send(String manifest, String... arguments) {
        return cluster.plane().kubectlOn(manifest, inNamespace(arguments));
    }

    private Result kubectl(String... arguments) {
        return cluster.plane().kubectl(inNamespace(arguments));
    }

    private String[] inNamespace(String... arguments) {
        return Stream.concat(Stream.of("-n", namespace), Stream.of(arguments)).toArray(String[]::new);
    }

    /** Admitted, and no rule but the default has anything to say. */
    private static void assertHarmless(Result result) {
        assertThat(result.orFail().err().replace("[minio.default-access-mode]", ""))
                .doesNotContain("[minio.");
    }
}
