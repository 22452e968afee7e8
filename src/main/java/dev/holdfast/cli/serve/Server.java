package dev.holdfast.cli.serve;

import dev.holdfast.admission.LogFormat;
import io.quarkus.runtime.Quarkus;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Starts Quarkus, and hands it the services that were opened before. */
@Singleton
final class Server {
    private static volatile @Nullable Services opened;

    /** Returns the exit code once the server has stopped. */
    static int run(Services services) {
        ServeOptions options = services.options();
        System.setProperty("quarkus.http.host", options.bind.getHostAddress());
        System.setProperty("quarkus.http.ssl-port", Integer.toString(options.port));
        System.setProperty("quarkus.management.host", options.bind.getHostAddress());
        System.setProperty("quarkus.management.port", Integer.toString(options.managementPort));
        System.setProperty("quarkus.shutdown.delay", options.shutdownDelay.toString());
        if (options.logFormat == LogFormat.JSON) {
            JsonLog.enable();
        }
        opened = services;
        AtomicInteger exitCode = new AtomicInteger();
        Quarkus.run(null, (code, failure) -> exitCode.set(code));
        return exitCode.get();
    }

    @Produces
    @Singleton
    Services services() {
        return Objects.requireNonNull(opened, "Quarkus is started by 'holdfast serve' only");
    }
}
