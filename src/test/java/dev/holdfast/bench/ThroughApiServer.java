package dev.holdfast.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What Holdfast adds to a write. Two API servers, one with the shipped webhook entries and one without, take the same
 * writes in turn. {@code BENCH_CRD} may name the operator's own CRD, whose schema costs the API server far more than
 * the tests' small one.
 */
final class ThroughApiServer implements Benchmark.Part {
    private static final String ALL = "/apis/k8ssandra.io/v1alpha1/k8ssandraclusters";
    private static final String HERE = "/apis/k8ssandra.io/v1alpha1/namespaces/default/k8ssandraclusters";
    private static final int OTHERS = 1000;
    private static final int IN_NAMESPACE = 200;

    @Override
    public void run(Report report) throws Exception {
        try (GuardedCluster cluster = GuardedCluster.start();
                ControlPlane bare = ControlPlane.start()) {
            ControlPlane guarded = cluster.plane();
            String crd = System.getenv("BENCH_CRD");
            for (ControlPlane plane : List.of(guarded, bare)) {
                if (crd != null) {
                    plane.kubectl("replace", "-f", crd).orFail();
                }
                succeed(plane.call("POST", HERE, Workload.cluster("default", "demo")));
            }
            double reviewsBefore = cluster.holdfast().metric("holdfast_reviews_total", "validate");
            compare(
                    report,
                    "Update by a PATCH request; the same with no webhook",
                    2000,
                    500,
                    round -> patch(guarded, round),
                    round -> patch(bare, round));
            Figures.require(
                    cluster.holdfast().metric("holdfast_reviews_total", "validate") >= reviewsBefore + 2500,
                    "the webhook was not called");
            compare(
                    report,
                    "Update by `kubectl apply`; the same with no webhook",
                    3,
                    40,
                    round -> apply(guarded, round),
                    round -> apply(bare, round));

            timeNamespaceDelete(report, cluster);

            List<String> others = new ArrayList<>();
            for (int index = 1 + IN_NAMESPACE; index < OTHERS; index++) {
                others.add(Workload.cluster("default", "other-" + index).toString());
            }
            guarded.kubectlOn(
                            String.join("\n", others),
                            "create",
                            "--validate=false",
                            "--as=" + GuardedCluster.FIXTURES,
                            "--as-group=system:masters")
                    .orFail();
            JsonNode fresh = Workload.cluster("default", "fresh");
            compare(
                    report,
                    "CREATE among 1,000 others; the bare LIST",
                    10,
                    30,
                    round -> Figures.millis(() -> succeed(guarded.call("POST", HERE + "?dryRun=All", fresh))),
                    round -> Figures.millis(
                            () -> Figures.require(guarded.download(ALL) > OTHERS * 1000L, "a short list")));
            report.row(
                    "Resident memory after those (peak), MB",
                    "%.0f (%.0f)"
                            .formatted(
                                    Figures.residentMegabytes(cluster.holdfast().process()),
                                    Figures.peakMegabytes(cluster.holdfast().process())));
        }
    }

    private static void timeNamespaceDelete(Report report, GuardedCluster cluster) {
        String namespace = cluster.newNamespace();
        ControlPlane plane = cluster.plane();
        plane.kubectlOn(
                        IntStream.range(0, IN_NAMESPACE)
                                .mapToObj(index -> Workload.cluster(namespace, "doomed-" + index)
                                        .toString())
                                .collect(Collectors.joining("\n")),
                        "create",
                        "--validate=false",
                        "--as=" + GuardedCluster.FIXTURES,
                        "--as-group=system:masters")
                .orFail();
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < 10; round++) {
            times.add(Figures.millis(() -> Figures.require(
                    plane.call("DELETE", "/api/v1/namespaces/" + namespace)
                            .message()
                            .contains("[namespace.delete-with-objects]"),
                    "the namespace's delete was not refused")));
        }
        report.row(
                "Refused delete of a namespace with 200 K8ssandraClusters; the slowest of 10",
                "%.0f ms; %.0f ms".formatted(Figures.median(times), Collections.max(times)));
    }

    private static void compare(
            Report report,
            String measure,
            int warmUp,
            int rounds,
            IntToDoubleFunction ours,
            IntToDoubleFunction baseline) {
        List<Double> with = new ArrayList<>();
        List<Double> without = new ArrayList<>();
        for (int round = 0; round < warmUp + rounds; round++) {
            with.add(ours.applyAsDouble(round));
            without.add(baseline.applyAsDouble(round));
        }
        double first = Figures.median(with.subList(warmUp, with.size()));
        double second = Figures.median(without.subList(warmUp, without.size()));
        report.row(measure, "%.1f ms; %.1f ms; ratio %.2f".formatted(first, second, first / second));
    }

    private static double patch(ControlPlane plane, int round) {
        ObjectNode patch = Manifests.JSON.createObjectNode();
        patch.withObject("/spec/cassandra").set("datacenters", resized(round).at("/spec/cassandra/datacenters"));
        return Figures.millis(() -> succeed(plane.call("PATCH", HERE + "/demo?fieldManager=kubectl-patch", patch)));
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

    private static void succeed(ControlPlane.Reply reply) {
        Figures.require(reply.isSuccess(), reply.message());
    }
}
