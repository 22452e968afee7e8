package dev.holdfast.tls;

import dev.holdfast.manifest.Text;
import dev.holdfast.tls.RenewalStep.NewAuthority;
import dev.holdfast.tls.RenewalStep.NewBundle;
import dev.holdfast.tls.RenewalStep.NewCertificate;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The Secret's content after every step that {@link Renewal} asks for, so that one write stores them all.
 *
 * @param changes a clause for the log about each step; none if the content stays as it was
 */
record SecretUpdate(SecretContent content, List<String> changes) {
    private static final int MOST_STEPS = 10;

    static SecretUpdate of(Renewal renewal, SecretContent stored, Trust trust, Optional<Leaf> served, Instant now) {
        SecretUpdate update = new SecretUpdate(stored, List.of());
        for (int taken = 0; taken < MOST_STEPS; taken++) {
            Optional<RenewalStep> step = renewal.next(update.content, trust, served, now);
            if (step.isEmpty()) {
                return update;
            }
            update = update.take(step.get(), renewal.lifetimes(), now);
        }
        throw new IllegalStateException("The renewal does not come to an end: " + update.changes);
    }

    private SecretUpdate take(RenewalStep step, Lifetimes lifetimes, Instant now) {
        if (step instanceof NewAuthority request) {
            Credential signer = Issuer.authority(SecretContent.AUTHORITY_NAME, now, now.plus(lifetimes.authority()));
            List<X509Certificate> bundle = Stream.concat(signer.chain().stream(), content.bundle().stream())
                    .toList();
            return then(
                    new SecretContent(bundle, Optional.of(signer), content.leaf()),
                    "made a CA that expires at %s, because %s"
                            .formatted(signer.expires(), request.reason().clause()));
        }
        if (step instanceof NewCertificate request) {
            Credential signer = content.signer().orElseThrow();
            Instant expires = Collections.min(List.of(now.plus(lifetimes.certificate()), signer.expires()));
            Credential issued = Issuer.serving(signer, request.hosts(), now, expires);
            return then(
                    new SecretContent(
                            content.bundle(), content.signer(), Optional.of(new Leaf(issued, signer.certificate()))),
                    "made a certificate that expires at %s, because %s"
                            .formatted(issued.expires(), request.reason().clause()));
        }
        List<X509Certificate> bundle = ((NewBundle) step).authorities();
        return then(
                new SecretContent(bundle, content.signer(), content.leaf()),
                "set the bundle to the " + Text.count(bundle.size(), "CA") + " that a replica may depend on");
    }

    private SecretUpdate then(SecretContent next, String change) {
        return new SecretUpdate(
                next, Stream.concat(changes.stream(), Stream.of(change)).toList());
    }
}
