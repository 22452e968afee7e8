package dev.holdfast.bench;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What admission adds to a write. Four API servers take the same writes in turn: one with each release's webhook
 * entries, one with a ValidatingAdmissionPolicy, and one with neither.
 */
final class ThroughApiServer implements Benchmark.Part {
    private static final String HERE = Workload.CLUSTERS;
    private static final String BARE = "no webhook";
    private static final String CORE = "/api/v1/namespaces/default/";

    private record Cluster(String name, ControlPlane plane) {}

    @Override
    public void run(Report report) {
        try (ControlPlane bare = Workload.controlPlane();
                ControlPlane policed = Workload.controlPlane();
                GuardedCluster current = install(Release.CURRENT);
                GuardedCluster previous = install(Release.PREVIOUS)) {
            policed.kubectl("apply", "-f", "bench/baseline-policy.yaml").orFail();
            List<Cluster> all = List.of(
                    new Cluster(Release.CURRENT.name(), current.plane()),
                    new Cluster(Release.PREVIOUS.name(), previous.plane()),
                    new Cluster(BARE, bare),
                    new Cluster("ValidatingAdmissionPolicy", policed));
            for (Cluster cluster : all) {
                Figures.succeed(cluster.plane().call("POST", HERE, Workload.cluster("default", "demo")));
                if (!cluster.name().equals(BARE)) {
                    awaitRefusal(cluster);
                }
            }

            double reviews = reviews(current);
            Turns<Double> patches =
                    Turns.take(all, Cluster::name, 1500, 500, (cluster, round) -> patch(cluster.plane(), round));
            Figures.require(reviews(current) >= reviews + Figures.scaled(2000), "the webhook was not called");
            report.row("Update by a bare PATCH request, ms", patches.against(BARE, millis -> millis));
            report.row(
                    "Update by `kubectl apply`, ms",
                    Turns.take(all, Cluster::name, 1, 12, (cluster, round) -> apply(cluster.plane(), round))
                            .against(BARE, millis -> millis));

            reviews = reviews(current);
            timeUnmatchedWrites(report, all.subList(0, 3));
            report.row("Reviews that Holdfast was sent for those", "%.0f".formatted(reviews(current) - reviews));
        }
    }

    private static void timeUnmatchedWrites(Report report, List<Cluster> clusters) {
        for (Cluster cluster : clusters) {
            Figures.succeed(cluster.plane()
                    .call("POST", CORE + "serviceaccounts", Manifests.tree("metadata: {name: default}")));
        }
        timeLife(report, clusters, "pods", "spec: {containers: [{name: app, image: app}]}");
        timeLife(report, clusters, "secrets", "stringData: {password: unused}");
        timeLife(
                report,
                clusters,
                "persistentvolumeclaims",
                "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}");
    }

    private static void timeLife(Report report, List<Cluster> clusters, String resource, String content) {
        JsonNode edit = Manifests.tree("metadata: {labels: {edited: 'yes'}}");
        Turns<List<Double>> lives = Turns.take(clusters, Cluster::name, 20, 600, (cluster, round) -> {
            ControlPlane plane = cluster.plane();
            JsonNode object =
                    Manifests.tree("metadata: {name: web-%d, labels: {app: web}}\n%s".formatted(round, content));
            String path = CORE + resource + "/web-" + round;
            return List.of(
                    Figures.millis(() -> Figures.succeed(plane.call("POST", CORE + resource, object))),
                    Figures.millis(() -> Figures.succeed(plane.call("PATCH", path, edit))),
                    Figures.millis(() -> Figures.succeed(plane.call("DELETE", path))));
        });
        List<String> verbs = List.of("CREATE", "UPDATE", "DELETE");
        for (String verb : verbs) {
            report.row(
                    "%s of %s that match no entry, ms".formatted(verb, resource),
                    lives.against(BARE, life -> life.get(verbs.indexOf(verb))));
        }
    }

    /** The release's entries as they are shipped, but for their address: a further match condition would cost time. */
    private static GuardedCluster install(Release release) {
        ControlPlane plane = Workload.controlPlane();
        Map<Boolean, List<JsonNode>> byEntries =
                Manifests.documents(plane.kubectl(
                                        "kustomize",
                                        release.home().resolve("k8s").toString())
                                .orFail()
                                .out())
                        .stream()
                        .collect(Collectors.partitioningBy(manifest -> manifest.has("webhooks")));
        applyAll(plane, byEntries.get(false).stream());
        HoldfastProcess holdfast = release.launch("--kubeconfig=" + plane.kubeconfigFor("holdfast-system", "holdfast"));
        GuardedCluster cluster = new GuardedCluster(plane, holdfast.awaitReady(), true);
        applyAll(
                plane,
                byEntries.get(true).stream().map(cluster::pointedAtHoldfast).map(ThroughApiServer::withoutFixtures));
        return cluster;
    }

    private static JsonNode withoutFixtures(JsonNode configuration) {
        for (JsonNode entry : configuration.get("webhooks")) {
            ((ObjectNode) entry)
                    .withArrayProperty("matchConditions")
                    .removeIf(condition -> condition.path("name").asText().equals("not-a-fixture"));
        }
        return configuration;
    }

    private static void applyAll(ControlPlane plane, Stream<JsonNode> manifests) {
        plane.kubectlOn(manifests.map(JsonNode::toString).collect(Collectors.joining("\n")), "apply")
                .orFail();
    }

    /** A guard that is not in force would look quick. */
    private static void awaitRefusal(Cluster cluster) {
        JsonNode rename = Manifests.tree("spec: {cassandra: {clusterName: other}}");
        await("a refusal by " + cluster.name())
                .atMost(Duration.ofMinutes(1))
                .until(() -> cluster.plane()
                        .call("PATCH", HERE + "/demo?dryRun=All", rename)
                        .message()
                        .contains("denied"));
    }

    private static double reviews(GuardedCluster cluster) {
        return cluster.holdfast().metric("holdfast_reviews_total");
    }

    private static double patch(ControlPlane plane, int round) {
        ObjectNode patch = Manifests.JSON.createObjectNode();
        patch.withObject("/spec/cassandra").set("datacenters", resized(round).at("/spec/cassandra/datacenters"));
        return Figures.millis(
                () -> Figures.succeed(plane.call("PATCH", HERE + "/demo?fieldManager=kubectl-patch", patch)));
    }

    private static double apply(ControlPlane plane, int round) {
        String manifest = resized(round).toString();
        return Figures.millis(() -> plane.kubectlOn(manifest, "apply").orFail());
    }

    private static ObjectNode resized(int round) {
        ObjectNode cluster = Workload.cluster("default", "demo");
        cluster.withObject("/spec/cassandra/datacenters/0").put("size", 12 + 3 * (round % 2));
        return cluster;
    }
}
