package dev.holdfast.admission;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Whether this process should be sent reviews. */
public final class Health {
    private final BooleanSupplier certificateIsTrusted;
    private volatile boolean warm;
    private volatile boolean draining;

    public Health(BooleanSupplier certificateIsTrusted) {
        this.certificateIsTrusted = certificateIsTrusted;
    }

    /** The HTTPS port is open, and the sample reviews have run. */
    public void markWarm() {
        warm = true;
    }

    /** The process was told to stop, and serves on only until its callers have moved. */
    public void markDraining() {
        draining = true;
    }

    public boolean isReady() {
        return whyNotReady().isEmpty();
    }

    boolean isDraining() {
        return draining;
    }

    Optional<String> whyNotReady() {
        if (draining) {
            return Optional.of("shutting down");
        }
        if (!warm) {
            return Optional.of("warming up");
        }
        return certificateIsTrusted.getAsBoolean()
                ? Optional.empty()
                : Optional.of("the CA is not yet in the webhook configurations");
    }
}
