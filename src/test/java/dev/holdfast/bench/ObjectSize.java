package dev.holdfast.bench;

import dev.holdfast.engine.Change;
import dev.holdfast.rule.User;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Reviews;
import java.net.http.HttpClient;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How the time of a legal update grows with the length of the object's lists. */
final class ObjectSize implements Benchmark.Part {
    private static final String CLAIM = "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}";
    private static final String POOL =
            "{name: pool-%d, servers: 4, volumesPerServer: 4, volumeClaimTemplate: {spec: " + CLAIM + "}}";

    @Override
    public void run(Report report) {
        try (HoldfastProcess holdfast = HoldfastProcess.start()) {
            measure(report, holdfast, "datacenters", count -> """
                    {apiVersion: k8ssandra.io/v1alpha1, kind: K8ssandraCluster, metadata: {name: big}, spec: {cassandra: {
                      serverVersion: 4.1.5, storageConfig: {cassandraDataVolumeClaimSpec: %s}, datacenters: [%s]}}}
                    """.formatted(
                    CLAIM, repeat("{metadata: {name: dc%d}, size: 3, racks: [{name: r1}, {name: r2}]}", count)));
            measure(report, holdfast, "pools", count -> tenant(repeat(POOL, count), ""));
            measure(
                    report,
                    holdfast,
                    "env entries",
                    count -> tenant(repeat(POOL, 1), repeat("{name: VARIABLE_%d, value: some-text}", count)));
        }
    }

    private static void measure(Report report, HoldfastProcess holdfast, String items, IntFunction<String> manifest) {
        HttpClient client = Https.client(holdfast.authority());
        // The first size is the warm-up.
        double[] millis = IntStream.of(2000, 20, 200, 2000)
                .mapToDouble(count -> {
                    var old = Manifests.resource(manifest.apply(count));
                    String review = Reviews.of(
                                    Change.update(old, Manifests.with(old, "/spec/note", "edited"), User.UNKNOWN))
                            .toString();
                    return Figures.medianOf(
                            Figures.scaled(150),
                            () -> Figures.millis(() -> {
                                String answer = Https.post(client, holdfast.url() + "/validate", review)
                                        .body();
                                Figures.require(answer.endsWith("\"allowed\":true}}"), answer);
                            }));
                })
                .toArray();
        report.row(
                "Update with 20, 200 and 2,000 " + items,
                "%.1f, %.1f and %.1f ms; the last step is %.1fx"
                        .formatted(millis[1], millis[2], millis[3], millis[3] / millis[2]));
    }

    private static String tenant(String pools, String env) {
        return "{apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: big}, spec: {configuration: {name: env}, pools: [%s], env: [%s]}}"
                .formatted(pools, env);
    }

    private static String repeat(String item, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> item.replace("%d", Integer.toString(index)))
                .collect(Collectors.joining(", "));
    }
}
