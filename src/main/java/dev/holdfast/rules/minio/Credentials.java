package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Resource;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for the root credentials in a configuration Secret. No value leaves this class. */
final class Credentials {
    static final String KEY = "config.env";
    private static final String EXPORT = "export ";

    private Credentials() {}

    /**
     * What is missing, in words. Nothing, if the text is encrypted or a placeholder.
     *
     * @param needsExport false for operator 5, which took the other lines too
     */
    static List<String> lackingIn(Resource secret, boolean needsExport) {
        return text(secret).map(text -> variables(text, needsExport)).stream()
                .flatMap(variables -> Stream.concat(
                        lacking(variables, "user", 3, "MINIO_ROOT_USER", "MINIO_ACCESS_KEY"),
                        lacking(variables, "password", 8, "MINIO_ROOT_PASSWORD", "MINIO_SECRET_KEY")))
                .toList();
    }

    // A value with a $ is filled in later, so its length says nothing.
    private static Stream<String> lacking(Map<String, String> variables, String what, int shortest, String... names) {
        boolean usable = Stream.of(names)
                .map(name -> variables.getOrDefault(name, ""))
                .anyMatch(value -> value.length() >= shortest || value.contains("$"));
        return usable ? Stream.empty() : Stream.of("root %s of %d+ characters".formatted(what, shortest));
    }

    private static Map<String, String> variables(String text, boolean needsExport) {
        Map<String, String> variables = new HashMap<>();
        text.lines().map(String::strip).forEach(line -> {
            boolean exported = line.startsWith(EXPORT);
            String[] parts = line.substring(exported ? EXPORT.length() : 0).split("=", 2);
            if (parts.length == 2 && (exported || !needsExport)) {
                variables.put(parts[0].strip(), parts[1].strip().replaceAll("^\"|\"$", ""));
            }
        });
        return variables;
    }

    private static Optional<String> text(Resource secret) {
        try {
            String encoded = secret.root().get("data", KEY).text().replaceAll("[\r\n]", "");
            return Optional.of(new String(Base64.getDecoder().decode(encoded), StandardCharsets.UTF_8))
                    .filter(text -> !text.startsWith("ENC[") && !text.startsWith("$"));
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }
}
