package dev.holdfast.bench;

import dev.holdfast.testing.Commands;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Load from wrk, over HTTPS with keep-alive. */
final class Wrk {
    /** One run, in which every request got an HTTP 200. */
    record Run(
            long requests,
            double perSecond,
            double medianMillis,
            double p99Millis,
            double cpuMicrosEach,
            double residentMegabytes) {}

    private Wrk() {}

    /** Sends the file's lines in turn; a line is a path, a space and a body. */
    static Run run(String url, Process server, Path requests, int connections, int seconds) {
        long cpuBefore = cpuMicros(server);
        String output = Commands.run(
                        List.of(
                                "wrk",
                                "-t1",
                                "-c" + connections,
                                "-d" + Math.max(2, Figures.scaled(seconds)) + "s",
                                "--timeout=10s",
                                "-s",
                                "bench/post.lua",
                                url),
                        Map.of("REQUESTS", requests.toString()),
                        "")
                .orFail()
                .out();
        String[] figures =
                output.substring(output.lastIndexOf("result ")).strip().split(" ", -1);
        long count = Long.parseLong(figures[1]);
        Figures.require(count > 0 && figures[5].equals("0"), output);
        return new Run(
                count,
                count / (Double.parseDouble(figures[2]) / 1e6),
                Double.parseDouble(figures[3]) / 1e3,
                Double.parseDouble(figures[4]) / 1e3,
                (double) (cpuMicros(server) - cpuBefore) / count,
                Figures.residentMegabytes(server));
    }

    private static long cpuMicros(Process process) {
        return process.info().totalCpuDuration().orElseThrow().toNanos() / 1000;
    }
}
