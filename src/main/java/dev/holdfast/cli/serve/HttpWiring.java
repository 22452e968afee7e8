package dev.holdfast.cli.serve;

import dev.holdfast.admission.ManagementRoutes;
import dev.holdfast.admission.ReviewRoutes;
import dev.holdfast.cluster.ClusterFetcher;
import dev.holdfast.engine.Fetcher;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.vertx.http.HttpsServerStart;
import io.quarkus.vertx.http.ManagementInterface;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;

/** Connects the routes to Quarkus's two ports, and readiness to its life cycle. */
@Singleton
final class HttpWiring {
    private static final System.Logger LOG = System.getLogger(HttpWiring.class.getName());

    private final Services services;

    HttpWiring(Services services) {
        this.services = services;
    }

    void registerReviews(@Observes Router router) {
        new ReviewRoutes(
                        services.engines(),
                        budget -> services.cluster()
                                .<Fetcher>map(server -> new ClusterFetcher(server, budget))
                                .orElse(Fetcher.NO_CLUSTER),
                        services.metrics(),
                        services.health())
                .register(router);
    }

    void registerManagement(@Observes ManagementInterface management) {
        new ManagementRoutes(services.health(), services.metrics()).register(management.router());
    }

    void warmUp(@ObservesAsync HttpsServerStart started, Vertx vertx, Router router) {
        ServeOptions options = services.options();
        Future.fromCompletionStage(services.warmUp())
                .compose(warmUp -> warmUp.exerciseServer(vertx, router, options.localHost(), options.port))
                .onSuccess(warm -> {
                    Greeting.lines(services).forEach(System.out::println);
                    services.health().markWarm();
                })
                .onFailure(failure -> {
                    LOG.log(Level.ERROR, "Holdfast cannot get a review through its own HTTPS port: " + failure);
                    Quarkus.asyncExit(1);
                });
    }

    void drain(@Observes ShutdownDelayInitiatedEvent stopping) {
        services.health().markDraining();
    }
}
