package dev.holdfast.cli.serve;

import dev.holdfast.cluster.ApiServer;
import dev.holdfast.tls.CertificateSource;
import dev.holdfast.tls.DirectoryCertificates;
import dev.holdfast.tls.Lifetimes;
import dev.holdfast.tls.SecretCertificates;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say where the certificate comes from. */
final class CertificateOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--tls-dir",
            paramLabel = "DIR",
            description = "A folder with tls.crt and tls.key, reloaded when they change. If it has neither, a "
                    + "certificate for localhost is generated there (default: certs, beside the launcher).")
    private @Nullable Path directory;

    @Option(
            names = "--tls-secret",
            paramLabel = "NAME",
            converter = NameConverter.class,
            description = "Instead of --tls-dir: keep a CA and a certificate in this Secret, renew them, and write "
                    + "the caBundle of the webhook configurations.")
    private @Nullable String secret;

    @Option(
            names = "--service",
            paramLabel = "NAME",
            defaultValue = "holdfast",
            converter = NameConverter.class,
            description = "With --tls-secret: the Service that the certificate names (default: ${DEFAULT-VALUE}).")
    private String service;

    @Option(
            names = "--webhook-configuration",
            paramLabel = "NAME",
            defaultValue = "holdfast",
            converter = NameConverter.class,
            description =
                    "The webhook configurations are named NAME and NAME-deletes " + "(default: ${DEFAULT-VALUE}).")
    private String webhookConfiguration;

    @Option(
            names = "--certificate-lifetime",
            paramLabel = "TIME",
            defaultValue = "365d",
            converter = DurationConverter.class,
            description = "With --tls-secret: it is renewed when half has passed (default: ${DEFAULT-VALUE}).")
    private Duration certificateLifetime;

    @Option(
            names = "--ca-lifetime",
            paramLabel = "TIME",
            defaultValue = "3650d",
            converter = DurationConverter.class,
            description = "With --tls-secret: the same for the CA (default: ${DEFAULT-VALUE}).")
    private Duration authorityLifetime;

    String webhookConfiguration() {
        return webhookConfiguration;
    }

    /** Empty if the certificate is in a Secret. */
    Optional<Path> folder() {
        if (secret != null) {
            return Optional.empty();
        }
        return Optional.of(directory == null ? ServeOptions.home().resolve("certs") : directory);
    }

    CertificateSource open(Optional<ApiServer> cluster) {
        if (secret == null) {
            return DirectoryCertificates.open(folder().orElseThrow());
        }
        if (directory != null) {
            throw misuse("Give --tls-dir or --tls-secret, not both; one may come from a HOLDFAST_ variable.");
        }
        Lifetimes lifetimes = lifetimes();
        return new SecretCertificates(
                cluster.orElseThrow(() -> misuse("--tls-secret needs a cluster: run in a pod, or give --kubeconfig.")),
                new SecretCertificates.Names(secret, service, webhookConfiguration),
                lifetimes,
                InstantSource.system());
    }

    private Lifetimes lifetimes() {
        try {
            return new Lifetimes(certificateLifetime, authorityLifetime);
        } catch (IllegalArgumentException e) {
            throw misuse(String.valueOf(e.getMessage()));
        }
    }

    private ParameterException misuse(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
