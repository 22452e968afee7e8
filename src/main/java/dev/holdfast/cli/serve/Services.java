package dev.holdfast.cli.serve;

import dev.holdfast.admission.Health;
import dev.holdfast.admission.Metrics;
import dev.holdfast.admission.WarmUp;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.tls.CertificateSource;
import dev.holdfast.tls.HandshakeRehearsal;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The parts of a running server that need no Quarkus. */
record Services(
        ServeOptions options,
        PolicyWiring engines,
        Optional<ApiServer> cluster,
        CertificateSource certificates,
        Metrics metrics,
        Health health,
        CompletableFuture<WarmUp> warmUp)
        implements AutoCloseable {

    private static final int REHEARSED_HANDSHAKES = 4;

    static Services open(ServeOptions options) {
        Metrics metrics = new Metrics();
        PolicyWiring engines = PolicyWiring.open(options.policy.file(), metrics);
        Optional<ApiServer> cluster = connect(options);
        CertificateSource certificates = options.certificates.open(cluster);
        // Quarkus boots on one thread, which leaves another core for this.
        CompletableFuture<WarmUp> warmUp = CompletableFuture.supplyAsync(() -> rehearse(engines, certificates));
        return new Services(
                options, engines, cluster, certificates, metrics, new Health(certificates::isReady), warmUp);
    }

    @Override
    public void close() {
        engines.close();
        certificates.close();
        cluster.ifPresent(ApiServer::close);
    }

    /** Never {@code ~/.kube/config}: a trial on a laptop must not reach whatever cluster that names. */
    private static Optional<ApiServer> connect(ServeOptions options) {
        if (options.kubeconfig != null) {
            return Optional.of(ApiServer.fromKubeconfig(options.kubeconfig));
        }
        return ApiServer.isInPod() ? Optional.of(ApiServer.inPod()) : Optional.empty();
    }

    private static WarmUp rehearse(PolicyWiring engines, CertificateSource certificates) {
        WarmUp warmUp = new WarmUp(engines);
        try {
            HandshakeRehearsal.run(certificates.current(), REHEARSED_HANDSHAKES);
        } catch (GeneralSecurityException | IOException failed) {
            throw new IllegalStateException("no TLS handshake is possible with the certificate", failed);
        }
        warmUp.exerciseRules();
        return warmUp;
    }
}
