package dev.holdfast.tls;

import java.time.Instant;
import java.util.Optional;

/**
 * A certificate chain and the key that is known to belong to it.
 *
 * @param caExpires empty if the issuer's certificate is not at hand
 */
public record ServingCertificate(Credential credential, Optional<Instant> caExpires) {
    public Instant expires() {
        return credential.expires();
    }
}
