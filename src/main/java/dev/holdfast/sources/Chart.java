package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Helm chart among the files. */
record Chart(Tree tree, Path folder) {
    static final String FILE = "Chart.yaml";
    static final String VALUES = "values.yaml";
    static final String REQUIREMENTS = "requirements.yaml";

    private static final List<String> OWN =
            List.of(FILE, VALUES, REQUIREMENTS, "values.schema.json", "templates", "charts", "crds");

    static boolean isAt(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    /** For a file beside {@code Chart.yaml}. */
    static boolean isOwn(Path file) {
        return OWN.contains(Tree.nameOf(file)) || isVariant(file);
    }

    /** Those that make sense only to Helm. */
    List<Path> ownFiles() {
        return OWN.stream().map(folder::resolve).flatMap(Tree::walk).toList();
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
        List<Job> jobs = new ArrayList<>(List.of(release(workshop).job("the chart", origin)));
        for (Path variant : Tree.list(folder).stream().filter(Chart::isVariant).toList()) {
            Release release = release(workshop);
            release.valuesFile(variant);
            Origin own = Origin.ofFolder(
                    tree.keyOf(variant),
                    tree.locate(variant),
                    tree.locate(variant).atLine(1));
            jobs.add(release.job("the chart with these values", own));
        }
        return jobs;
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
