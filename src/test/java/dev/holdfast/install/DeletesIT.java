package dev.holdfast.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deletes wait for Holdfast, under the shipped failure policies. The Service is an ExternalName for localhost. */
@NeedsKubernetes
class DeletesIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String NO_POD = "failed calling webhook";
    private static final String REFUSED = "denied the request";

    @AutoClose
    private final ControlPlane plane = ControlPlane.start();

    private final int port = Commands.freePort();

    @TempDir
    private Path folder;

    @BeforeEach
    void storeADatabaseAndInstall() {
        plane.kubectlOn("""
                        apiVersion: v1
                        kind: Namespace
                        metadata: {name: shop}
                        ---
                        apiVersion: k8ssandra.io/v1alpha1
                        kind: K8ssandraCluster
                        metadata: {name: orders, namespace: shop}
                        spec: {cassandra: {serverVersion: 4.1.5, datacenters: [{metadata: {name: dc1}, size: 3}]}}
                        """, "create").orFail();
        helm("install", "store", "src/test/resources/charts/tenant", "--set=password=a")
                .orFail();
        plane.kubectl(
                        "patch",
                        "tenant/store",
                        "-n",
                        "shop",
                        "--subresource=status",
                        "--type=merge",
                        "-p",
                        "status: {currentState: Initialized, pools: [{ssName: store-a}]}")
                .orFail();
        plane.kubectl("apply", "-f", "k8s/namespace.yaml").orFail();
        plane.kubectlOn(Rendering.ofBase().onLoopback(port), "apply").orFail();
        PodlessCluster.awaitBlockedBy(plane, "validate.holdfast.dev");
        PodlessCluster.awaitDeletesBlocked(plane);
    }

    @Test
    void neitherAnOutageNorTheEmergencyExitLetsADeleteThrough() throws IOException {
        try (LocalPod pod = new LocalPod(plane, folder, port)) {
            awaitServing(pod);
            assertDeletesFailWith(REFUSED);
        }
        assertDeletesFailWith(NO_POD);
        assertThat(edit().err()).contains(NO_POD);

        plane.kubectl("delete", "validatingwebhookconfiguration,mutatingwebhookconfiguration", "holdfast")
                .orFail();
        PodlessCluster.awaitUnblocked(plane);
        edit().orFail();
        assertDeletesFailWith(NO_POD);

        try (LocalPod pod = new LocalPod(plane, folder, port)) {
            awaitServing(pod);
            assertDeletesFailWith(REFUSED);
            confirmAndDelete("k8ssandracluster/orders");
        }

        assertThat(delete("namespace/shop").err()).contains(NO_POD);
        plane.kubectl("delete", "validatingwebhookconfiguration", "holdfast-deletes")
                .orFail();
        PodlessCluster.awaitDeletesUnblocked(plane);
        delete("namespace/shop").orFail();
    }

    @Test
    void aConfirmedNamespaceFinishesTerminatingWhileHoldfastIsDown() throws IOException {
        try (LocalPod pod = new LocalPod(plane, folder, port)) {
            awaitServing(pod);
            confirmAndDelete("namespace/shop");
        }
        assertThat(delete("k8ssandracluster/orders").err()).contains(NO_POD);

        Process controller = Commands.start(
                List.of(
                        ControlPlane.tool("kube-controller-manager"),
                        "--kubeconfig=" + plane.kubeconfig(),
                        "--controllers=namespace-controller",
                        "--use-service-account-credentials",
                        "--leader-elect=false",
                        "--secure-port=0"),
                Map.of(),
                folder.resolve("controller.log"));
        try {
            await("the namespace's end")
                    .atMost(PATIENCE)
                    .until(() -> plane.call("GET", "/api/v1/namespaces/shop").code() == 404);
        } finally {
            controller.destroyForcibly().onExit().join();
        }
    }

    private void awaitServing(LocalPod pod) {
        pod.awaitProbes();
        PodlessCluster.awaitDeletesUnblocked(plane);
    }

    private void assertDeletesFailWith(String cause) {
        for (String object :
                List.of("namespace/shop", "k8ssandracluster/orders", "crd/k8ssandraclusters.k8ssandra.io")) {
            assertThat(delete(object).err()).as(object).contains(cause);
            assertThat(plane.kubectl("get", object, "-n", "shop", "-o", "json")
                            .orFail()
                            .out())
                    .doesNotContain("deletionTimestamp");
        }
        assertThat(helm("uninstall", "store").succeeded()).isFalse();
        assertThat(helm("status", "store").orFail().out()).contains("STATUS: uninstalling");
        assertThat(plane.kubectl("get", "tenant/store", "secret/store-env", "-n", "shop", "-o", "json")
                        .orFail()
                        .out())
                .contains("config.env")
                .doesNotContain("deletionTimestamp");
        helm("rollback", "store", "1").orFail();
        assertThat(helm("status", "store").orFail().out()).contains("STATUS: deployed");
    }

    private void confirmAndDelete(String object) {
        String refusal = delete(object).err();
        Matcher token = Pattern.compile("[\\w.-]+@[0-9a-f]{8}").matcher(refusal);
        assertThat(token.find()).as(refusal).isTrue();
        plane.kubectl("annotate", object, "-n", "shop", "holdfast.dev/confirm=" + token.group())
                .orFail();
        delete(object).orFail();
    }

    private Result delete(String object) {
        return plane.kubectl("delete", object, "-n", "shop", "--wait=false");
    }

    private Result edit() {
        return plane.kubectl(
                "patch", "k8ssandracluster/orders", "-n", "shop", "--type=merge", "-p", "spec: {auth: false}");
    }

    private Result helm(String... arguments) {
        return plane.run(
                "helm",
                "",
                Stream.concat(Stream.of("-n", "shop"), Stream.of(arguments)).toArray(String[]::new));
    }
}
