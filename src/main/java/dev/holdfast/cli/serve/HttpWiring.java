package dev.holdfast.cli.serve;

import dev.holdfast.admission.LogFormat;
import dev.holdfast.admission.ManagementRoutes;
import dev.holdfast.admission.NonBlockingLog;
import dev.holdfast.admission.ReviewLog;
import dev.holdfast.admission.ReviewRoutes;
import dev.holdfast.admission.ReviewScheduler;
import dev.holdfast.cluster.ClusterFetcher;
import io.quarkus.bootstrap.logging.InitialConfigurator;
import io.quarkus.bootstrap.logging.QuarkusDelayedHandler;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.HttpsServerStart;
import io.quarkus.vertx.http.ManagementInterface;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.logging.Handler;

/** Connects the routes to Quarkus's two ports, and the log and readiness to its life cycle. */
@Singleton
final class HttpWiring {
    private static final System.Logger LOG = System.getLogger(HttpWiring.class.getName());

    private final Services services;

    HttpWiring(Services services) {
        this.services = services;
    }

    void unblockLog(@Observes StartupEvent starting) {
        QuarkusDelayedHandler root = InitialConfigurator.DELAYED_HANDLER;
        Handler log = new NonBlockingLog(List.of(root.getHandlers()), services.metrics()::countDroppedLogLine);
        root.setHandlers(new Handler[] {log});
        // Quarkus flushes System.out at exit, and would wait for ever for the lock that a blocked log line holds.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
    }

    void registerReviews(@Observes Router router, Vertx vertx) {
        ReviewScheduler scheduler = new ReviewScheduler(
                vertx,
                services.engines(),
                services.cluster().map(server -> budget -> new ClusterFetcher(server, budget)));
        new ReviewRoutes(scheduler, services.metrics(), services.health(), new ReviewLog(services.options().logFormat))
                .register(router);
    }

    void registerManagement(@Observes ManagementInterface management) {
        new ManagementRoutes(services.health(), services.metrics()).register(management.router());
    }

    void becomeReady(@ObservesAsync HttpsServerStart started) {
        try {
            services.warmUp().join();
            greet();
            services.health().markWarm();
        } catch (CompletionException failure) {
            LOG.log(Level.ERROR, "A sample review failed.", failure);
            Quarkus.asyncExit(1);
        }
    }

    void drain(@Observes ShutdownDelayInitiatedEvent stopping) {
        services.health().markDraining();
    }

    private void greet() {
        for (String line : Greeting.lines(services)) {
            if (services.options().logFormat == LogFormat.JSON) {
                LOG.log(Level.INFO, line);
            } else {
                System.out.println(line);
            }
        }
    }
}
