package dev.holdfast.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import java.util.List;
import java.util.Map;

/** The reviews that read the cluster, when it holds 1,000 K8ssandraClusters. */
final class AmongMany implements Benchmark.Part {
    private static final String ALL = "/apis/k8ssandra.io/v1alpha1/k8ssandraclusters";
    private static final String LIST = "the bare LIST";

    @Override
    public void run(Report report) {
        try (GuardedCluster cluster = GuardedCluster.start()) {
            ControlPlane plane = Workload.withOperatorsCrd(cluster.plane());
            String doomed = cluster.newNamespace();
            store(plane, doomed, 200);
            report.row(
                    "Refused delete of a namespace with 200 K8ssandraClusters, ms",
                    "%.0f"
                            .formatted(Figures.medianOf(
                                    Figures.scaled(10),
                                    () -> Figures.millis(() -> Figures.require(
                                            plane.call("DELETE", "/api/v1/namespaces/" + doomed)
                                                    .message()
                                                    .contains("[namespace.delete-with-objects]"),
                                            "the namespace's delete was not refused")))));

            store(plane, "default", 800);
            JsonNode fresh = Workload.cluster("default", "fresh");
            Map<String, Runnable> calls = Map.of(
                    "CREATE",
                    () -> Figures.succeed(plane.call("POST", Workload.CLUSTERS + "?dryRun=All", fresh)),
                    LIST,
                    () -> Figures.require(plane.download(ALL) > Figures.scaled(1000) * 1000L, "a short list"));
            report.row(
                    "Among 1,000 K8ssandraClusters, ms",
                    Turns.take(
                                    List.of("CREATE", LIST),
                                    name -> name,
                                    3,
                                    9,
                                    (name, round) -> Figures.millis(calls.get(name)))
                            .against(LIST, millis -> millis));
            Process holdfast = cluster.holdfast().process();
            report.row(
                    "Resident memory after those (peak), MB",
                    "%.0f (%.0f)".formatted(Figures.residentMegabytes(holdfast), Figures.peakMegabytes(holdfast)));
        }
    }

    private static void store(ControlPlane plane, String namespace, int count) {
        for (int index = 0; index < Figures.scaled(count); index++) {
            Figures.succeed(plane.createUnreviewed(
                    Workload.CLUSTERS.replace("default", namespace),
                    Workload.cluster(namespace, namespace + "-" + index)));
        }
    }
}
