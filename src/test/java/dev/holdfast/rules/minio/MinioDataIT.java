package dev.holdfast.rules.minio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.NeedsKubernetes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tries the ways to a Tenant's data and credentials that lead past the Tenant itself. */
@NeedsKubernetes
class MinioDataIT {
    private static final String CHART = "src/test/resources/charts/tenant";
    private static final String PASSWORD = "correct-horse";
    private static final String DRIVE = "{v1.min.io/tenant: store, v1.min.io/pool: a}";
    private static final Pattern TENANT_TOKEN = Pattern.compile("minio\\.tenant-delete@[0-9a-f]{8}");

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();

    @Test
    void helmUninstallNeedsOneTokenWhichFreesNoClaim() {
        install();

        assertThat(helm("uninstall", "store").succeeded()).isFalse();
        kubectl("get", "tenant/store", "secret/store-env").orFail();

        String refusal = kubectl("delete", "secret/store-env").err();
        assertThat(refusal).contains("[minio.configuration-secret]").doesNotContain(PASSWORD);
        Matcher token = TENANT_TOKEN.matcher(refusal);
        assertThat(token.find()).as(refusal).isTrue();
        kubectl(
                        "create",
                        "configmap",
                        "holdfast-confirm",
                        "--from-literal=tokens=" + token.group(),
                        "--from-literal=until="
                                + Instant.now().plusSeconds(3600).truncatedTo(ChronoUnit.SECONDS))
                .orFail();

        assertThat(kubectl("delete", "pvc/0-store-a-0", "--wait=false").err()).contains("[minio.claim-delete]");
        assertThat(deleteNamespace()).contains("[namespace.delete-with-objects]");
        helm("uninstall", "store").orFail();
        assertThat(kubectl("get", "tenants,secrets,pvc", "-o", "name").out().strip())
                .isEqualTo("persistentvolumeclaim/0-store-a-0");
        assertThat(deleteNamespace()).contains("[namespace.delete-with-objects]", "Tenant \"store\"");
    }

    @Test
    void aTerminatingTenantLetsItsPartsGo() {
        install();
        kubectl(
                        "patch",
                        "tenant/store",
                        "--type=merge",
                        "-p",
                        "{\"metadata\": {\"finalizers\": [\"example.com/wait\"]}}")
                .orFail();
        kubectl(
                        "delete",
                        "tenant/store",
                        "--wait=false",
                        "--as=" + GuardedCluster.FIXTURES,
                        "--as-group=system:masters")
                .orFail();

        assertThat(kubectl("delete", "pvc/0-store-a-0", "secret/store-env", "--wait=false")
                        .orFail()
                        .err())
                .isEmpty();
    }

    @Test
    void otherClaimsAndSecretsAreNeverSent() {
        claim("tenant-only", "{v1.min.io/tenant: store}");
        claim("pool-only", "{v1.min.io/pool: a}");
        claim("drive", DRIVE);
        kubectl("create", "secret", "generic", "empty").orFail();
        kubectl("create", "secret", "generic", "plain", "--from-literal=password=a")
                .orFail();
        kubectl("create", "secret", "generic", "marked", "--from-literal=config.env=a")
                .orFail();
        long before = deletesSent();

        kubectl("delete", "--wait=false", "pvc/tenant-only", "pvc/pool-only", "secret/empty", "secret/plain")
                .orFail();
        assertThat(deletesSent()).isEqualTo(before);

        kubectl("delete", "--wait=false", "pvc/drive", "secret/marked").orFail();
        assertThat(deletesSent()).isEqualTo(before + 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"servers", "volumesPerServer"})
    void aFrozenFieldIsRefusedBeforeTheSchemaDoes(String field) {
        install();
        String patch = "[{\"op\": \"replace\", \"path\": \"/spec/pools/0/%s\", \"value\": 4}]".formatted(field);
        String path = "/apis/minio.min.io/v2/namespaces/%s/tenants/store".formatted(namespace);
        ObjectNode tenant = (ObjectNode) cluster.plane().call("GET", path).body();
        tenant.withObject("/spec/pools/0").put(field, 4);

        ControlPlane.Reply reply = cluster.plane().call("PUT", path, tenant);

        assertThat(reply.code()).isEqualTo(403);
        assertThat(reply.message()).contains("mutate.holdfast.dev", "spec.pools[0]." + field, "[minio.pool-immutable]");
        assertThat(kubectl(
                                "patch",
                                "tenant/store",
                                "--type=json",
                                "-p",
                                patch,
                                "--as=" + GuardedCluster.FIXTURES,
                                "--as-group=system:masters")
                        .err())
                .as("the schema alone")
                .contains("is invalid", "is frozen");
    }

    private void install() {
        helm("install", "store", CHART, "--set", "password=" + PASSWORD).orFail();
        reportStatus("tenant/store", "{\"currentState\": \"Initialized\", \"pools\": [{\"ssName\": \"store-a\"}]}");
        claim("0-store-a-0", DRIVE);
    }

    private void claim(String name, String labels) {
        cluster.plane()
                .kubectlOn("""
                apiVersion: v1
                kind: PersistentVolumeClaim
                metadata: {name: %s, namespace: %s, labels: %s}
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
                """.formatted(name, namespace, labels), "create")
                .orFail();
        reportStatus("pvc/" + name, "{\"phase\": \"Bound\"}");
    }

    private void reportStatus(String object, String status) {
        kubectl("patch", object, "--subresource=status", "--type=merge", "-p", "{\"status\": " + status + "}")
                .orFail();
    }

    private String deleteNamespace() {
        return kubectl("delete", "namespace", namespace, "--dry-run=server").err();
    }

    /** By the API server's own count, over all entries. */
    private long deletesSent() {
        return kubectl("get", "--raw", "/metrics")
                .orFail()
                .out()
                .lines()
                .filter(line ->
                        line.startsWith("apiserver_admission_webhook_request_total") && line.contains("\"DELETE\""))
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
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
