package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.yaml.Document;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kustomization among the files, and every place at which it names another file or a URL. */
final class Kustomization {
    /** What a named file is for. */
    enum Role {
        RESOURCE,
        PATCH,
        GENERATOR,
        TRANSFORMER,
        DATA
    }

    /** Gives the name to put in its place, or nothing to leave the entry out. An inline entry comes as its text. */
    interface Rewriter {
        Optional<String> rewrite(Role role, String name);
    }

    private static final Set<String> INERT_KEYS =
            Set.of("apiVersion", "kind", "metadata", "sortOptions", "resources", "bases");
    private static final Pattern REMOTE = Pattern.compile(
            "(?i).*://.*|git::.*|[\\w.-]+@.+:.*|github\\.com[/:].*|[\\w-]+(\\.[\\w-]+)+/.+(//|\\?|\\.git).*");
    private static final List<String> KEYS = List.of(
            "resources",
            "bases",
            "components",
            "crds",
            "configurations",
            "generators",
            "transformers",
            "validators",
            "patches",
            "patchesStrategicMerge",
            "patchesJson6902",
            "replacements",
            "openapi",
            "configMapGenerator",
            "secretGenerator",
            "helmCharts",
            "helmGlobals",
            "path",
            "files",
            "envs",
            "env");

    private final Tree tree;
    private final SourceFile file;
    private final ObjectNode root;
    private final List<Path> resources;

    Kustomization(Tree tree, SourceFile file) {
        this.tree = tree;
        this.file = file;
        root = respelt(file.root().json());
        resources = names(Role.RESOURCE::equals).stream()
                .flatMap(name -> find(name).stream())
                .toList();
    }

    static Optional<Path> fileIn(Path folder) {
        return Stream.of("kustomization.yaml", "kustomization.yml", "Kustomization")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    static boolean isRemote(String name) {
        return REMOTE.matcher(name).matches();
    }

    static boolean isInline(String name) {
        return name.contains("\n") || name.startsWith("{");
    }

    SourceFile file() {
        return file;
    }

    Path folder() {
        return Tree.folderOf(file.path());
    }

    boolean isComponent() {
        return root.path("kind").asText().equals("Component");
    }

    /** Whether building it would give just what its resources hold. */
    boolean onlyLists() {
        return file.fault().isEmpty()
                && new Node(root, FieldPath.ROOT)
                        .fields().entrySet().stream()
                                .allMatch(field -> !field.getValue().isSet() || INERT_KEYS.contains(field.getKey()))
                && names(Role.RESOURCE::equals).stream()
                        .allMatch(name -> find(name).isPresent());
    }

    /** The file that a name stands for: for a folder, its kustomization. */
    Optional<Path> find(String name) {
        return isRemote(name) || isInline(name)
                ? Optional.empty()
                : tree.find(folder(), name).flatMap(path -> Files.isDirectory(path) ? fileIn(path) : Optional.of(path));
    }

    List<Path> resources() {
        return resources;
    }

    /** Its patches, values, local charts and the like. */
    List<Path> auxiliaries() {
        List<String> names = new ArrayList<>(names(role -> role != Role.RESOURCE));
        for (String plugin : names(role -> role == Role.GENERATOR || role == Role.TRANSFORMER)) {
            configurations(plugin).forEach(config -> namesIn(config).forEach(names::add));
        }
        charts().forEach(chart -> names.addAll(valuesFiles(chart)));
        return Stream.concat(
                        names.stream().flatMap(name -> find(name).stream()),
                        charts().stream()
                                .flatMap(chart -> localChart(chart).stream())
                                .map(chart -> chart.resolve(Chart.FILE)))
                .toList();
    }

    Stream<String> remotes() {
        return names(role -> true).stream().filter(Kustomization::isRemote);
    }

    Stream<String> generatedNames() {
        return Stream.of("configMapGenerator", "secretGenerator")
                .flatMap(key -> root.path(key).valueStream())
                .map(it -> it.path("name").asText());
    }

    List<Node> charts() {
        return new Node(root, FieldPath.ROOT).get("helmCharts").items();
    }

    static List<String> valuesFiles(Node chart) {
        return Stream.concat(Stream.of(chart.get("valuesFile")), chart.get("additionalValuesFiles").items().stream())
                .filter(Node::isSet)
                .map(Node::text)
                .toList();
    }

    Optional<Path> localChart(Node chart) {
        String home = root.path("helmGlobals").path("chartHome").asText("charts");
        String name = chart.get("name").text();
        return Stream.of(name + "-" + chart.get("version").asText() + "/" + name, name)
                .flatMap(path -> tree.find(folder(), home + "/" + path).stream())
                .filter(Chart::isAt)
                .findFirst();
    }

    /** The documents that an entry holds or names. */
    List<JsonNode> configurations(String name) {
        Optional<SourceFile> source = isInline(name)
                ? Optional.of(
                        new SourceFile(file.path(), file.location(), name.getBytes(StandardCharsets.UTF_8), false))
                : find(name).flatMap(tree::file);
        return source.stream()
                .flatMap(it -> it.documents().stream())
                .map(Document::json)
                .toList();
    }

    /** What a built-in plugin may take for the name of a file. */
    static Stream<String> namesIn(JsonNode config) {
        return config.isArray()
                ? config.valueStream().flatMap(Kustomization::namesIn)
                : config.propertyStream().flatMap(field -> {
                    JsonNode value = field.getValue();
                    return Stream.of("path", "paths", "files", "env", "envs", "targetFilePath")
                                    .anyMatch(field.getKey()::equalsIgnoreCase)
                            ? (value.isArray() ? value.valueStream() : Stream.of(value))
                                    .map(it -> it.asText().replaceFirst("^[\\w.-]+=", ""))
                            : namesIn(value);
                });
    }

    /** A copy with each name replaced. */
    ObjectNode rewritten(Rewriter rewriter) {
        ObjectNode copy = root.deepCopy();
        BiConsumer<Role, String> names = (role, key) -> replaceItems(
                copy, key, item -> rewriter.rewrite(role, item.asText()).map(TextNode::valueOf));
        List.of("resources", "bases", "components").forEach(key -> names.accept(Role.RESOURCE, key));
        List.of("crds", "configurations").forEach(key -> names.accept(Role.DATA, key));
        List.of("transformers", "validators").forEach(key -> names.accept(Role.TRANSFORMER, key));
        names.accept(Role.GENERATOR, "generators");
        names.accept(Role.PATCH, "patchesStrategicMerge");
        for (String key : List.of("patches", "patchesJson6902", "replacements")) {
            replaceItems(
                    copy,
                    key,
                    item -> item.isTextual()
                            ? rewriter.rewrite(Role.PATCH, item.asText()).map(TextNode::valueOf)
                            : withPath(item, rewriter));
        }
        if (copy.has("openapi")) {
            withPath(copy.remove("openapi"), (role, name) -> rewriter.rewrite(Role.DATA, name))
                    .ifPresent(it -> copy.set("openapi", it));
        }
        for (String key : List.of("configMapGenerator", "secretGenerator")) {
            replaceItems(copy, key, item -> Optional.of(withSources(respelt(item), rewriter)));
        }
        return copy;
    }

    private List<String> names(Predicate<Role> wanted) {
        List<String> names = new ArrayList<>();
        rewritten((role, name) -> {
            if (wanted.test(role)) {
                names.add(name);
            }
            return Optional.of(name);
        });
        return names;
    }

    private static Optional<ObjectNode> withPath(JsonNode item, Rewriter rewriter) {
        ObjectNode entry = respelt(item);
        if (entry.hasNonNull("path")) {
            return rewriter.rewrite(Role.PATCH, entry.get("path").asText()).map(name -> entry.put("path", name));
        }
        String patch = entry.path("patch").asText();
        return entry.has("target") || !isInline(patch)
                ? Optional.of(entry)
                : rewriter.rewrite(Role.PATCH, patch).map(kept -> entry);
    }

    private static ObjectNode withSources(ObjectNode generator, Rewriter rewriter) {
        if (generator.has("env")) {
            JsonNode env = generator.remove("env");
            (generator.get("envs") instanceof ArrayNode envs ? envs : generator.putArray("envs")).add(env);
        }
        replaceItems(
                generator,
                "envs",
                item -> rewriter.rewrite(Role.DATA, item.asText()).map(TextNode::valueOf));
        replaceItems(generator, "files", item -> {
            String[] keyAndName = item.asText().split("=", 2);
            String key = keyAndName.length == 2 ? keyAndName[0] : ChartSupply.nameIn(keyAndName[0]);
            return rewriter.rewrite(Role.DATA, keyAndName[keyAndName.length - 1])
                    .map(name -> TextNode.valueOf(key + "=" + name));
        });
        return generator;
    }

    private static void replaceItems(
            ObjectNode parent, String key, Function<JsonNode, Optional<? extends JsonNode>> replacement) {
        if (parent.get(key) instanceof ArrayNode items) {
            ArrayNode kept = parent.putArray(key);
            items.forEach(item -> replacement.apply(item).ifPresent(kept::add));
        }
    }

    /** kustomize takes its keys in any case, so none may hide a URL that way. */
    private static ObjectNode respelt(JsonNode map) {
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        map.properties()
                .forEach(field -> copy.set(
                        KEYS.stream()
                                .filter(field.getKey()::equalsIgnoreCase)
                                .findFirst()
                                .orElse(field.getKey()),
                        field.getValue().deepCopy()));
        return copy;
    }
}
