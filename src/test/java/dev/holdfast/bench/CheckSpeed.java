package dev.holdfast.bench;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** {@code holdfast check} on one file of K8ssandraClusters in block YAML, each compared with all the others. */
final class CheckSpeed implements Benchmark.Part {
    private record Cost(double millis, double megabytes) {}

    @Override
    public void run(Report report) throws IOException {
        Release current = new Release(Release.CURRENT.name(), Release.CURRENT.home(), Release.DEFAULT_JAVA);
        Map<String, String> javasOwnArchive = new HashMap<>(Release.DEFAULT_JAVA);
        javasOwnArchive.put(
                "HOLDFAST_JAVA_OPTIONS",
                "-XX:SharedArchiveFile=" + Path.of(System.getProperty("java.home"), "lib/server/classes.jsa"));
        Release firstRun = new Release("without the archive", current.home(), javasOwnArchive);
        Path one = clusters(1);
        Turns<Cost> costs = Turns.take(
                List.of(current, firstRun, Release.PREVIOUS),
                Release::name,
                1,
                11,
                (release, round) -> check(release, one));
        report.row("`check` of one file, ms", costs.against(Release.PREVIOUS.name(), Cost::millis));
        report.row("Its peak memory, MB", costs.against(Release.PREVIOUS.name(), Cost::megabytes));

        for (int count : new int[] {Figures.scaled(1000), Figures.scaled(10_000), Figures.scaled(20_000)}) {
            Cost cost = check(current, clusters(count));
            report.row(
                    "`check` of %,d K8ssandraClusters".formatted(count),
                    "%.1f s; peak %.0f MB".formatted(cost.millis() / 1000, cost.megabytes()));
        }
    }

    private static Path clusters(int count) throws IOException {
        DumperOptions block = new DumperOptions();
        block.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        String template =
                new Yaml(block).dump(Manifests.JSON.convertValue(Workload.cluster("default", "NAME"), Map.class));
        return Workload.write(
                "check.yaml",
                IntStream.range(0, count)
                        .mapToObj(index -> "---\n" + template.replace("NAME", "cluster-" + index))
                        .toList());
    }

    private static Cost check(Release release, Path file) {
        String[] figures = Commands.run(
                        List.of(
                                "time",
                                "-f",
                                "%e %M",
                                release.home().resolve("holdfast").toString(),
                                "check",
                                file.toString()),
                        release.environment(),
                        "")
                .orFail()
                .err()
                .strip()
                .split("\\s+", -1);
        return new Cost(
                Double.parseDouble(figures[figures.length - 2]) * 1000,
                Double.parseDouble(figures[figures.length - 1]) * 1024 / 1e6);
    }
}
