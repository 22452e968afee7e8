package dev.holdfast.bench;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Times, medians and memory readings. */
final class Figures {
    private static final boolean SHORT = System.getenv("BENCH_SHORT") != null;

    private Figures() {}

    /** A count or a number of seconds, which the short run cuts to a hundredth. */
    static int scaled(int full) {
        return SHORT ? (full + 99) / 100 : full;
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    static double median(List<Double> figures) {
        return median(figures, Double::doubleValue);
    }

    static double medianOf(int runs, DoubleSupplier figure) {
        return median(DoubleStream.generate(figure).limit(runs).boxed().toList());
    }

    static double residentMegabytes(Process process) {
        return status(process, "VmRSS:");
    }

    /** The most that was resident at any moment of the process's life. */
    static double peakMegabytes(Process process) {
        return status(process, "VmHWM:");
    }

    /** A run that went wrong must not be reported as a fast one. */
    static void require(boolean holds, Object evidence) {
        if (!holds) {
            throw new IllegalStateException("unexpected result: " + evidence);
        }
    }

    static void succeed(ControlPlane.Reply reply) {
        require(reply.isSuccess(), reply.message());
    }

    private static double status(Process process, String key) {
        return Commands.read(Path.of("/proc", Long.toString(process.pid()), "status"))
                .lines()
                .filter(line -> line.startsWith(key))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6)
                .findFirst()
                .orElseThrow();
    }
}
