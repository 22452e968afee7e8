package dev.holdfast.testing;

import static org.awaitility.Awaitility.await;

import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A real {@code ./holdfast serve} on free loopback ports, with the shipped JVM flags. */
public final class HoldfastProcess implements AutoCloseable {
    private static final String LAUNCHER = Path.of("holdfast").toAbsolutePath().toString();
    private static final HttpClient PLAIN =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Scratch scratch = Scratch.create();
    private final int port = Commands.freePort();
    private final int managementPort = Commands.freePort();
    private final Process process;

    private HoldfastProcess(String launcher, List<String> flags, Map<String, String> environment, boolean piped) {
        List<String> command =
                new ArrayList<>(List.of(launcher, "serve", "--port=" + port, "--management-port=" + managementPort));
        if (flags.stream().noneMatch(flag -> flag.startsWith("--tls-"))) {
            command.add("--tls-dir=" + scratch.folder());
        }
        command.addAll(flags);
        process = piped
                ? Commands.start(command, environment, ProcessBuilder.Redirect.PIPE)
                : Commands.start(command, environment, scratch.resolve("holdfast.log"));
    }

    /** Starts it and waits until it is ready. Without a {@code --tls-} flag it generates a certificate of its own. */
    public static HoldfastProcess start(String... flags) {
        return launch(Map.of(), flags).awaitReady();
    }

    /** Starts it and does not wait. */
    public static HoldfastProcess launch(Map<String, String> environment, String... flags) {
        return launch(Path.of(""), environment, flags);
    }

    /** The same for the launcher in another folder, such as an earlier release's. */
    public static HoldfastProcess launch(Path home, Map<String, String> environment, String... flags) {
        return new HoldfastProcess(
                home.resolve("holdfast").toAbsolutePath().toString(), List.of(flags), environment, false);
    }

    /** Its output goes to {@link Process#getInputStream}, and not to {@link #log}. */
    public static HoldfastProcess startWithPipedOutput() {
        return new HoldfastProcess(LAUNCHER, List.of(), Map.of(), true).awaitReady();
    }

    /** Runs a command of the launcher to its end. */
    public static Commands.Result run(Map<String, String> environment, String... arguments) {
        return Commands.run(
                Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toList(), environment, "");
    }

    public HoldfastProcess awaitReady() {
        await("holdfast serve").atMost(Duration.ofMinutes(3)).until(() -> isReady() || !process.isAlive());
        if (!process.isAlive()) {
            throw new AssertionError("holdfast serve exited:\n" + log());
        }
        return this;
    }

    public boolean isReady() {
        try {
            return management("/readyz").statusCode() == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }

    public int port() {
        return port;
    }

    public String url() {
        return "https://127.0.0.1:" + port;
    }

    /** The CA that it generated, if it was given no {@code --tls-} flag. */
    public Path authority() {
        return scratch.resolve("ca.crt");
    }

    public HttpResponse<String> management(String path) {
        URI address = URI.create("http://127.0.0.1:" + managementPort + path);
        return Https.send(PLAIN, HttpRequest.newBuilder(address).timeout(Duration.ofSeconds(30)));
    }

    /** The sum of the samples whose line starts with the name and holds each of the labels. */
    public double metric(String name, String... labels) {
        return management("/metrics")
                .body()
                .lines()
                .filter(line ->
                        line.matches(name + "[{ ].*") && Stream.of(labels).allMatch(line::contains))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    public String log() {
        return Commands.read(scratch.resolve("holdfast.log"));
    }

    /** The log once it holds the text. A line is written a moment after what it tells of. */
    public String awaitLog(String text) {
        return await().atMost(Duration.ofMinutes(1)).until(this::log, log -> log.contains(text));
    }

    /** {@link Process#destroy} sends it SIGTERM. */
    public Process process() {
        return process;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        scratch.close();
    }
}
