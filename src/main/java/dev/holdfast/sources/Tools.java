package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the helm and kustomize of the PATH, with no plugin enabled. */
final class Tools {
    private final Sources sources;
    private final ChartSupply charts;

    Tools(Sources sources) {
        this.sources = sources;
        charts = new ChartSupply(sources, this);
    }

    ChartSupply charts() {
        return charts;
    }

    List<JsonNode> helmTemplate(List<String> arguments) {
        // A values schema may refer to a URL, which Helm would fetch.
        return objects("helm", run("helm", List.of("template", "--skip-tests", "--skip-schema-validation"), arguments));
    }

    void helmPull(List<String> arguments) {
        run("helm", List.of("pull"), arguments);
    }

    /** @param isLocal whether every file that it names has been looked at, so that none need stay in its own folder */
    List<JsonNode> kustomize(Path folder, boolean isLocal) {
        List<String> arguments =
                List.of("--load-restrictor=LoadRestrictions" + (isLocal ? "None" : "RootOnly"), folder.toString());
        return objects(
                "kustomize",
                isOnPath("kustomize") || !isOnPath("kubectl")
                        ? run("kustomize", List.of("build"), arguments)
                        : run("kubectl", List.of("kustomize"), arguments));
    }

    private byte[] run(String tool, List<String> command, List<String> arguments) {
        Path empty = sources.scratch().folder();
        ProcessBuilder builder = new ProcessBuilder(Stream.of(List.of(tool), command, arguments)
                .flatMap(List::stream)
                .toList());
        builder.directory(empty.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("HELM_PLUGINS", empty.toString());
        environment.put("TMPDIR", empty.toString());
        environment.put("GIT_TERMINAL_PROMPT", "0");
        environment.put("GIT_ALLOW_PROTOCOL", sources.rendering().fetch() ? "https:http:ssh" : "none");
        // A Git hook's would point a clone at the user's repository.
        environment.keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        if (arguments.stream().anyMatch(argument -> argument.contains("\0"))) {
            throw new NotRendered("a name or a parameter has a control character");
        }
        return Program.run(builder, tool, sources.rendering().patience(), sources.scratch());
    }

    private static boolean isOnPath(String tool) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, tool).canExecute());
    }

    private static List<JsonNode> objects(String tool, byte[] output) {
        try {
            return YamlDocuments.read(output).stream()
                    .flatMap(Found::items)
                    .map(Document::json)
                    .toList();
        } catch (YamlException broken) {
            throw new NotRendered("what " + tool + " wrote cannot be read: " + broken.problem());
        }
    }
}
