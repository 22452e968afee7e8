package dev.holdfast.check;

import dev.holdfast.cli.Holdfast;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the packaged {@code check} with a PATH of its own, on which it finds helm and kustomize. */
record CheckProcess(String path, Path folder) {
    static List<String> command(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(
                                java,
                                "@src/main/jvm/cli.options",
                                "-cp",
                                "target/quarkus-app/quarkus-run.jar",
                                Holdfast.class.getName(),
                                "check",
                                "-o=json"),
                        Stream.of(arguments))
                .toList();
    }

    Cli.Run run(String... arguments) {
        Commands.Result result = Commands.run(
                command(arguments),
                Map.of("PATH", path, "HELM_CACHE_HOME", folder.resolve("cache").toString(), "NO_PROXY", "127.0.0.1"),
                "");
        return new Cli.Run(result.exitCode(), result.out(), result.err());
    }
}
