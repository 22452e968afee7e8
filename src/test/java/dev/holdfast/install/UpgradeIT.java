package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.confirmed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.ControlPlane.Reply;
import dev.holdfast.testing.Forwarder;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import dev.holdfast.testing.SteadyWrites;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The upgrade from the last release and the way back, by the steps of CHANGELOG.md. Processes stand in for pods. */
@NeedsKubernetes
@EnabledIfEnvironmentVariable(
        named = "PREVIOUS_RELEASE",
        matches = ".+",
        disabledReason = "PREVIOUS_RELEASE does not name the last release's folder; .ci/previous-release builds it")
class UpgradeIT {
    private static final String CLUSTERS = "/apis/k8ssandra.io/v1alpha1/namespaces/default/k8ssandraclusters";
    private static final String ORDERS = CLUSTERS + "/orders?dryRun=All";
    private static final String STORE = PodlessCluster.TENANTS + "/store?dryRun=All";
    private static final Path CURRENT = Path.of("");

    private final Path previous = Path.of(System.getenv("PREVIOUS_RELEASE"));
    private final List<HoldfastProcess> pods = new ArrayList<>();

    @AutoClose
    private ControlPlane plane;

    @AutoClose
    private final Forwarder service = new Forwarder();

    /** What users keep of the last release's work. */
    private record Kept(String removalToken, String ownRuleToken, String deleteToken, JsonNode secret) {}

    @AfterEach
    void stopThePods() {
        pods.forEach(HoldfastProcess::close);
    }

    @Test
    void withKustomizeNoLegalWriteFailsAndWhatUsersKeepStillWorks() {
        plane = ControlPlane.start();
        succeed(plane.call(
                "POST",
                "/apis/storage.k8s.io/v1/storageclasses",
                tree("{metadata: {name: fast}, provisioner: example.com/disk}")));
        succeed(plane.call("POST", CLUSTERS, tree(cassandra("orders", "east", "west"))));
        succeed(plane.call("POST", PodlessCluster.TENANTS, tree(tenant("store", "8Gi"))));
        apply(previous);
        HoldfastProcess old = startPod(previous);
        service.routeTo(List.of(old.port()));
        awaitDeletesJudged();

        Kept kept =
                new Kept(token(removeWest("")), token(shrinkMemory("")), token(plane.call("DELETE", ORDERS)), secret());

        HoldfastProcess upgraded = whileWriting(() -> apply(CURRENT), () -> startPod(CURRENT));
        awaitDeletesJudged();
        assertEachServes(kept, old, upgraded);
        old.close();

        // The image goes back first: under the last release's ClusterRole, a pod of this one could not read enough.
        HoldfastProcess restored = startPod(previous);
        assertEachServes(kept, upgraded, restored);
        upgraded.close();
        whileWriting(
                () -> apply(previous),
                () -> plane.kubectl("delete", "validatingwebhookconfiguration", "holdfast-deletes")
                        .orFail());
        awaitDeletesJudged();
        assertEachServes(kept, restored);
    }

    @Test
    void helmKeepsTheValuesAndItsRollbackRemovesWhatTheUpgradeAdded() {
        plane = PodlessCluster.start();
        helm(
                "install",
                previous.resolve(Rendering.CHART).toString(),
                "--create-namespace",
                "--set=replicas=3",
                "--set-file=policy=" + previous.resolve("examples/policy.yaml"),
                "--set-json=customKinds.rules="
                        + tree("[{apiGroups: [example.com], apiVersions: [v1], resources: [widgets]}]"));
        String entries = entries();

        helm("upgrade", Rendering.CHART, "--reset-then-reuse-values");

        assertThat(entries()).contains("holdfast-deletes", "widgets");
        assertThat(plane.kubectl("get", "deployment,configmap", "-n", Rendering.NAMESPACE, "-o", "yaml")
                        .orFail()
                        .out())
                .contains("replicas: 3", "acme.memory");

        helm("rollback");

        assertThat(entries()).isEqualTo(entries);
    }

    /** Applies manifests, then does the next step, while legal writes go on. */
    private <T> T whileWriting(Runnable apply, Supplier<T> next) {
        try (SteadyWrites creates = new SteadyWrites(1, this::createTenant);
                SteadyWrites updates = new SteadyWrites(1, this::addDatacenter)) {
            apply.run();
            T result = next.get();
            creates.awaitMore(5);
            updates.awaitMore(5);
            assertThat(creates.finish()).isEmpty();
            assertThat(updates.finish()).isEmpty();
            return result;
        }
    }

    /** The Service may give a call to any ready pod, so each gets all of them in turn. The last one keeps them. */
    private void assertEachServes(Kept kept, HoldfastProcess... ready) {
        for (HoldfastProcess pod : ready) {
            service.routeTo(List.of(pod.port()));
            service.hangUp();
            double reviews = pod.metric("holdfast_reviews_total");

            succeed(createTenant());
            succeed(addDatacenter());
            succeed(addPool());
            succeed(plane.call(
                    "POST", "/apis/apps/v1/namespaces/default/statefulsets?dryRun=All", tree(Samples.etcd("3.5.21"))));
            assertThat(token(removeWest(""))).isEqualTo(kept.removalToken());
            succeed(removeWest(kept.removalToken()));
            assertThat(token(shrinkMemory(""))).isEqualTo(kept.ownRuleToken());
            succeed(shrinkMemory(kept.ownRuleToken()));
            assertThat(token(plane.call("DELETE", ORDERS))).isEqualTo(kept.deleteToken());

            assertThat(pod.metric("holdfast_reviews_total")).isGreaterThan(reviews);
            assertThat(pod.isReady()).isTrue();
        }
        assertThat(secret()).isEqualTo(kept.secret());
    }

    /** A delete may wait for a pod to publish the CA. */
    private void awaitDeletesJudged() {
        await("a refused delete")
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() ->
                        assertThat(plane.call("DELETE", ORDERS).message()).contains("[k8ssandra.cluster-delete]"));
    }

    private Reply createTenant() {
        String elsewhere = "/apis/minio.min.io/v2/namespaces/kube-public/tenants?dryRun=All";
        return plane.call("POST", elsewhere, tree(tenant("fresh", "8Gi")));
    }

    private Reply addDatacenter() {
        return plane.call("PATCH", ORDERS, tree(cassandra("orders", "east", "west", "north")));
    }

    /** This release reads the claims and the StorageClass for it. */
    private Reply addPool() {
        JsonNode tenant = tree(tenant("store", "8Gi"));
        ObjectNode pool = tenant.at("/spec/pools/0").deepCopy();
        tenant.withObject("/spec").withArrayProperty("pools").add(pool.put("name", "pool-1"));
        return plane.call("PATCH", STORE, tenant);
    }

    private Reply removeWest(String token) {
        return plane.call("PATCH", ORDERS, tree(confirmed(cassandra("orders", "east"), token)));
    }

    /** The policy's own rule acme.memory asks for a token. */
    private Reply shrinkMemory(String token) {
        return plane.call("PATCH", STORE, tree(confirmed(tenant("store", "4Gi"), token)));
    }

    private static String tenant(String name, String memory) {
        return """
                apiVersion: minio.min.io/v2
                kind: Tenant
                metadata:
                  name: %s
                spec:
                  configuration: {name: env}
                  pools:
                  - name: pool-0
                    servers: 4
                    volumesPerServer: 4
                    resources: {requests: {memory: %s}}
                    volumeClaimTemplate:
                      spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
                """.formatted(name, memory);
    }

    private void apply(Path release) {
        plane.kubectlOn(
                        Manifests.documents(plane.kubectl(
                                                "kustomize",
                                                release.resolve("k8s").toString())
                                        .orFail()
                                        .out())
                                .stream()
                                .map(manifest ->
                                        service.inPlaceOfTheService(manifest).toString())
                                .collect(Collectors.joining("\n")),
                        "apply")
                .orFail();
    }

    private HoldfastProcess startPod(Path release) {
        HoldfastProcess pod = HoldfastProcess.launch(
                release,
                Map.of(),
                "--kubeconfig=" + plane.kubeconfigFor(Rendering.NAMESPACE, "holdfast"),
                "--tls-secret=holdfast-tls",
                "--policy=" + previous.resolve("examples/policy.yaml"));
        pods.add(pod);
        return pod.awaitReady();
    }

    private JsonNode secret() {
        JsonNode data = plane.call("GET", "/api/v1/namespaces/holdfast-system/secrets/holdfast-tls")
                .body()
                .get("data");
        return Manifests.JSON.createArrayNode().add(data.required("ca.crt")).add(data.required("tls.crt"));
    }

    private String entries() {
        return plane.kubectl(
                        "get",
                        "validatingwebhookconfiguration,mutatingwebhookconfiguration",
                        "-o",
                        "jsonpath={range .items[*]}{.metadata.name} {.webhooks}{end}")
                .orFail()
                .out();
    }

    private void helm(String command, String... arguments) {
        Stream<String> release = Stream.of(command, "holdfast", "--namespace", Rendering.NAMESPACE);
        plane.run("helm", "", Stream.concat(release, Stream.of(arguments)).toArray(String[]::new))
                .orFail();
    }

    private static String token(Reply refusal) {
        Matcher token = Pattern.compile("[\\w.-]+@[0-9a-f]{8}").matcher(refusal.message());
        assertThat(token.find()).as("a token in: %s", refusal.body()).isTrue();
        return token.group();
    }

    private static void succeed(Reply reply) {
        assertThat(reply.isSuccess()).as(reply.message()).isTrue();
    }
}
