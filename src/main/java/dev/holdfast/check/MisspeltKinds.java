package dev.holdfast.check;

import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rules.Catalogue;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A slip in {@code apiVersion} or {@code kind} must not make a guarded object pass for some other document. */
final class MisspeltKinds {
    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^a-z0-9]");

    private MisspeltKinds() {}

    /**
     * For a document that lacks one of the two keys: whether the other is that of a guarded type. A chart's values may
     * have a {@code kind} too, so the document must also have a name, or both keys in some spelling.
     */
    static boolean isHalfOfGuardedType(Node root) {
        String apiVersion = root.get("apiVersion").text();
        String kind = root.get("kind").text();
        List<String> keys = root.keys().stream().map(MisspeltKinds::simplify).toList();
        boolean isMeantAsObject = root.get("metadata", "name").isSet()
                || root.get("metadata", "generateName").isSet()
                || keys.containsAll(List.of("apiversion", "kind"));
        return isMeantAsObject
                && Catalogue.DATABASES.stream()
                        .filter(type -> Catalogue.declarationsOf(type.kind())
                                .filter(it -> it.role() == GuardedKind.Role.DATABASE)
                                .anyMatch(it -> Json.text(root.json())
                                        .contains(it.signs().mark())))
                        .anyMatch(type -> type.kind().name().equals(kind)
                                || type.apiVersion().equals(apiVersion));
    }

    /** The guarded type that differs only in case, width or punctuation, or whose group or version was left out. */
    static Optional<ResourceType> meant(String apiVersion, String kind) {
        String group = simplify(Kind.of(apiVersion, kind).group());
        String name = simplify(kind);
        return Catalogue.DATABASES.stream()
                .filter(type -> type.kind().name().equalsIgnoreCase(name))
                .filter(type -> group.isEmpty() || simplify(type.kind().group()).equals(group))
                .findFirst();
    }

    private static String simplify(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return NOT_ALPHANUMERIC.matcher(plain).replaceAll("");
    }
}
