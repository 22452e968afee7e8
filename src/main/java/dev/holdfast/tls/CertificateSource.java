package dev.holdfast.tls;

import java.time.Duration;

/** Where the server gets its certificate, now and whenever it changes. */
public interface CertificateSource {
    /** The last good certificate. Never blocks. */
    ServingCertificate current();

    /** Whether the API server can be expected to trust {@link #current()}. Once true, it stays true. */
    boolean isReady();

    /** False for as long as a problem that {@link #poll} has reported lasts. */
    boolean isRenewable();

    /** How often this process has written a webhook configuration's {@code caBundle}. */
    long bundleWrites();

    /** The pause between two calls of {@link #poll}. */
    Duration pollInterval();

    /**
     * Brings the certificate up to date, on one thread at a time. Runs {@code onChange} after {@link #current()} has
     * changed, and {@code onError} after a problem, which the source logs itself.
     */
    void poll(Runnable onChange, Runnable onError);
}
