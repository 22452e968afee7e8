package dev.holdfast.rules.minio;

import dev.holdfast.manifest.ImageReference;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A release of the MinIO server, whose names sort by their time. */
record Release(String name) implements Comparable<Release> {
    private static final Pattern TAG = Pattern.compile("RELEASE\\.\\d{4}-\\d\\d-\\d\\dT\\d\\d-\\d\\d-\\d\\dZ");

    /** Empty for another kind of tag. Any suffix may follow the time. */
    static Optional<Release> of(String image) {
        Matcher match = TAG.matcher(ImageReference.parse(image).tag());
        return match.lookingAt() ? Optional.of(new Release(match.group())) : Optional.empty();
    }

    /** Takes a day such as {@code 2024-09-22}. */
    boolean isBefore(String day) {
        return name.compareTo("RELEASE." + day) < 0;
    }

    @Override
    public int compareTo(Release other) {
        return name.compareTo(other.name);
    }
}
