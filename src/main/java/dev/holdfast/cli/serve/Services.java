package dev.holdfast.cli.serve;

import dev.holdfast.admission.Health;
import dev.holdfast.admission.Metrics;
import dev.holdfast.admission.WarmUp;
import dev.holdfast.cli.Holdfast;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.engine.Policy;
import dev.holdfast.tls.CertificateSource;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The parts of a running server that need no Quarkus. */
record Services(
        ServeOptions options,
        PolicyWiring engines,
        Optional<ApiServer> cluster,
        CertificateSource certificates,
        Metrics metrics,
        Health health,
        ScheduledExecutorService timer,
        CompletableFuture<Void> warmUp)
        implements AutoCloseable {

    static Services open(ServeOptions options) {
        Metrics metrics = new Metrics();
        // One thread each for the policy, its unsent rules and the certificate: two may wait long for the API server.
        ScheduledExecutorService timer = Executors.newScheduledThreadPool(3, new DefaultThreadFactory("poll", true));
        Optional<ApiServer> cluster = options.cluster.connectToServe();
        PolicyWiring engines = new PolicyWiring(cluster.map(ApiServer::namespace), options.observe);
        options.policy.file().ifPresent(file -> engines.follow(file, timer, metrics));

        CertificateSource certificates = options.certificates.open(cluster);
        cluster.ifPresent(server -> {
            UnsentRulesWatch watch =
                    new UnsentRulesWatch(server, options.certificates.webhookConfiguration(), engines::policy, metrics);
            var unused = timer.scheduleWithFixedDelay(watch::poll, 5, 1, TimeUnit.SECONDS);
        });
        // Quarkus boots on one thread, which leaves another core for this.
        CompletableFuture<Void> warmUp = CompletableFuture.runAsync(() -> {
            WarmUp.run(engines.get());
            metrics.bindJvm();
        });
        Services services = new Services(
                options, engines, cluster, certificates, metrics, new Health(certificates::isReady), timer, warmUp);
        services.exportState();
        return services;
    }

    private void exportState() {
        metrics.watch("build.info", "The version, as a label", () -> true, "version", Holdfast.Version.number());
        metrics.watch("ready", "Whether /readyz passes", health::isReady);
        metrics.watch("policy.loaded", "Whether the policy file applies as it is now", engines::fileIsLoaded);
        for (Policy.Mode mode : Policy.Mode.values()) {
            metrics.watch("mode", "Whether this is the mode", () -> engines.mode() == mode, "mode", mode.label());
        }
        metrics.watch("certificate.renewable", "Whether the certificate's upkeep works", certificates::isRenewable);
        metrics.watchBundleWrites(certificates::bundleWrites);
    }

    @Override
    public void close() {
        timer.shutdown();
        cluster.ifPresent(ApiServer::close);
    }
}
