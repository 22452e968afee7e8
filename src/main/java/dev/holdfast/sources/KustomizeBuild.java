package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Builds a copy of a kustomization. kustomize has no switch against downloads, so the copy names only files that were
 * found in the repository; and its charts are rendered beforehand, under the same rules as any release.
 */
final class KustomizeBuild {
    private static final Pattern CONTEXT = Pattern.compile(
            "kind\\W+(ConfigMap|Secret|Namespace|PersistentVolumeClaim|OCIRepository|HelmRepository)\\b");

    private final String title;
    private final Origin origin;
    private final Workshop workshop;
    private final Tree tree;
    private final Job.Output output;
    private final boolean isLean;
    private final Path stage;
    private final Set<Path> staged = new HashSet<>();
    private final Set<String> omissions = new LinkedHashSet<>();
    private final Map<String, Path> namespaces = new HashMap<>();
    private boolean omissionsMatter;
    private boolean isLocal = true;

    /** @param isLean whether to leave out all that has no bearing on a guarded object */
    private KustomizeBuild(String title, Origin origin, Workshop workshop, Job.Output output, boolean isLean) {
        this.title = title;
        this.origin = origin;
        this.workshop = workshop;
        this.output = output;
        this.isLean = isLean;
        tree = workshop.tree();
        stage = workshop.newFolder();
    }

    /**
     * @param parts manifests, kustomizations and components
     * @param edits the fields of a kustomization that is laid over them
     */
    static Job job(
            String title, Origin origin, List<Path> parts, ObjectNode edits, Variables variables, Workshop workshop) {
        return new Job(title, origin, parts, Json.text(edits), false, "", variables, output -> {
            try {
                new KustomizeBuild(title, origin, workshop, output, false).build(parts, edits);
            } catch (NotRendered failure) {
                if (!failure.isAboutInput()) {
                    throw failure;
                }
                // The fault may lie with some other program's object.
                output.remarks.clear();
                new KustomizeBuild(title, origin, workshop, output, true).build(parts, edits);
                output.remarks.add(origin.remark(
                        Remark.Weight.NOTE,
                        title + " is built without its unrelated objects, since with them " + failure.getMessage()));
            }
        });
    }

    /** The edits that Flux and Argo CD spell as kustomize does. Their patches are inline, and can name no file. */
    static ObjectNode edits(Node spec) {
        ObjectNode edits = JsonNodeFactory.instance.objectNode();
        for (String key : List.of("namePrefix", "nameSuffix", "images")) {
            if (spec.get(key).isSet()) {
                edits.set(key, spec.get(key).json());
            }
        }
        for (String key : List.of("patches", "patchesStrategicMerge", "patchesJson6902")) {
            for (Node item : spec.get(key).items()) {
                ObjectNode patch = edits.withArrayProperty("patches").addObject();
                patch.put("patch", (item.get("patch").isSet() ? item.get("patch") : item).asText());
                if (item.get("target").isMap()) {
                    patch.set("target", item.get("target").json());
                }
            }
        }
        return edits;
    }

    static List<Path> components(Node spec, Tree tree, Path folder) {
        return spec.get("components").items().stream()
                .flatMap(name -> tree.find(folder, name.text()).flatMap(Kustomization::fileIn).stream())
                .toList();
    }

    /** For a post-renderer. */
    static List<JsonNode> edited(List<JsonNode> objects, ObjectNode edits, Workshop workshop) {
        Path folder = workshop.newFolder();
        Scratch.write(folder.resolve("release.yaml"), yaml(objects));
        ObjectNode kustomization = edits.deepCopy();
        kustomization.putArray("resources").add("release.yaml");
        Scratch.write(folder.resolve("kustomization.yaml"), Json.text(kustomization));
        return objects.isEmpty() ? objects : workshop.tools().kustomize(folder, true);
    }

    private void build(List<Path> parts, ObjectNode edits) {
        Path folder = workshop.newFolder();
        ObjectNode outer = edits.deepCopy();
        outer.putArray("resources");
        for (Path part : parts) {
            resource(part)
                    .ifPresent(copy -> outer.withArrayProperty(tree.isComponent(part) ? "components" : "resources")
                            .add(folder.relativize(copy).toString()));
        }
        Scratch.write(folder.resolve("kustomization.yaml"), Json.text(neverEmpty(outer)));
        List<JsonNode> objects;
        try {
            objects = workshop.tools().kustomize(folder, isLocal);
        } catch (NotRendered failure) {
            throw new NotRendered(
                    failure.getMessage() + (omissions.isEmpty() ? "" : "; it lacks " + Text.list(omissions)),
                    failure.isAboutInput());
        }
        KustomizeLayers layers = new KustomizeLayers(tree, parts);
        output.add(objects, object -> layers.originOf(object, origin));
        boolean madeNone = objects.stream()
                .map(Resource::of)
                .noneMatch(object ->
                        workshop.clues().isGuarded(object) || Pointer.of(object).isPresent());
        if (!omissions.isEmpty()) {
            output.remarks.add(origin.remark(
                    omissionsMatter
                                    || (madeNone
                                            && output.remarks.isEmpty()
                                            && !workshop.rendering().fetch())
                            ? Remark.Weight.UNCHECKED
                            : Remark.Weight.NOTE,
                    title + " is built without " + Text.list(omissions)));
        }
    }

    /** The copy of a manifest, or the folder of a kustomization's copy. */
    private Optional<Path> resource(Path path) {
        Optional<SourceFile> found = tree.file(path);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        SourceFile file = found.get();
        Path copy = stage.resolve(tree.fromBoundary(path));
        if (SourceFile.isKustomization(path)) {
            if (staged.add(path)) {
                Scratch.write(copy, Json.text(neverEmpty(rewritten(tree.kustomization(file)))));
            }
            return Optional.of(Tree.folderOf(copy));
        }
        if (isBroken(file)
                || !file.root().isSet()
                || (isLean
                        && !workshop.includes().inputs(List.of(path)).stream().anyMatch(workshop.includes()::hasClue)
                        && (!CONTEXT.matcher(file.text()).find() || repeatsANamespace(path)))) {
            return Optional.empty();
        }
        return Optional.of(Scratch.write(copy, file.yaml()));
    }

    private boolean repeatsANamespace(Path path) {
        return workshop.includes()
                .objectsIn(path)
                .filter(object -> object.kind().equals(ResourceType.NAMESPACE.kind()))
                .anyMatch(namespace -> !namespaces
                        .computeIfAbsent(namespace.name(), name -> path)
                        .equals(path));
    }

    private boolean isBroken(SourceFile file) {
        file.documents();
        if (file.fault().isPresent()
                && (workshop.includes().hasClue(file.path()) || workshop.clues().namesKind(file.text()))) {
            output.brokenFiles.add(file);
        }
        return file.fault().isPresent();
    }

    private ObjectNode rewritten(Kustomization kustomization) {
        kustomization.file().fault().ifPresent(fault -> {
            if (workshop.clues().namesKind(kustomization.file().text())) {
                output.brokenFiles.add(kustomization.file());
            }
            throw new NotRendered(kustomization.file().location().atLine(fault.line()) + ": " + fault.problem());
        });
        Path folder = stage.resolve(tree.fromBoundary(kustomization.folder()));
        ObjectNode copy = kustomization.rewritten((role, name) -> rewrite(kustomization, role, name, folder));
        copy.remove(List.of("helmCharts", "helmGlobals"));
        int count = 0;
        for (Node chart : kustomization.charts()) {
            List<JsonNode> objects = inflate(kustomization, chart);
            if (!objects.isEmpty()) {
                Path file = Scratch.write(folder.resolve("helmCharts-" + count++ + ".yaml"), yaml(objects));
                (copy.get("resources") instanceof ArrayNode resources ? resources : copy.putArray("resources"))
                        .add(Tree.nameOf(file));
            }
        }
        return copy;
    }

    private Optional<String> rewrite(Kustomization kustomization, Kustomization.Role role, String name, Path folder) {
        boolean isPlugin = role == Kustomization.Role.GENERATOR || role == Kustomization.Role.TRANSFORMER;
        if (Kustomization.isRemote(name) && !isPlugin && workshop.rendering().fetch()) {
            isLocal = false;
            return Optional.of(name);
        }
        if (isPlugin && !stagePlugin(kustomization, name)) {
            return omit(
                    name, "(plugins are not run; pipe in `kustomize build`)", role == Kustomization.Role.TRANSFORMER);
        }
        if (role == Kustomization.Role.PATCH && isLean && isUnrelatedPatch(kustomization.configurations(name))) {
            return Optional.empty();
        }
        if (Kustomization.isInline(name)
                && (isPlugin || role == Kustomization.Role.PATCH)
                && !kustomization.configurations(name).isEmpty()
                && kustomization.configurations(name).stream().allMatch(JsonNode::isContainerNode)) {
            return Optional.of(name);
        }
        Optional<Path> path = kustomization.find(name);
        if (path.isEmpty()) {
            return omit(
                    name,
                    Kustomization.isRemote(name) ? "(give --fetch to download it)" : "(not in the repository)",
                    role == Kustomization.Role.PATCH);
        }
        if (role == Kustomization.Role.PATCH
                && tree.file(path.get()).filter(this::isBroken).isPresent()) {
            return omit(name, "(broken)", true);
        }
        // With a dot in front, no local name can pass for a repository's.
        return (role == Kustomization.Role.RESOURCE ? resource(path.get()) : copied(path.get()))
                .map(copy -> "./" + folder.relativize(copy));
    }

    private Optional<Path> copied(Path path) {
        return tree.file(path).map(file -> Scratch.write(stage.resolve(tree.fromBoundary(path)), file.bytes()));
    }

    /** False unless it is built in, and names nothing outside the repository. */
    private boolean stagePlugin(Kustomization kustomization, String name) {
        List<JsonNode> configs = kustomization.configurations(name);
        for (JsonNode config : configs) {
            if (!config.path("apiVersion").asText().equals("builtin")
                    || config.path("kind").asText().startsWith("Helm")) {
                return false;
            }
            for (String other : Kustomization.namesIn(config).toList()) {
                Optional<Path> path = kustomization.find(other);
                path.ifPresent(this::copied);
                boolean leaves = other.contains("..")
                        || Tree.child(kustomization.folder(), other)
                                .filter(Files::isRegularFile)
                                .isPresent();
                if (other.contains("://") || (path.isEmpty() && leaves)) {
                    return false;
                }
            }
        }
        return !configs.isEmpty();
    }

    private boolean isUnrelatedPatch(List<JsonNode> patches) {
        return !patches.isEmpty()
                && patches.stream().map(Resource::of).allMatch(patch -> {
                    String kind = patch.kind().name();
                    return !kind.isEmpty()
                            && !workshop.clues().isKind(kind)
                            && Pointer.of(patch).isEmpty()
                            && !Includes.isSupplier(patch);
                });
    }

    private Optional<String> omit(String name, String why, boolean matters) {
        // A URL may hold a password or a token.
        String shown = Kustomization.isInline(name)
                ? "an inline entry"
                : Text.quote(name.replaceFirst("//[^/]*@", "//").replaceFirst("\\?.*", ""));
        omissions.add(shown + " " + why);
        omissionsMatter |= matters || workshop.clues().areInAddress(name);
        return Optional.empty();
    }

    private List<JsonNode> inflate(Kustomization kustomization, Node chart) {
        String name = chart.get("name").text();
        Release release = new Release(
                chart.get("releaseName").textOr("release-name"),
                chart.get("namespace").text(),
                workshop);
        kustomization
                .localChart(chart)
                .ifPresentOrElse(
                        release::chart,
                        () -> release.chart(
                                name,
                                chart.get("version").asText(),
                                chart.get("repo").text()));
        Consumer<Node> file = path ->
                kustomization.find(path.text()).ifPresentOrElse(release::valuesFile, () -> release.lacks(path.show()));
        String merge = chart.get("valuesMerge").text();
        if (merge.equals("merge")) {
            release.values(chart.get("valuesInline"));
        }
        if (chart.get("valuesFile").isSet()
                && !(merge.equals("replace") && chart.get("valuesInline").isSet())) {
            file.accept(chart.get("valuesFile"));
        }
        if (!merge.equals("merge")) {
            release.values(chart.get("valuesInline"));
        }
        chart.get("additionalValuesFiles").items().forEach(file);
        SourceFile source = kustomization.file();
        Origin place = origin.then(name)
                .at(source.location().atLine(source.documents().get(0).lineOf(chart.path())), List::of);
        Job job = release.job("", place);
        if (!job.isSuspect()
                && workshop.includes().inputs(job.parts()).stream().noneMatch(workshop.includes()::hasClue)) {
            return List.of();
        }
        try {
            return release.render("the chart " + Text.quote(name), place, output);
        } catch (NotRendered failure) {
            output.remarks.add(place.remark(
                    Remark.Weight.UNCHECKED, "this helmCharts entry is not checked: " + failure.getMessage()));
            return List.of();
        }
    }

    /** kustomize refuses a kustomization that has lost all its entries. */
    private static ObjectNode neverEmpty(ObjectNode kustomization) {
        if (!kustomization.hasNonNull("generatorOptions")) {
            kustomization.putObject("generatorOptions");
        }
        return kustomization;
    }

    private static String yaml(List<JsonNode> objects) {
        return objects.stream()
                .map(object -> "---\n" + Json.text(object) + "\n")
                .collect(Collectors.joining());
    }
}
