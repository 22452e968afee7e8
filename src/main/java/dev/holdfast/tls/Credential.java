package dev.holdfast.tls;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A certificate, any issuers that are sent along with it, and its private key. */
record Credential(List<X509Certificate> chain, PrivateKey key) {
    /** Reads a pair and proves that it is one, since the HTTPS server would load a wrong key and fail each handshake. */
    static Credential read(String chainPem, String chainSource, String keyPem, String keySource) {
        List<X509Certificate> chain = Certificates.read(chainPem, chainSource);
        PublicKey publicKey = chain.get(0).getPublicKey();
        if (!PrivateKeys.isSupported(publicKey)) {
            throw new CertificateProblem("%s has a key of type %s, and Holdfast needs RSA or ECDSA."
                    .formatted(chainSource, publicKey.getAlgorithm()));
        }
        PrivateKey key = PrivateKeys.read(keyPem, keySource);
        try {
            if (!PrivateKeys.belongTogether(key, publicKey)) {
                throw new CertificateProblem(
                        "%s is not the key of the first certificate in %s.".formatted(keySource, chainSource));
            }
        } catch (GeneralSecurityException e) {
            throw new CertificateProblem(
                    keySource + " holds a key that Java cannot sign with: use RSA, P-256, P-384 or P-521.", e);
        }
        return new Credential(chain, key);
    }

    X509Certificate certificate() {
        return chain.get(0);
    }

    Instant expires() {
        return Certificates.expiry(certificate());
    }

    String chainPem() {
        return Certificates.pem(chain);
    }

    String keyPem() {
        return Certificates.pem("PRIVATE KEY", key.getEncoded());
    }

    /** The form that the server takes. Trust in it ends with the first of its issuers, in the chain or the bundle. */
    ServingCertificate serving(Collection<X509Certificate> bundle) {
        X509Certificate last = chain.get(chain.size() - 1);
        Optional<Instant> rootExpires = bundle.stream()
                .filter(root -> Certificates.isSignedBy(last, root))
                .map(Certificates::expiry)
                .max(Comparator.naturalOrder());
        Optional<Instant> caExpires = Stream.concat(
                        chain.stream().skip(1).map(Certificates::expiry), rootExpires.stream())
                .min(Comparator.naturalOrder());
        return new ServingCertificate(this, caExpires);
    }

    @Override
    public String toString() {
        return certificate().getSubjectX500Principal().getName();
    }
}
