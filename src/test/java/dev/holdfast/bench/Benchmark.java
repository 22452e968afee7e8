package dev.holdfast.bench;

import dev.holdfast.testing.Commands;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Measures Holdfast and prints the tables of docs/performance.md. {@code bench/run} starts it. */
public final class Benchmark {
    /** One group of measurements. */
    interface Part {
        void run(Report report) throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("throughput", new Throughput());
        parts.put("start", new StartUp());
        parts.put("cluster", new ThroughApiServer());
        parts.put("crowd", new AmongMany());
        parts.put("size", new ObjectSize());
        parts.put("abuse", new UnderAbuse());
        parts.put("check", new CheckSpeed());
        List<String> chosen = arguments.length == 0 ? List.copyOf(parts.keySet()) : List.of(arguments);
        parts.put("soak", new Soak());
        if (!parts.keySet().containsAll(chosen)) {
            System.err.println("usage: bench/run [" + String.join(" | ", parts.keySet()) + "]...");
            System.exit(2);
        }
        String processor = Commands.read(Path.of("/proc/cpuinfo"))
                .lines()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 2))
                .findFirst()
                .orElse(System.getProperty("os.arch"));
        System.out.printf(
                "%d cores (%s), load average %.1f%nServers run on %s; the last release and `check` on Java %s%n%n",
                Runtime.getRuntime().availableProcessors(),
                processor,
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(),
                Commands.run(List.of(System.getenv("JAVA_HOME") + "/bin/java", "--version"), Map.of(), "")
                        .out()
                        .lines()
                        .findFirst()
                        .orElseThrow(),
                Runtime.version());
        Report report = new Report();
        for (String name : chosen) {
            long start = System.nanoTime();
            parts.get(name).run(report);
            System.err.printf("(%s took %.0f s)%n", name, (System.nanoTime() - start) / 1e9);
        }
        System.exit(0);
    }
}
