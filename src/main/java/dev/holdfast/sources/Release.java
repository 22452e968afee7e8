package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers what {@code helm template} needs for one release. Helm only ever gets copies, and never a URL. */
final class Release {
    private final String name;
    private final String namespace;
    private final Workshop workshop;
    private final List<String> values = new ArrayList<>();
    private final List<String> settings = new ArrayList<>();
    private final List<ObjectNode> postRenderers = new ArrayList<>();
    private final List<String> lacking = new ArrayList<>();
    private final List<Path> parts = new ArrayList<>();
    private final List<Origin.Lines> lines = new ArrayList<>();
    private Optional<Path> local = Optional.empty();
    private ChartSupply.Wanted published = new ChartSupply.Wanted("", "", "");

    Release(String name, String namespace, Workshop workshop) {
        this.name = name;
        this.namespace = namespace;
        this.workshop = workshop;
    }

    String namespace() {
        return namespace;
    }

    void chart(Path folder) {
        local = Optional.of(folder);
        parts.add(folder.resolve(Chart.FILE));
        workshop.tree().file(folder.resolve(Chart.VALUES)).ifPresent(this::traceTo);
    }

    void chart(String chartName, String version, String repository) {
        published = new ChartSupply.Wanted(chartName, version, repository);
    }

    void valuesFile(Path path) {
        parts.add(path);
        workshop.tree().file(path).ifPresent(file -> {
            if (file.root().get("sops").isMap()) {
                lacks(Text.quote(file.location().file()));
            } else {
                values.add(file.yaml());
                traceTo(file);
            }
        });
    }

    void values(String yaml) {
        values.add(yaml);
    }

    void values(Node tree) {
        if (tree.isSet()) {
            values.add(Json.text(tree.json()));
        }
    }

    void set(String path, String value, boolean isText) {
        boolean isList = value.startsWith("{") && value.endsWith("}");
        settings.add((isText ? "--set-string=" : "--set=") + path + "="
                + (isList ? value : value.replaceAll("(?<!\\\\),", "\\\\,")));
    }

    void postRenderer(ObjectNode edits) {
        postRenderers.add(edits);
    }

    /** Notes values that the release has and the files do not. */
    void lacks(String source) {
        lacking.add(source);
    }

    void traceTo(Origin.Lines source) {
        lines.add(source);
    }

    Job job(String title, Origin from) {
        // The release's own values have the last word.
        List<Origin.Lines> layers =
                Stream.concat(lines.stream(), Stream.of(from.lines())).toList();
        Origin origin = from.at(from.place(), List::of).with(layers).asRelease();
        String recipe = List.of(name, namespace, published, values, settings, postRenderers, lacking)
                .toString();
        boolean isSuspect = workshop.clues().isChart(published.name())
                || workshop.rendering().charts().containsKey(published.name())
                || workshop.clues().holdsObject(recipe)
                || workshop.clues().holdsValues(recipe);
        return new Job(
                title,
                origin,
                parts,
                recipe,
                isSuspect,
                published.version(),
                Variables.NONE,
                output -> output.add(render(title, origin, output), object -> origin));
    }

    List<JsonNode> render(String title, Origin origin, Job.Output output) {
        ChartCopy copy = new ChartCopy(workshop, values + " " + settings);
        Path chart = local.map(copy::of).orElseGet(() -> copy.of(published));
        List<String> arguments = new ArrayList<>(settings);
        Path folder = workshop.newFolder();
        for (int index = 0; index < values.size(); index++) {
            arguments.add(
                    "--values=" + Scratch.write(folder.resolve("values-" + (index + 1) + ".yaml"), values.get(index)));
        }
        String fallback = workshop.rendering().namespace();
        arguments.add("--namespace=" + (!namespace.isEmpty() ? namespace : fallback.isEmpty() ? "default" : fallback));
        workshop.clues().apiVersions().forEach(version -> arguments.add("--api-versions=" + version));
        String plainName =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]+", "-").replaceAll("^[-.]+|[-.]+$", "");
        arguments.addAll(List.of("--", plainName.isEmpty() ? "release" : plainName, chart.toString()));
        List<JsonNode> objects;
        try {
            objects = workshop.tools().helmTemplate(arguments);
            if (output.counterpart.isPresent()) {
                objects = withoutChance(objects, workshop.tools().helmTemplate(arguments));
            }
        } catch (NotRendered failure) {
            throw new NotRendered(
                    failure.getMessage()
                            + copy.explanation()
                            + (lacking.isEmpty() ? "" : "; it lacks " + Text.list(lacking)),
                    failure.isAboutInput());
        }
        for (ObjectNode edits : postRenderers) {
            objects = KustomizeBuild.edited(objects, edits, workshop);
        }
        copy.report(title, origin, output, published.version());
        if (!lacking.isEmpty()) {
            output.remarks.add(origin.remark(
                    Remark.Weight.UNCHECKED,
                    "%s is checked without the values in %s, which is encrypted or not among the files; add it, or pipe in `helm template`"
                            .formatted(title, Text.list(lacking))));
        }
        return objects;
    }

    private void traceTo(SourceFile file) {
        lines.add(() -> file.documents().stream()
                .map(document -> new Origin.Layer(document, file.location()))
                .toList());
    }

    /** A chart makes up passwords and their checksums where in a cluster it would look up the old ones. */
    private static List<JsonNode> withoutChance(List<JsonNode> first, List<JsonNode> second) {
        return first.size() != second.size()
                ? first
                : IntStream.range(0, first.size())
                        .mapToObj(index -> agreed(first.get(index), second.get(index)))
                        .toList();
    }

    private static JsonNode agreed(JsonNode one, JsonNode other) {
        if (one instanceof ObjectNode map) {
            map.properties().forEach(field -> field.setValue(agreed(field.getValue(), other.path(field.getKey()))));
        } else if (one instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                list.set(index, agreed(list.get(index), other.path(index)));
            }
        } else if (!one.equals(other)) {
            return TextNode.valueOf("(made up by the chart)");
        }
        return one;
    }
}
