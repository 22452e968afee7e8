package dev.holdfast.bench;

import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** From launch to ready in a cluster, and the first review after that, with its TLS handshake. */
final class StartUp implements Benchmark.Part {
    private record Start(double readyMillis, double firstReviewMillis) {}

    @Override
    public void run(Report report) {
        // The launcher knows a Java by its path, so for this spelling it has no cache.
        Release uncached = new Release(
                "without the AOT cache",
                Release.CURRENT.home(),
                Map.of("JAVA_HOME", System.getenv("JAVA_HOME") + "/."));
        try (ControlPlane plane = Release.cluster()) {
            String[] flags = Release.asInstalled(plane);
            // The first pod of an installation also makes the certificates.
            Release.CURRENT.launch(flags).awaitReady().close();
            Turns<Start> starts = Turns.take(
                    List.of(Release.CURRENT, uncached, Release.PREVIOUS),
                    Release::name,
                    0,
                    5,
                    (release, round) -> start(release, flags));
            report.row(
                    "Launch to ready, connected to a cluster, ms",
                    starts.against(Release.PREVIOUS.name(), Start::readyMillis));
            report.row(
                    "The first review after that, ms",
                    starts.against(Release.PREVIOUS.name(), Start::firstReviewMillis));
        }
    }

    private static Start start(Release release, String... flags) {
        long launched = System.nanoTime();
        try (HoldfastProcess holdfast = release.launch(flags)) {
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(25))
                    .until(holdfast::isReady);
            return new Start((System.nanoTime() - launched) / 1e6, Workload.reviewMillis(holdfast.url() + "/validate"));
        }
    }
}
