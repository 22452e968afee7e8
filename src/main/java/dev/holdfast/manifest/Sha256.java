package dev.holdfast.manifest;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash behind tokens. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java runtime has SHA-256", impossible);
        }
    }
}
