package dev.holdfast.report;

import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.manifest.Location;
import java.util.List;
import java.util.Optional;

/** One of the engine's findings, with the place of its field if the object came from a file. */
public record LocatedFinding(JudgedFinding judged, Optional<Location> location, Level level) {
    public LocatedFinding(JudgedFinding judged, Optional<Location> location) {
        this(judged, location, Level.of(judged.outcome()));
    }

    String headline() {
        return Messages.headline(judged);
    }

    List<String> advice() {
        return Messages.advice(judged);
    }
}
