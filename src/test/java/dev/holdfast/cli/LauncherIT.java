package dev.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.HoldfastProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's caches, in a folder laid out as the release archive is. They may change nothing but the time. */
class LauncherIT {
    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void install() throws IOException {
        home = Files.createDirectory(folder.resolve("holdfast"));
        String copy =
                "cp -R holdfast examples \"$0\"; cp -R target/quarkus-app \"$0/lib\"; cp src/main/jvm/* \"$0/lib\"";
        Commands.run(List.of("sh", "-ec", copy + "; rm -rf \"$0/lib/cache\"", home.toString()), Map.of(), "")
                .orFail();
    }

    @Test
    void firstRunsMakeOneArchiveAndAnUnfitOneChangesNoOutput() throws IOException {
        CompletableFuture<Result> concurrent = CompletableFuture.supplyAsync(() -> check(Map.of()));
        Result first = check(Map.of());
        assertThat(first.out()).contains("[k8ssandra.datacenter-removal]");
        assertThat(concurrent.join()).isEqualTo(first);

        await().atMost(Duration.ofMinutes(5))
                .until(() -> caches(".jsa").size() == 1 && caches("").size() == 3);
        Path archive = caches(".jsa").get(0);
        assertEngineIsCached(
                check(Map.of("HOLDFAST_JAVA_OPTIONS", "-Xlog:class+load")).out());
        assertThat(check(Map.of())).isEqualTo(first);

        makeAJarNewer();
        assertThat(check(Map.of())).as("stale").isEqualTo(first);
        byte[] whole = Files.readAllBytes(archive);
        Files.write(archive, new byte[whole.length]);
        assertThat(check(Map.of())).as("foreign").isEqualTo(first);
        Files.write(archive, Arrays.copyOf(whole, 1 << 20));
        assertThat(check(Map.of())).as("cut short").isEqualTo(first);
    }

    @Test
    void anInstallThatCannotHoldACacheSaysNothingOfIt() throws IOException {
        // A file in the folder's place stops root too, which permissions would not.
        Files.createFile(home.resolve("lib/cache"));

        Result result = check(Map.of());

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err().lines()).allMatch(line -> line.startsWith("holdfast: note: files have no status"));
    }

    @Test
    @EnabledIfEnvironmentVariable(
            named = "IMAGE_JAVA_HOME",
            matches = ".+",
            disabledReason = "IMAGE_JAVA_HOME does not name a Java 25")
    void theServerStartsFromItsCacheOnTheImagesJavaAndQuietlyWithoutAStaleOne() throws IOException {
        String java = System.getenv("IMAGE_JAVA_HOME");
        Result trained =
                Commands.run(List.of(home.resolve("holdfast").toString(), "train"), Map.of("JAVA_HOME", java), "");
        assertThat(trained).isEqualTo(new Result(0, "", ""));

        assertEngineIsCached(serve(Map.of("JAVA_HOME", java, "HOLDFAST_JAVA_OPTIONS", "-Xlog:class+load")));
        makeAJarNewer();
        assertThat(serve(Map.of("JAVA_HOME", java)))
                .doesNotContainIgnoringCase("warning")
                .doesNotContain("[aot", "[cds");
    }

    @Test
    @EnabledIfEnvironmentVariable(
            named = "IMAGE_JAVA_HOME",
            matches = ".+",
            disabledReason = "IMAGE_JAVA_HOME does not name a Java 25")
    void theImagesJavaAddsNoLineOfItsOwnWhenAClusterIsCalled() throws IOException {
        Map<String, String> java = Map.of("JAVA_HOME", System.getenv("IMAGE_JAVA_HOME"));
        String kubeconfig =
                "--kubeconfig=" + Files.writeString(folder.resolve("kubeconfig"), """
                current-context: down
                contexts: [{name: down, context: {cluster: down}}]
                clusters: [{name: down, cluster: {server: 'https://127.0.0.1:%d'}}]
                """.formatted(Commands.freePort()));

        Result audit = Commands.run(List.of(home.resolve("holdfast").toString(), "audit", kubeconfig), java, "");

        assertThat(audit.err().lines()).isNotEmpty().allMatch(line -> line.startsWith("holdfast: "));
        assertThat(serve(java, kubeconfig)).doesNotContain("WARNING: ");
    }

    private static void assertEngineIsCached(String log) {
        assertThat(log.lines().filter(line -> line.contains("dev.holdfast.engine.Engine source:")))
                .singleElement()
                .asString()
                .endsWith("shared objects file");
    }

    private String serve(Map<String, String> environment, String... flags) {
        try (HoldfastProcess server = HoldfastProcess.launch(home, environment, flags)) {
            return server.awaitReady().awaitLog("Holdfast is serving");
        }
    }

    private Result check(Map<String, String> environment) {
        return Commands.run(
                List.of(
                        home.resolve("holdfast").toString(),
                        "check",
                        "--old",
                        "examples/manifests/before",
                        "examples/manifests/after"),
                environment,
                "");
    }

    private void makeAJarNewer() throws IOException {
        Files.setLastModifiedTime(
                home.resolve("lib/quarkus/generated-bytecode.jar"),
                FileTime.from(Instant.now().plusSeconds(60)));
    }

    private List<Path> caches(String suffix) throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("lib/cache"))) {
            return files.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
