package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Version;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A {@code serverVersion}.
 *
 * @param usable empty if the operator could not read the field
 */
record ServerVersion(Node field, Optional<Version> usable) {
    private static final Pattern SUFFIX = Pattern.compile("(?:-[0-9A-Za-z.-]++)?(?:\\+[0-9A-Za-z.-]++)?");

    static ServerVersion of(Node field) {
        return new ServerVersion(field, Version.parse(field.text()).filter(ServerVersion::isWhole));
    }

    private static boolean isWhole(Version version) {
        return version.parts() == 3
                && (version.suffix().isEmpty()
                        || SUFFIX.matcher(version.suffix()).matches());
    }
}
