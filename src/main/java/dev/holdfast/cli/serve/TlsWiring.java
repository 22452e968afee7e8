package dev.holdfast.cli.serve;

import dev.holdfast.admission.Metrics;
import dev.holdfast.tls.CertificateSource;
import dev.holdfast.tls.ServingKeyManager;
import io.quarkus.tls.KeyStoreAndKeyCertOptions;
import io.quarkus.tls.KeyStoreProvider;
import io.quarkus.vertx.http.HttpsServerStart;
import io.smallrye.common.annotation.Identifier;
import io.vertx.core.Vertx;
import io.vertx.core.net.KeyCertOptions;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Gives Quarkus the certificate to serve, and each new one. */
@Singleton
@Identifier(TlsWiring.CONFIGURATION)
final class TlsWiring implements KeyStoreProvider {
    /** As in application.properties. With Quarkus's unnamed configuration the management port would turn HTTPS too. */
    static final String CONFIGURATION = "https";

    private static final System.Logger LOG = System.getLogger(TlsWiring.class.getName());

    private final CertificateSource certificates;
    private final ServingKeyManager keys;
    private final Metrics metrics;

    TlsWiring(Services services) {
        certificates = services.certificates();
        keys = new ServingKeyManager(certificates.current());
        metrics = services.metrics();
    }

    @Override
    public KeyStoreAndKeyCertOptions getKeyStore(Vertx vertx) {
        return new KeyStoreAndKeyCertOptions(null, KeyCertOptions.wrap(keys));
    }

    void watch(@ObservesAsync HttpsServerStart started, Services services) {
        metrics.watchExpiry("serving", () -> Optional.of(certificates.current().expires()));
        metrics.watchExpiry("ca", () -> certificates.current().caExpires());
        long pause = certificates.pollInterval().toMillis();
        var unused = services.timer().scheduleWithFixedDelay(this::poll, 0, pause, TimeUnit.MILLISECONDS);
    }

    private void poll() {
        Runnable countError = () -> metrics.countError(Metrics.ErrorCause.CERTIFICATE);
        try {
            certificates.poll(() -> keys.use(certificates.current()), countError);
        } catch (RuntimeException bug) {
            // If it escaped, the timer would silently never poll again.
            LOG.log(System.Logger.Level.ERROR, "Looking after the certificate failed, and will be tried again.", bug);
            countError.run();
        }
    }
}
