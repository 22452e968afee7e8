package dev.holdfast.check;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import java.util.Base64;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Many Secrets in a repository only stand for the one that a cluster gets. */
final class SecretData {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{|\\$\\(|\\{\\{|<path:|ENC\\[|^(vault:|ref\\+)");

    private SecretData() {}

    /** False if the values are encrypted, templated or malformed. */
    static boolean isLiteral(Resource secret) {
        return holdsOnly(secret.root().get("data"), SecretData::isBase64)
                && holdsOnly(
                        secret.root().get("stringData"),
                        text -> !PLACEHOLDER.matcher(text).find());
    }

    private static boolean holdsOnly(Node map, Predicate<String> isInOrder) {
        return map.isAbsent()
                || (map.isMap()
                        && map.fields().values().stream()
                                .allMatch(
                                        value -> value.isAbsent() || (value.isText() && isInOrder.test(value.text()))));
    }

    private static boolean isBase64(String text) {
        try {
            Base64.getDecoder().decode(text.replace("\n", ""));
            return true;
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }
}
