package dev.holdfast.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What kustomize or Helm makes of k8s/, keyed by {@code Kind/name}. */
record Rendering(Map<String, JsonNode> objects) {
    static final String NAMESPACE = "holdfast-system";
    static final String CHART = "k8s/chart";

    static Rendering ofKustomization(Path folder) {
        return parse(run("", "kubectl", "kustomize", folder.toString()));
    }

    static Rendering ofBase() {
        return ofKustomization(Path.of("k8s"));
    }

    /** Writes an overlay with these components into an empty folder, and renders it. */
    static Rendering ofComponents(Path folder, List<String> components) throws IOException {
        Path base = folder.toRealPath().relativize(Path.of("k8s").toRealPath());
        List<Path> paths =
                components.stream().map(base.resolve("components")::resolve).toList();
        Files.writeString(
                folder.resolve("kustomization.yaml"), "resources: [%s]\ncomponents: %s\n".formatted(base, paths));
        return ofKustomization(folder);
    }

    static Rendering ofChart(String values) {
        return parse(template(NAMESPACE, values));
    }

    static Commands.Result template(String namespace, String values) {
        return template(CHART, namespace, values);
    }

    static Commands.Result template(String chart, String namespace, String values) {
        return run(values, "helm", "template", "holdfast", chart, "--namespace", namespace, "--values", "-");
    }

    static Rendering parse(Commands.Result output) {
        Map<String, JsonNode> objects = new TreeMap<>();
        for (JsonNode object : Manifests.documents(output.orFail().out())) {
            String key = object.get("kind").asText() + "/"
                    + object.at("/metadata/name").asText();
            if (objects.put(key, object) != null) {
                throw new AssertionError(key + " is rendered twice");
            }
        }
        return new Rendering(objects);
    }

    JsonNode get(String key) {
        return Objects.requireNonNull(objects.get(key), key);
    }

    /** As one stream, in which the Service is an ExternalName for localhost and the entries call this port. */
    String onLoopback(int port) {
        StringBuilder stream = new StringBuilder();
        for (JsonNode object : objects.values()) {
            ObjectNode copy = object.deepCopy();
            if (copy.path("kind").asText().equals("Service")) {
                copy.putObject("spec").put("type", "ExternalName").put("externalName", "localhost");
            }
            copy.path("webhooks").forEach(entry -> ((ObjectNode) entry.at("/clientConfig/service")).put("port", port));
            stream.append(copy).append('\n');
        }
        return stream.toString();
    }

    JsonNode pod() {
        return get("Deployment/holdfast").at("/spec/template/spec");
    }

    String policy() {
        return get("ConfigMap/holdfast-policy").at("/data/policy.yaml").asText();
    }

    List<JsonNode> configurations() {
        return objects.values().stream()
                .filter(object -> object.has("webhooks"))
                .toList();
    }

    /** The entries of all webhook configurations, by name. */
    Map<String, JsonNode> entries() {
        Map<String, JsonNode> entries = new TreeMap<>();
        for (JsonNode configuration : configurations()) {
            configuration
                    .get("webhooks")
                    .forEach(entry -> entries.put(entry.get("name").asText(), entry));
        }
        return entries;
    }

    List<String> entriesThatFailClosed() {
        return entries().entrySet().stream()
                .filter(entry ->
                        !entry.getValue().path("failurePolicy").asText().equals("Ignore"))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Commands.Result run(String input, String program, String... arguments) {
        return Commands.run(
                Stream.concat(Stream.of(ControlPlane.tool(program)), Stream.of(arguments))
                        .toList(),
                Map.of(),
                input);
    }
}
