package dev.holdfast.bench;

import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.tls.DirectoryCertificates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** From launch to ready, and the first review after that, with its TLS handshake. */
final class StartUp implements Benchmark.Part {
    private static final int STARTS = 5;

    private record Start(double readyMillis, double firstReviewMillis) {}

    @Override
    public void run(Report report) throws IOException {
        Path certificates = Files.createDirectories(Workload.FOLDER.resolve("certs"));
        DirectoryCertificates.open(certificates);
        measure(report, "no cluster", "--tls-dir=" + certificates);
        try (ControlPlane plane = ControlPlane.start()) {
            plane.kubectl("apply", "-k", "k8s").orFail();
            String[] asInstalled = {
                "--tls-secret=holdfast-tls",
                "--policy=examples/policy.yaml",
                "--kubeconfig=" + plane.kubeconfigFor("holdfast-system", "holdfast")
            };
            HoldfastProcess.start(asInstalled).close();
            measure(report, "with a cluster, `--tls-secret` and a policy", asInstalled);
        }
    }

    private static void measure(Report report, String setting, String... flags) {
        List<Start> starts = new ArrayList<>();
        for (int start = 0; start < STARTS; start++) {
            long launched = System.nanoTime();
            try (HoldfastProcess holdfast = HoldfastProcess.launch(Map.of(), flags)) {
                await().atMost(Duration.ofMinutes(1))
                        .pollInterval(Duration.ofMillis(25))
                        .until(holdfast::isReady);
                starts.add(new Start((System.nanoTime() - launched) / 1e6, firstReviewMillis(holdfast)));
            }
        }
        report.row(
                "Launch to ready; first review (" + setting + ")",
                "%.2f s; %.0f ms"
                        .formatted(
                                Figures.median(starts, Start::readyMillis) / 1000,
                                Figures.median(starts, Start::firstReviewMillis)));
    }

    /** By curl, which needs no warm-up, with an API server's key exchange. The certificate may name a Service. */
    private static double firstReviewMillis(HoldfastProcess holdfast) {
        String output = Commands.run(
                        List.of(
                                "curl",
                                "-sS",
                                "--insecure",
                                "--curves",
                                "X25519",
                                "--noproxy",
                                "*",
                                "-H",
                                "Content-Type: application/json",
                                "--data-binary",
                                "@bench/review.json",
                                "-w",
                                "\n%{time_total}",
                                holdfast.url() + "/validate"),
                        Map.of("LC_ALL", "C"),
                        "")
                .orFail()
                .out();
        Figures.require(output.contains("\"allowed\":true"), output);
        return 1000 * Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
    }
}
