package dev.holdfast.cli.serve;

import dev.holdfast.admission.LogFormat;
import dev.holdfast.cli.ClusterOptions;
import dev.holdfast.cli.PolicyOption;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code holdfast serve}. */
final class ServeOptions {
    @Option(
            names = "--bind",
            paramLabel = "ADDR",
            defaultValue = "127.0.0.1",
            description = "The address of both ports (default: ${DEFAULT-VALUE}).")
    InetAddress bind;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8443",
            converter = PortConverter.class,
            description = "HTTPS: /validate and /mutate (default: ${DEFAULT-VALUE}).")
    int port;

    @Option(
            names = "--management-port",
            paramLabel = "PORT",
            defaultValue = "9000",
            converter = PortConverter.class,
            description = "Plain HTTP: /livez, /readyz and /metrics (default: ${DEFAULT-VALUE}).")
    int managementPort;

    @Mixin
    CertificateOptions certificates;

    @Mixin
    PolicyOption policy;

    @Option(
            names = "--observe",
            // A plain flag would negate the value of its variable.
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Refuse nothing, as under mode: warn, whatever mode the policy gives.")
    boolean observe;

    @Mixin
    ClusterOptions cluster;

    @Option(
            names = "--shutdown-delay",
            paramLabel = "TIME",
            defaultValue = "0s",
            converter = DurationConverter.class,
            description = "How long to keep serving after SIGTERM (default: ${DEFAULT-VALUE}).")
    Duration shutdownDelay;

    @Option(
            names = "--log-format",
            paramLabel = "text|json",
            defaultValue = "TEXT",
            description =
                    "With json, each line is one object, and a review's has its message and tokens (default: text).")
    LogFormat logFormat;

    /** The folder of the launcher, which sets this property; else the working directory. */
    static Path home() {
        return Path.of(System.getProperty("holdfast.home", ""));
    }

    /** An address at which this machine reaches the server. */
    String localHost() {
        return bind.isAnyLocalAddress() ? "127.0.0.1" : bind.getHostAddress();
    }
}
