package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.NeedsKubernetes;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Overrides as the person on call makes them, read by a Holdfast that has only the shipped rights. */
@NeedsKubernetes
class OverrideIT {
    private static final String HOME = "holdfast-system";

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();
    private final String name = "override-" + namespace;

    @BeforeEach
    void runATenant() {
        helm("install", "store", "src/test/resources/charts/tenant", "--set", "password=correct-horse")
                .orFail();
        reportStatus("tenant/store", "{\"currentState\": \"Initialized\", \"pools\": [{\"ssName\": \"store-a\"}]}");
        cluster.plane().kubectlOn("""
                apiVersion: v1
                kind: PersistentVolumeClaim
                metadata: {name: 0-store-a-0, labels: {v1.min.io/tenant: store, v1.min.io/pool: a}}
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
                """, "create", "-n", namespace).orFail();
        reportStatus("pvc/0-store-a-0", "{\"phase\": \"Bound\"}");
    }

    @AfterEach
    void removeTheOverride() {
        cluster.plane().kubectl("delete", "configmap", name, "-n", HOME).orFail();
    }

    @Test
    void itLiftsADenyAtOnceAndLeavesItsTrace() {
        assertThat(breakTheTenant().err()).contains("[minio.spec-unusable]", "an override in the namespace " + HOME);

        override("minio.spec-unusable", namespace + "/store", "2h");

        assertThat(breakTheTenant().orFail().err()).contains("Warning:", "overridden (" + name + ": INC-12)");
        cluster.holdfast().awaitLog(name + ": INC-12");
        assertThat(cluster.holdfast().metric("holdfast_findings_total", "overridden", "minio.spec-unusable"))
                .isPositive();
        removeTheOverride();
        assertThat(breakTheTenant().succeeded()).isFalse();

        override("minio.spec-unusable", namespace + "/store", "1s");
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(
                        () -> assertThat(breakTheTenant().err()).contains(name + " does not count: it expired at"));
    }

    @Test
    void oneForADatabasesDeleteCoversItsSecretAndNeitherItsClaimsNorItsNamespace() {
        assertThat(kubectl("delete", "secret/store-env").err()).contains("denied the request");

        override("minio.tenant-delete", namespace + "/store", "2h");

        assertThat(kubectl("delete", "pvc/0-store-a-0", "--wait=false").err())
                .contains("denied the request", "[minio.claim-delete]");
        assertThat(deleteNamespace().err()).contains("denied the request", "[namespace.delete-with-objects]");
        helm("uninstall", "store").orFail();
        assertThat(kubectl("get", "tenants,secrets,pvc", "-o", "name").out().strip())
                .isEqualTo("persistentvolumeclaim/0-store-a-0");
    }

    @Test
    void aNamespaceGoesByItsBareName() {
        override("namespace.delete-with-objects", namespace, "90s");

        assertThat(deleteNamespace().orFail().err()).contains("overridden");
    }

    private void override(String rule, String object, String lifetime) {
        cluster.plane()
                .kubectl(
                        "-n",
                        HOME,
                        "create",
                        "configmap",
                        name,
                        "--from-literal=rule=" + rule,
                        "--from-literal=object=" + object,
                        "--from-literal=for=" + lifetime,
                        "--from-literal=reason=INC-12")
                .orFail();
    }

    private Result breakTheTenant() {
        return kubectl(
                "patch",
                "tenant/store",
                "--dry-run=server",
                "--type=merge",
                "-p",
                "{\"spec\": {\"configuration\": null}}");
    }

    private Result deleteNamespace() {
        return kubectl("delete", "namespace", namespace, "--dry-run=server");
    }

    private void reportStatus(String object, String status) {
        kubectl("patch", object, "--subresource=status", "--type=merge", "-p", "{\"status\": " + status + "}")
                .orFail();
    }

    private Result helm(String... arguments) {
        return cluster.plane().run("helm", "", inNamespace(arguments));
    }

    private Result kubectl(String... arguments) {
        return cluster.plane().kubectl(inNamespace(arguments));
    }

    private String[] inNamespace(String... arguments) {
        return Stream.concat(Stream.of("-n", namespace), Stream.of(arguments)).toArray(String[]::new);
    }
}
