package dev.holdfast.bench;

import static org.awaitility.Awaitility.await;

import dev.holdfast.bench.Wrk.Run;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.tls.DirectoryCertificates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Both releases, connected to a cluster, and OPA answer the same review. */
final class Throughput implements Benchmark.Part {
    private static final String OPA = "OPA";
    private static final int CONNECTIONS = 16;
    private static final int YOUNG_SECONDS = 25;
    private static final int SECONDS = 5;

    private record Server(String name, String url, Process process, Path requests) {
        Run load(int seconds) {
            return Wrk.run(url, process, requests, CONNECTIONS, seconds);
        }
    }

    @Override
    public void run(Report report) throws IOException {
        Path forHoldfast = Workload.write("holdfast.requests", List.of("/validate?timeout=10s " + Workload.REVIEW));
        Path forOpa = Workload.write("opa.requests", List.of("/ " + Workload.REVIEW));
        List<Server> servers = new ArrayList<>();
        Map<String, List<Run>> young = new LinkedHashMap<>();
        List<HoldfastProcess> started = new ArrayList<>();
        try (ControlPlane plane = Release.cluster()) {
            String[] flags = Release.asInstalled(plane);
            // The first pod of an installation also makes the certificates.
            Release.CURRENT.launch(flags).awaitReady().close();
            for (Release release : List.of(Release.CURRENT, Release.PREVIOUS)) {
                long launched = System.nanoTime();
                HoldfastProcess holdfast = release.launch(flags);
                started.add(holdfast.awaitReady());
                Workload.reviewMillis(holdfast.url() + "/validate");
                Server server = new Server(release.name(), holdfast.url(), holdfast.process(), forHoldfast);
                servers.add(server);
                young.put(server.name(), List.of(whenYoung(server, launched)));
            }
            long launched = System.nanoTime();
            Server opa = startOpa(forOpa);
            servers.add(opa);
            young.put(OPA, List.of(whenYoung(opa, launched)));

            Turns<Run> runs = Turns.take(servers, Server::name, 0, 5, (server, round) -> server.load(SECONDS));
            report.row(
                    "Reviews a second, 16 connections",
                    runs.against(OPA, Run::perSecond) + "; by round "
                            + runs.range(Release.CURRENT.name(), OPA, Run::perSecond));
            report.row("Median latency in that run, ms", runs.against(OPA, Run::medianMillis));
            report.row("p99 in that run, ms", runs.against(OPA, Run::p99Millis));
            report.row("p99 from 25 s after launch, ms", new Turns<>(young).against(OPA, Run::p99Millis));
            report.row("CPU for a review, µs", runs.against(OPA, Run::cpuMicrosEach));
            report.row(
                    "Resident memory under that load, connected to a cluster, MB",
                    runs.against(Release.PREVIOUS.name(), Run::residentMegabytes));
            report.row(
                    "Its peak since launch, MB",
                    Turns.take(servers, Server::name, 0, 1, (server, round) -> server.process())
                            .against(Release.PREVIOUS.name(), Figures::peakMegabytes));
            opa.process().destroyForcibly();
        } finally {
            started.forEach(HoldfastProcess::close);
        }
    }

    /** The load until then is the server's whole warm-up. */
    private static Run whenYoung(Server server, long launched) {
        server.load(Math.max(1, YOUNG_SECONDS - (int) Math.round((System.nanoTime() - launched) / 1e9)));
        return server.load(SECONDS);
    }

    private static Server startOpa(Path requests) throws IOException {
        Path certificates = Files.createDirectories(Workload.FOLDER.resolve("certs"));
        DirectoryCertificates.open(certificates);
        String address = "127.0.0.1:" + Commands.freePort();
        Process opa = Commands.start(
                List.of(
                        ControlPlane.tool("opa"),
                        "run",
                        "--server",
                        "--addr=" + address,
                        "--log-level=error",
                        "--skip-version-check",
                        "--tls-cert-file=" + certificates.resolve("tls.crt"),
                        "--tls-private-key-file=" + certificates.resolve("tls.key"),
                        "bench/baseline.rego"),
                Map.of(),
                Workload.FOLDER.resolve("opa.log"));
        await(OPA).atMost(Duration.ofMinutes(1)).untilAsserted(() -> Workload.reviewMillis("https://" + address + "/"));
        return new Server(OPA, "https://" + address, opa, requests);
    }
}
