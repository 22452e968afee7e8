package dev.holdfast.manifest;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A place in the input.
 *
 * @param revision the Git ref that holds the file; empty for a file on disk
 * @param line from 1; 0 for the file as a whole
 */
public record Location(String revision, String file, int line) {
    public static final String STANDARD_INPUT = "<stdin>";

    public Location atLine(int otherLine) {
        return new Location(revision, file, otherLine);
    }

    /** A line of an older revision would mark some other line of today's file. */
    public boolean hasLineToMark() {
        return line > 0 && revision.isEmpty();
    }

    /** The path as a code host knows it: from the root of the checkout, if that is known and holds the file. */
    public Optional<Path> pathIn(Optional<Path> checkout) {
        // No path can be made of a name that the locale could not decode.
        if (file.equals(STANDARD_INPUT) || file.contains("\uFFFD")) {
            return Optional.empty();
        }
        Path absolute = Path.of(file).toAbsolutePath().normalize();
        return Optional.of(checkout.filter(absolute::startsWith)
                .map(root -> root.relativize(absolute))
                .orElse(Path.of(file).normalize()));
    }

    @Override
    public String toString() {
        String place = Text.escape((revision.isEmpty() ? "" : revision + ":") + file + (line > 0 ? ":" + line : ""));
        // A line that starts with two colons is a command to GitHub's runner.
        return place.strip().startsWith("::") ? "./" + place : place;
    }
}
