package dev.holdfast.check;

import dev.holdfast.report.Location;
import java.nio.file.Path;

/**
 * The content of one file.
 *
 * @param named whether the user named it, so that it must be a manifest; a folder may hold other files too
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record InputFile(Location location, byte[] bytes, boolean named) {
    static final int MOST_BYTES = 256 << 20;
    static final String TOO_LARGE = "is larger than 256 MiB";

    Path path() {
        return Path.of(location.file()).toAbsolutePath().normalize();
    }
}
