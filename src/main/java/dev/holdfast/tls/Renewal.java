package dev.holdfast.tls;

import dev.holdfast.tls.RenewalStep.NewAuthority;
import dev.holdfast.tls.RenewalStep.NewBundle;
import dev.holdfast.tls.RenewalStep.NewCertificate;
import dev.holdfast.tls.RenewalStep.Reason;
import dev.holdfast.tls.Trust.Coverage;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides what the Secret needs next, and when a replica may switch certificates. Both are pure functions.
 *
 * <p>A CA is renewed in three stages: it joins the bundle; once it is trusted, it signs the serving certificate; and
 * the old CA leaves the bundle when it has expired. No certificate outlives its CA, so by then not even a replica that
 * was cut off all along has one to serve.
 *
 * @param host the name that the API server expects in the certificate
 */
record Renewal(String host, Lifetimes lifetimes) {
    /** Something that empties the Secret again and again must not grow the bundle until it cannot be stored. */
    static final int MOST_AUTHORITIES = 10;

    /** @param served what this replica is serving, which the Secret may have lost */
    Optional<RenewalStep> next(SecretContent secret, Trust trust, Optional<Leaf> served, Instant now) {
        if (!secret.isIntact() && trust.coverage() == Coverage.PARTIAL) {
            // Only the configurations can tell which CAs other replicas depend on.
            return Optional.empty();
        }
        List<X509Certificate> bundle = bundle(secret, trust, served, now);
        if (!Set.copyOf(bundle).equals(Set.copyOf(secret.bundle()))) {
            return Optional.of(new NewBundle(bundle));
        }
        if (secret.signer().isEmpty()) {
            return Optional.of(new NewAuthority(Reason.MISSING));
        }
        X509Certificate signer = secret.signer().get().certificate();
        Optional<Leaf> ofSigner = secret.leaf().filter(leaf -> leaf.authority().equals(signer));
        // The old CA signs once more before it is replaced, which leaves the new one the most time to be published.
        return ofSigner.filter(leaf -> isValid(signer, now))
                .flatMap(leaf -> renew(leaf, now))
                .or(() -> whyDue(signer, now).map(NewAuthority::new))
                .or(() -> ofSigner.isPresent() ? Optional.empty() : moveTo(signer, secret, trust, now));
    }

    /** Whether a replica that is taking calls with {@code served} should now serve {@code stored}. */
    boolean maySwitch(Leaf served, Leaf stored, Trust trust, Instant now) {
        return isServable(stored, now)
                && (stored.authority().equals(served.authority())
                        || trust.isSafe(stored.authority())
                        || isRunningOut(served, now));
    }

    boolean isServable(Leaf leaf, Instant now) {
        return leaf.hosts().contains(host) && now.isBefore(leaf.credential().expires());
    }

    /** The CAs that some replica may depend on, those that are known to be needed first. */
    private List<X509Certificate> bundle(SecretContent secret, Trust trust, Optional<Leaf> served, Instant now) {
        List<X509Certificate> needed = secret.needed();
        List<X509Certificate> candidates = new ArrayList<>(needed);
        served.map(Leaf::authority).ifPresent(candidates::add);
        candidates.addAll(secret.bundle());
        if (!secret.isIntact()) {
            candidates.addAll(trust.anywhere());
        }
        return candidates.stream()
                .distinct()
                .filter(authority -> needed.contains(authority)
                        || now.isBefore(Certificates.expiry(authority).plus(lifetimes.grace())))
                .limit(MOST_AUTHORITIES)
                .toList();
    }

    private Optional<RenewalStep> renew(Leaf leaf, Instant now) {
        if (!leaf.hosts().contains(host)) {
            // The old names stay, or replicas of a rollout that renames the Service would replace each other's work.
            List<String> hosts =
                    Stream.concat(Stream.of(host), leaf.hosts().stream()).toList();
            return Optional.of(new NewCertificate(Reason.OTHER_HOST, hosts));
        }
        boolean endsWithItsAuthority = !leaf.credential().expires().isBefore(Certificates.expiry(leaf.authority()));
        return whyDue(leaf.certificate(), now)
                .filter(reason -> reason != Reason.HALF_SPENT || !endsWithItsAuthority)
                .map(this::newCertificate);
    }

    /** The first certificate of a CA waits until that CA is trusted, unless waiting can save no call. */
    private Optional<RenewalStep> moveTo(X509Certificate signer, SecretContent secret, Trust trust, Instant now) {
        boolean trusted = trust.isSafe(signer);
        if (secret.leaf().isEmpty()) {
            return trusted || secret.bundle().size() == 1
                    ? Optional.of(newCertificate(Reason.MISSING))
                    : Optional.empty();
        }
        if (trusted) {
            return Optional.of(newCertificate(Reason.AUTHORITY_PUBLISHED));
        }
        return secret.leaf().filter(leaf -> isRunningOut(leaf, now)).map(leaf -> newCertificate(Reason.RUNNING_OUT));
    }

    private RenewalStep newCertificate(Reason reason) {
        return new NewCertificate(reason, List.of(host));
    }

    /** Goes by the certificate's own lifetime, so that replicas with different flags agree. */
    private static Optional<Reason> whyDue(X509Certificate certificate, Instant now) {
        Instant start = certificate.getNotBefore().toInstant();
        if (now.isBefore(start)) {
            return Optional.of(Reason.FROM_THE_FUTURE);
        }
        Instant made = start.plus(Issuer.BACKDATING);
        Duration lifetime = Duration.between(made, Certificates.expiry(certificate));
        return now.isBefore(made.plus(lifetime.dividedBy(2))) ? Optional.empty() : Optional.of(Reason.HALF_SPENT);
    }

    private boolean isRunningOut(Leaf leaf, Instant now) {
        return !isValid(leaf.certificate(), now) || !isValid(leaf.certificate(), now.plus(lifetimes.propagation()));
    }

    private static boolean isValid(X509Certificate certificate, Instant now) {
        return !now.isBefore(certificate.getNotBefore().toInstant()) && now.isBefore(Certificates.expiry(certificate));
    }
}
