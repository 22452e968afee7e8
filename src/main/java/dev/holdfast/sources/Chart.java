package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Node;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A Helm chart among the files. */
record Chart(Tree tree, Path folder) {
    static final String FILE = "Chart.yaml";
    static final String VALUES = "values.yaml";
    static final String REQUIREMENTS = "requirements.yaml";

    private static final List<String> OWN =
            List.of(FILE, VALUES, REQUIREMENTS, "values.schema.json", "templates", "charts", "crds");

    private static final Set<String> SAMPLES = Set.of("ci", "docs", "examples", "tests");

    static boolean isAt(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    /** For a file beside {@code Chart.yaml}. */
    static boolean isOwn(Path file) {
        return OWN.contains(Tree.nameOf(file)) || isVariant(file);
    }

    /** Those that make sense only to Helm. */
    List<Path> ownFiles() {
        return OWN.stream().map(folder::resolve).flatMap(tree::walkLinked).toList();
    }

    /** Those that a template may read with {@code .Files}, if any does. */
    List<Path> otherFiles() {
        boolean areRead = Tree.walk(folder.resolve("templates"))
                .flatMap(path -> tree.file(path).stream())
                .anyMatch(file -> file.text().contains(".Files"));
        return areRead
                ? Tree.list(folder).stream()
                        .filter(entry -> !isOwn(entry))
                        .flatMap(Tree::walk)
                        .toList()
                : List.of();
    }

    List<Node> dependencies() {
        return Stream.of(FILE, REQUIREMENTS)
                .flatMap(name -> read(name).get("dependencies").items().stream())
                .toList();
    }

    Node read(String name) {
        return tree.file(folder.resolve(name))
                .map(SourceFile::root)
                .orElseGet(() -> new Node(MissingNode.getInstance(), FieldPath.ROOT));
    }

    /** The folder of a dependency that is among the files: under {@code charts}, at a path, or in a local repository. */
    Optional<Path> localCopyOf(Node dependency, Includes includes) {
        String name = dependency.get("name").text();
        String repository = dependency.get("repository").text();
        return Tree.list(folder.resolve("charts")).stream()
                .filter(entry -> isAt(entry)
                        && new Chart(tree, entry).read(FILE).get("name").text().equals(name))
                .findFirst()
                .or(() -> repository.startsWith("file://")
                        ? tree.find(folder, repository.substring("file://".length()))
                                .filter(Chart::isAt)
                        : repository.contains("://") ? Optional.empty() : includes.chartNamed(name))
                .filter(other -> !other.equals(folder));
    }

    /** For a chart that no release installs: with its own values, and with each other values file beside them. */
    List<Job> jobs(Origin origin, Workshop workshop) {
        if (read(FILE).get("type").text().equals("library")) {
            return List.of();
        }
        List<Job> variants = variants(workshop.includes()).stream()
                .map(values -> jobWith(values, workshop))
                .toList();
        Job bare = release(workshop).job("the chart", origin);
        // Beside values files of its own, a chart may well require what only they give.
        return Stream.concat(Stream.of(variants.isEmpty() ? bare : bare.optional()), variants.stream())
                .toList();
    }

    Job jobWith(Path values, Workshop workshop) {
        Release release = release(workshop);
        release.valuesFile(values);
        Location place = tree.locate(values);
        return release.job("the chart with these values", Origin.ofFolder(tree.keyOf(values), place, place.atLine(1)));
    }

    /** Its other values files: known by their names, or by their keys unless it is an umbrella, which has too many. */
    List<Path> variants(Includes includes) {
        boolean makesItsOwn = Stream.of(FILE, "templates")
                .map(folder::resolve)
                .flatMap(tree::walkLinked)
                .anyMatch(includes::hasClue);
        Set<String> keys = new HashSet<>(read(VALUES).keys());
        dependencies()
                .forEach(it -> keys.add(it.get("alias").textOr(it.get("name").text())));
        return Tree.list(folder).stream()
                .filter(entry -> !OWN.contains(Tree.nameOf(entry)) && !SAMPLES.contains(Tree.nameOf(entry)))
                .flatMap(Chart::filesOutsideCharts)
                .filter(path ->
                        isVariant(path) || Tree.nameOf(path).equals(VALUES) || (makesItsOwn && setsAnyOf(keys, path)))
                .toList();
    }

    private static Stream<Path> filesOutsideCharts(Path path) {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return Stream.of(path);
        }
        return isAt(path) || Kustomization.fileIn(path).isPresent()
                ? Stream.empty()
                : Tree.list(path).stream().flatMap(Chart::filesOutsideCharts);
    }

    private boolean setsAnyOf(Set<String> keys, Path path) {
        return Tree.nameOf(path).matches(".*\\.ya?ml")
                && tree.file(path)
                        .map(SourceFile::root)
                        .filter(root -> !root.get("kind").isSet()
                                && root.keys().stream().anyMatch(keys::contains))
                        .isPresent();
    }

    /** Named after the chart, since the folder's name may differ between the sides. */
    private Release release(Workshop workshop) {
        Release release = new Release(read(FILE).get("name").text(), "", workshop);
        release.chart(folder);
        return release;
    }

    private static boolean isVariant(Path file) {
        return Tree.nameOf(file).matches("(values[-._].+|.+[-._]values)\\.ya?ml");
    }
}
