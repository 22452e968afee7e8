package dev.holdfast.sources;

import dev.holdfast.manifest.Location;

/**
 * Something to tell the user about a source.
 *
 * @param key the same on both sides for the same source
 */
public record Remark(Weight weight, String key, Location location, String message) {
    /** What it means for the answer. */
    public enum Weight {
        /** What the user named cannot be read, so nothing can be compared. */
        FATAL,
        /** A file that names a guarded kind is broken. */
        BROKEN,
        /** Something that may hold a guarded object was not judged, or not whole. */
        UNCHECKED,
        NOTE
    }
}
