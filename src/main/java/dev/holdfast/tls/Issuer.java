package dev.holdfast.tls;

import static org.bouncycastle.asn1.x509.KeyPurposeId.id_kp_serverAuth;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.AuthorityKeyIdentifier;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectKeyIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.IPAddress;

/**
 * Makes P-256 certificates. The JDK does the cryptography, because Bouncy Castle's own provider takes long to load and
 * stays in memory.
 */
final class Issuer {
    /** Certificates are valid from this long before they are made, for verifiers whose clocks are behind. */
    static final Duration BACKDATING = Duration.ofHours(1);

    private static final X500Principal SERVER = new X500Principal("CN=Holdfast");
    private static final SecureRandom RANDOM = new SecureRandom();

    private Issuer() {}

    /** A self-signed CA that can sign no other CA. Its name gets a suffix, so that those in a bundle can be told apart. */
    static Credential authority(String name, Instant now, Instant expires) {
        try {
            KeyPair keys = newKeys();
            byte[] keyId = keyId(keys.getPublic());
            X500Principal subject =
                    new X500Principal("CN=" + name + " " + HexFormat.of().formatHex(keyId, 0, 4));
            X509v3CertificateBuilder draft = draft(subject, subject, keys.getPublic(), now, expires)
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(0))
                    .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign))
                    .addExtension(Extension.subjectKeyIdentifier, false, new SubjectKeyIdentifier(keyId));
            return new Credential(List.of(sign(draft, keys.getPrivate())), keys.getPrivate());
        } catch (GeneralSecurityException | IOException | OperatorCreationException e) {
            throw new CertificateProblem("Cannot make a CA certificate: " + e.getMessage(), e);
        }
    }

    /** A server certificate, with a new key, for DNS names and IP addresses. */
    static Credential serving(Credential authority, List<String> hosts, Instant now, Instant expires) {
        try {
            KeyPair keys = newKeys();
            X500Principal issuer = authority.certificate().getSubjectX500Principal();
            byte[] issuerKeyId = keyId(authority.certificate().getPublicKey());
            X509v3CertificateBuilder draft = draft(issuer, SERVER, keys.getPublic(), now, expires)
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(false))
                    .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature))
                    .addExtension(Extension.extendedKeyUsage, false, new ExtendedKeyUsage(id_kp_serverAuth))
                    .addExtension(Extension.subjectAlternativeName, false, alternativeNames(hosts))
                    .addExtension(Extension.authorityKeyIdentifier, false, new AuthorityKeyIdentifier(issuerKeyId));
            return new Credential(List.of(sign(draft, authority.key())), keys.getPrivate());
        } catch (GeneralSecurityException | IOException | OperatorCreationException e) {
            throw new CertificateProblem("Cannot make a serving certificate: " + e.getMessage(), e);
        }
    }

    private static KeyPair newKeys() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"), RANDOM);
        return generator.generateKeyPair();
    }

    /** RFC 7093, method 1, as in the CAs that Secrets already hold. Bouncy Castle would use SHA-1. */
    private static byte[] keyId(PublicKey key) throws GeneralSecurityException {
        byte[] bits = SubjectPublicKeyInfo.getInstance(key.getEncoded())
                .getPublicKeyData()
                .getBytes();
        return Arrays.copyOf(MessageDigest.getInstance("SHA-256").digest(bits), 20);
    }

    private static GeneralNames alternativeNames(List<String> hosts) {
        return new GeneralNames(hosts.stream()
                .map(host ->
                        new GeneralName(IPAddress.isValid(host) ? GeneralName.iPAddress : GeneralName.dNSName, host))
                .toArray(GeneralName[]::new));
    }

    private static X509v3CertificateBuilder draft(
            X500Principal issuer, X500Principal subject, PublicKey key, Instant now, Instant expires) {
        BigInteger serial = new BigInteger(127, RANDOM).setBit(126);
        return new JcaX509v3CertificateBuilder(
                issuer, serial, Date.from(now.minus(BACKDATING)), Date.from(expires), subject, key);
    }

    private static X509Certificate sign(X509v3CertificateBuilder draft, PrivateKey issuerKey)
            throws GeneralSecurityException, OperatorCreationException {
        return new JcaX509CertificateConverter()
                .getCertificate(draft.build(new JcaContentSignerBuilder("SHA256withECDSA").build(issuerKey)));
    }
}
