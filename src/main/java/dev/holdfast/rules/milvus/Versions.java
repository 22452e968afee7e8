package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.Version;
import java.util.Optional;
import java.util.regex.Pattern;

/** The two readings of an image: what it is, and what the operator takes it for. */
final class Versions {
    private static final Pattern RELEASE = Pattern.compile("v?[23]\\.\\d++(?:\\.\\d++)?(?:[-+].*)?");
    private static final Pattern OPERATOR_GRAMMAR = Pattern.compile("v?\\d++(?:\\.\\d++(?:\\.\\d++(?:[-+].+)?)?)?");

    private Versions() {}

    /** The version in the image's tag, or else the declared one. */
    static Optional<Version> of(String image, String declared) {
        if (image.isEmpty()) {
            return Optional.empty();
        }
        return read(RELEASE, ImageReference.parse(image).tag()).or(() -> read(RELEASE, declared));
    }

    static boolean operatorSees26(String image, String declared) {
        if (!declared.isEmpty()) {
            return readsAs26(declared);
        }
        int colon = image.lastIndexOf(':');
        if (colon == -1) {
            return image.isEmpty();
        }
        String tail = image.substring(colon + 1);
        return tail.startsWith("master-") || readsAs26(tail);
    }

    /** Whether the image is whichever build is newest when it is pulled. */
    static boolean isFloating(String image) {
        ImageReference reference = ImageReference.parse(image);
        String tag = reference.tag();
        return tag.equals("latest")
                || tag.startsWith("master-")
                || (!image.isEmpty() && tag.isEmpty() && reference.digest().isEmpty());
    }

    static boolean isFrom26(Version version) {
        return !version.isBelow(2, 6);
    }

    /** The version for a message. Its suffix is a user's text, of any length. */
    static String show(Version version) {
        return Text.shorten(version.toString(), 24);
    }

    private static boolean readsAs26(String text) {
        return read(OPERATOR_GRAMMAR, text).filter(Versions::isFrom26).isPresent();
    }

    private static Optional<Version> read(Pattern grammar, String text) {
        return grammar.matcher(text).matches() ? Version.parse(text) : Optional.empty();
    }
}
