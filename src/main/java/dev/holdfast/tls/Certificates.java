package dev.holdfast.tls;

import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads, writes and asks about X.509 certificates. */
final class Certificates {
    // The readers of the JDK and Bouncy Castle give up at the first damaged block, so each gets read by itself.
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN CERTIFICATE-----([^-]*)-----END CERTIFICATE-----");

    private Certificates() {}

    /** Every certificate in the text, of which there must be one; {@code source} names the text in a problem. */
    static List<X509Certificate> read(String pem, String source) {
        if (!BLOCK.matcher(pem).find()) {
            throw new CertificateProblem(source + " holds no PEM certificate.");
        }
        List<X509Certificate> certificates = readable(pem);
        if (certificates.size() != pem.split("-----BEGIN CERTIFICATE", -1).length - 1) {
            throw new CertificateProblem(source + " holds a damaged certificate.");
        }
        return certificates;
    }

    /** The certificates in the text that can be read, as the API server picks them from a bundle. */
    static List<X509Certificate> readable(String pem) {
        List<X509Certificate> certificates = new ArrayList<>();
        for (MatchResult block : BLOCK.matcher(pem).results().toList()) {
            try {
                byte[] der = Base64.getDecoder().decode(block.group(1).replaceAll("\\s", ""));
                certificates.add((X509Certificate)
                        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der)));
            } catch (CertificateException | IllegalArgumentException damaged) {
                // A damaged block says nothing about its neighbours.
            }
        }
        return List.copyOf(certificates);
    }

    static String pem(Collection<X509Certificate> certificates) {
        return certificates.stream().map(Certificates::pem).collect(Collectors.joining());
    }

    static String pem(X509Certificate certificate) {
        try {
            return pem("CERTIFICATE", certificate.getEncoded());
        } catch (CertificateEncodingException e) {
            throw new IllegalStateException("A certificate that was decoded cannot be encoded", e);
        }
    }

    static String pem(String label, byte[] der) {
        String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }

    static Instant expiry(X509Certificate certificate) {
        return certificate.getNotAfter().toInstant();
    }

    static boolean isSignedBy(X509Certificate certificate, X509Certificate issuer) {
        if (!certificate.getIssuerX500Principal().equals(issuer.getSubjectX500Principal())) {
            return false;
        }
        try {
            certificate.verify(issuer.getPublicKey());
            return true;
        } catch (GeneralSecurityException e) {
            return false;
        }
    }
}
