package dev.holdfast.bench;

import dev.holdfast.bench.Wrk.Run;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What ordinary reviews see while others press the limits. */
final class UnderAbuse implements Benchmark.Part {
    private record Outcome(Run crowd, Run alone, Run disturbed, int largeAnswered, double peakMegabytes) {}

    @Override
    public void run(Report report) throws IOException {
        Path ordinary = Workload.write("holdfast.requests", List.of("/validate " + Workload.REVIEW));
        String keys = IntStream.range(0, 290_000)
                .mapToObj(n -> "\"key-" + n + "\":\"value-" + n + "\",")
                .collect(Collectors.joining());
        byte[] dense = Workload.REVIEW
                .replaceFirst("\"spec\":\\{", "\"spec\":{" + keys)
                .getBytes(StandardCharsets.UTF_8);
        Turns<Outcome> outcomes = Turns.take(
                List.of(Release.CURRENT, Release.PREVIOUS),
                Release::name,
                0,
                1,
                (release, round) -> press(release, ordinary, dense));
        String previous = Release.PREVIOUS.name();
        report.row(
                "Reviews on 500 connections to a cold process in 10 s, none failed",
                outcomes.against(previous, one -> one.crowd().requests()));
        report.row(
                "p99 of an ordinary review alone, ms",
                outcomes.against(previous, one -> one.alone().p99Millis()));
        report.row(
                "p99 beside eight dense bodies of %.1f MB at once, ms".formatted(dense.length / 1e6),
                outcomes.against(previous, one -> one.disturbed().p99Millis()));
        report.row(
                "The median beside those, ms",
                outcomes.against(previous, one -> one.disturbed().medianMillis()));
        report.row("Large ones answered meanwhile", outcomes.against(previous, Outcome::largeAnswered));
        report.row("Peak memory, MB", outcomes.against(previous, Outcome::peakMegabytes));
    }

    private static Outcome press(Release release, Path ordinary, byte[] dense) {
        try (HoldfastProcess holdfast = release.launch().awaitReady()) {
            Run crowd = Wrk.run(holdfast.url(), holdfast.process(), ordinary, Figures.scaled(500), 10);
            Wrk.run(holdfast.url(), holdfast.process(), ordinary, 16, 10);
            Run alone = Wrk.run(holdfast.url(), holdfast.process(), ordinary, 1, 3);

            HttpClient client = Https.client(holdfast.authority());
            CompletableFuture<Run> beside = CompletableFuture.supplyAsync(
                    () -> Wrk.run(holdfast.url(), holdfast.process(), ordinary, 1, 10),
                    task -> new Thread(task).start());
            int large = 0;
            for (; !beside.isDone(); large += 8) {
                IntStream.range(0, 8)
                        .mapToObj(n -> Https.postAsync(
                                client, holdfast.url() + "/validate?timeout=30s", BodyPublishers.ofByteArray(dense)))
                        .toList()
                        .forEach(answer -> Figures.require(
                                answer.join().statusCode() == 200, answer.join().body()));
            }
            return new Outcome(crowd, alone, beside.join(), large, Figures.peakMegabytes(holdfast.process()));
        }
    }
}
