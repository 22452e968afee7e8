package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code postBuild} variables of a Flux Kustomization. One that the files do not give stays a placeholder.
 *
 * @param isComplete whether all their sources were found, so that a default such as {@code ${SIZE:=4}} counts
 */
record Variables(Map<String, String> values, boolean isComplete) {
    static final Variables NONE = new Variables(Map.of(), false);

    private static final String SWITCH = "kustomize.toolkit.fluxcd.io/substitute";
    private static final Pattern USE = Pattern.compile("(?<!\\$)\\$\\{(\\w++)(?::?[-=]([^{}]*+))?}");

    Found appliedTo(Found found) {
        Resource object = found.object();
        if (equals(NONE)
                || object.label(SWITCH).equals("disabled")
                || object.annotation(SWITCH).equals("disabled")) {
            return found;
        }
        return found.with(substituted(found.json()));
    }

    private JsonNode substituted(JsonNode json) {
        if (json.isObject()) {
            ObjectNode map = JsonNodeFactory.instance.objectNode();
            json.forEachEntry((key, value) -> map.set(key, substituted(value)));
            return map;
        }
        if (json.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(json.valueStream().map(this::substituted).toList());
        }
        if (!json.isTextual() || !json.asText().contains("${")) {
            return json;
        }
        String text = USE.matcher(json.asText()).replaceAll(use -> {
            String value = values.get(use.group(1));
            boolean takesDefault = use.group(2) != null && (value == null ? isComplete : value.isEmpty());
            return Matcher.quoteReplacement(takesDefault ? use.group(2) : value == null ? use.group() : value);
        });
        return text.contains("\n") || text.contains("${") ? TextNode.valueOf(text) : typed(text);
    }

    /** Flux substitutes in YAML text from which kustomize has taken the quotes. */
    private static JsonNode typed(String text) {
        try {
            return YamlDocuments.read(("value: " + text).getBytes(StandardCharsets.UTF_8))
                    .get(0)
                    .json()
                    .path("value");
        } catch (YamlException noYaml) {
            return TextNode.valueOf(text);
        }
    }
}
