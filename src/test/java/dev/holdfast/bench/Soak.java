package dev.holdfast.bench;

import dev.holdfast.testing.Case;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Reviews;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Twenty minutes of every test case, to both routes, with a real API server behind the rules that ask one. */
final class Soak implements Benchmark.Part {
    private static final int MINUTES = 20;

    @Override
    public void run(Report report) throws IOException {
        Path requests = Workload.write(
                "soak.requests",
                Case.all().stream()
                        .map(example -> Reviews.of(example.change()).toString())
                        .flatMap(review -> Stream.of("/mutate " + review, "/validate " + review))
                        .toList());
        try (ControlPlane plane = ControlPlane.start();
                HoldfastProcess holdfast = HoldfastProcess.start("--kubeconfig=" + plane.kubeconfig())) {
            List<String> memory = new ArrayList<>();
            long reviews = 0;
            for (int minute = 0; minute < Figures.scaled(MINUTES); minute++) {
                reviews += Wrk.run(holdfast.url(), holdfast.process(), requests, 4, 60)
                        .requests();
                memory.add("%.0f".formatted(Figures.residentMegabytes(holdfast.process())));
            }
            report.row(
                    "Soak of %d minutes, all kinds".formatted(MINUTES),
                    "%,d reviews, %.0f errors; resident MB after each minute: %s"
                            .formatted(reviews, holdfast.metric("holdfast_errors_total"), String.join(", ", memory)));
        }
    }
}
