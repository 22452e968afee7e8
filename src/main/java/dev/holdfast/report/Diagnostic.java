package dev.holdfast.report;

import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Text;
import java.util.Optional;

/** Something to say about the run rather than about an object. An error means that the answer is incomplete. */
public record Diagnostic(Level level, Optional<Location> location, String message) {
    public Diagnostic {
        message = Text.escape(message);
    }

    public static Diagnostic of(Level level, String message) {
        return new Diagnostic(level, Optional.empty(), message);
    }

    public static Diagnostic at(Level level, Location location, String message) {
        return new Diagnostic(level, Optional.of(location), message);
    }

    @Override
    public String toString() {
        return location.map(Location::toString).orElse("holdfast") + ": " + level.label() + ": " + message;
    }
}
