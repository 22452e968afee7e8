package dev.holdfast.tls;

import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.SecretStore;
import dev.holdfast.cluster.WebhookConfiguration;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** Serves the certificate in a Secret that the replicas fill, renew and publish between them, with no leader. */
public final class SecretCertificates implements CertificateSource {
    private static final Logger LOG = System.getLogger(SecretCertificates.class.getName());

    private final Renewal renewal;
    private final InstantSource clock;
    private final SecretKeeper keeper;
    private final BundlePublisher publisher;
    private final ProblemLog problems = new ProblemLog();
    private Optional<Leaf> served = Optional.empty();
    private volatile ServingCertificate current;
    private volatile boolean ready;

    /** The objects to look after. The Secret and the Service are in the connection's namespace. */
    public record Names(String secret, String service, String webhookConfiguration) {}

    /** Makes one attempt to get a certificate. If that fails, the source is not ready, and tries again at each poll. */
    public SecretCertificates(ApiServer server, Names names, Lifetimes lifetimes, InstantSource clock) {
        this.renewal = new Renewal(names.service() + "." + server.namespace() + ".svc", lifetimes);
        this.clock = clock;
        this.keeper = new SecretKeeper(new SecretStore(server, server.namespace(), names.secret()), renewal, clock);
        this.publisher = new BundlePublisher(
                WebhookConfiguration.all(server, names.webhookConfiguration()),
                new TrustTracker(lifetimes.propagation(), System::nanoTime),
                problems::add);
        Trust trust = reconcile();
        this.served = choose(trust);
        this.current = served.orElseGet(this::standIn).serving();
        this.ready = isTrusted(trust);
        problems.endRound();
    }

    @Override
    public ServingCertificate current() {
        return current;
    }

    @Override
    public boolean isReady() {
        return ready;
    }

    @Override
    public boolean isRenewable() {
        return problems.isClear();
    }

    @Override
    public long bundleWrites() {
        return publisher.writes();
    }

    @Override
    public Duration pollInterval() {
        return renewal.lifetimes().poll();
    }

    @Override
    public void poll(Runnable onChange, Runnable onError) {
        Trust trust = reconcile();
        Optional<Leaf> chosen = choose(trust);
        if (!chosen.equals(served)) {
            current = chosen.orElseThrow().serving();
            onChange.run();
            served = chosen;
            LOG.log(Level.INFO, "Serving a new certificate, which expires at " + current.expires() + ".");
        }
        // Losing the API server later is no reason to leave the Service: all replicas would do so at once.
        ready = ready || isTrusted(trust);
        if (problems.endRound()) {
            onError.run();
        }
    }

    /**
     * The configurations are read before the Secret and written only if unchanged since. So a slow replica can never
     * replace a bundle with an older one.
     */
    private Trust reconcile() {
        Trust trust = publisher.read();
        if (ready && publisher.isPublished(keeper.content().bundle()) && !keeper.needsAttention(trust, served)) {
            return trust;
        }
        try {
            if (keeper.update(trust, served)) {
                return publisher.publish(keeper.content().bundle());
            }
        } catch (ApiServerException e) {
            problems.add(e);
        }
        return publisher.refill(keeper.content().bundle());
    }

    private Optional<Leaf> choose(Trust trust) {
        Instant now = clock.instant();
        return keeper.content()
                .leaf()
                .filter(stored -> ready
                        ? renewal.maySwitch(served.orElseThrow(), stored, trust, now)
                        : renewal.isServable(stored, now))
                .or(() -> served);
    }

    private boolean isTrusted(Trust trust) {
        return served.filter(leaf -> trust.everywhere().contains(leaf.authority()))
                .isPresent();
    }

    /** Lets the server start and answer its probes, so that the pod waits with its reason in the log and does not crash. */
    private Leaf standIn() {
        Instant now = clock.instant();
        Credential authority = Issuer.authority(
                "Holdfast stand-in", now, now.plus(renewal.lifetimes().certificate()));
        return new Leaf(
                Issuer.serving(authority, List.of(renewal.host()), now, authority.expires()), authority.certificate());
    }
}
