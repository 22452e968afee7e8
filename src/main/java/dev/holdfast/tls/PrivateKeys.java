package dev.holdfast.tls;

import java.io.IOException;
import java.io.StringReader;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;

/** Reads RSA and ECDSA private keys, the two kinds that the HTTPS server can use. */
final class PrivateKeys {
    // PEMParser alone would miss a key that is indented or follows a byte order mark.
    private static final Pattern BLOCK =
            Pattern.compile("(-----BEGIN ([A-Z0-9 ]*PRIVATE KEY)-----)(.*?)(-----END \\2-----)", Pattern.DOTALL);
    private static final Map<String, String> SIGNATURES = Map.of("EC", "SHA256withECDSA", "RSA", "SHA256withRSA");

    private PrivateKeys() {}

    /** The first key in the text, be it PKCS#8, PKCS#1 or SEC1; {@code source} names the text in a problem. */
    static PrivateKey read(String pem, String source) {
        Matcher block = BLOCK.matcher(pem);
        if (!block.find()) {
            throw new CertificateProblem(source + " holds no PEM private key.");
        }
        if (block.group(2).startsWith("ENCRYPTED") || block.group(3).contains("Proc-Type:")) {
            throw new CertificateProblem(source + " is encrypted, and Holdfast needs a key without a passphrase.");
        }
        try {
            String clean = String.join("\n", block.group(1), block.group(3), block.group(4));
            Object parsed = new PEMParser(new StringReader(clean)).readObject();
            return new JcaPEMKeyConverter()
                    .setAlgorithmMapping(X9ObjectIdentifiers.id_ecPublicKey, "EC")
                    .getPrivateKey(
                            parsed instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : (PrivateKeyInfo) parsed);
        } catch (IOException | RuntimeException e) {
            // Parsers fail in many ways, and their messages may quote the key: the cause is left out.
            throw new CertificateProblem(source + " holds a key that is damaged, or neither RSA nor ECDSA.");
        }
    }

    static boolean isSupported(PublicKey key) {
        return SIGNATURES.containsKey(key.getAlgorithm());
    }

    /** @throws GeneralSecurityException if the JDK cannot sign with the key, as with an unusual curve */
    static boolean belongTogether(PrivateKey privateKey, PublicKey publicKey) throws GeneralSecurityException {
        if (!isSupported(publicKey) || !privateKey.getAlgorithm().equals(publicKey.getAlgorithm())) {
            return false;
        }
        Signature signature = Signature.getInstance(SIGNATURES.get(publicKey.getAlgorithm()));
        signature.initSign(privateKey);
        byte[] signed = signature.sign();
        try {
            signature.initVerify(publicKey);
            return signature.verify(signed);
        } catch (GeneralSecurityException ofAnotherSize) {
            return false;
        }
    }
}
