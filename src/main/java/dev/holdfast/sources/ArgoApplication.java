package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** An Application: each of its sources is a chart, a kustomization or a folder of manifests. */
final class ArgoApplication implements Pointer {
    @Override
    public List<Path> targets(Resource object, Tree tree, Path near) {
        List<Path> targets = new ArrayList<>();
        for (Node source : sourcesOf(object)) {
            Optional<Path> folder = folderOf(source, tree, near);
            folder.ifPresent(it -> targets.addAll(
                    Chart.isAt(it) && Kustomization.fileIn(it).isEmpty()
                            ? List.of(it.resolve(Chart.FILE))
                            : manifests(source, tree, it)));
            source.get("helm", "valueFiles")
                    .items()
                    .forEach(file -> valuesFile(file.text(), folder, tree, near).ifPresent(targets::add));
        }
        return targets;
    }

    @Override
    public void follow(Found found, String name, Workshop workshop, Plan plan) {
        Tree tree = workshop.tree();
        Path near = tree.pathOf(found.origin());
        String namespace = found.object().spec().get("destination", "namespace").text();
        for (Node source : sourcesOf(found.object())) {
            Optional<Path> folder = folderOf(source, tree, near);
            Origin origin = found.origin()
                    .through(name, namespace)
                    .then(source.get("chart").textOr(source.get("path").text()));
            if (folder.filter(it -> !Chart.isAt(it) || Kustomization.fileIn(it).isPresent())
                    .isPresent()) {
                List<Path> manifests = manifests(source, tree, folder.get());
                ObjectNode edits = edits(source.get("kustomize"));
                if (edits.isEmpty() && !source.get("kustomize", "components").isSet()) {
                    plan.apply(manifests, origin, Variables.NONE);
                } else {
                    plan.run(KustomizeBuild.job(name, origin, manifests, edits, Variables.NONE, workshop));
                }
            } else if (folder.isPresent()
                    || source.get("chart").isSet()
                    || source.get("helm").isSet()) {
                Node helm = source.get("helm");
                Release release = new Release(
                        helm.get("releaseName").textOr(found.object().name()),
                        helm.get("namespace").textOr(namespace),
                        workshop);
                folder.ifPresentOrElse(release::chart, () -> choosePublished(source, release));
                addValues(helm, release, file -> valuesFile(file, folder, tree, near));
                plan.run(release.job(name, origin));
            } else {
                plan.miss(edits(source.get("kustomize")));
            }
        }
    }

    private static void choosePublished(Node source, Release release) {
        String url = source.get("repoURL").text();
        String version = source.get("targetRevision").asText();
        if (source.get("chart").isSet()) {
            release.chart(
                    ChartSupply.nameIn(source.get("chart").text()),
                    version,
                    url.contains("://") ? url : "oci://" + url);
        } else if (url.startsWith("oci://")) {
            release.chart(ChartSupply.nameIn(url), version, url.replaceFirst("/[^/]*$", ""));
        } else {
            release.chart(ChartSupply.nameIn(source.get("path").text()), "", "");
        }
    }

    private static void addValues(Node helm, Release release, Function<String, Optional<Path>> files) {
        for (Node file : helm.get("valueFiles").items()) {
            Optional<Path> path = files.apply(file.text());
            path.ifPresent(release::valuesFile);
            if (path.isEmpty()
                    && !file.text().equals("values.yaml")
                    && !helm.get("ignoreMissingValueFiles").isTrue()) {
                release.lacks(file.show());
            }
        }
        if (helm.get("valuesObject").isSet()) {
            release.values(helm.get("valuesObject"));
        } else if (helm.get("values").isText()) {
            release.values(helm.get("values").text());
        } else {
            release.values(helm.get("values"));
        }
        for (Node parameter : helm.get("parameters").items()) {
            release.set(
                    parameter.get("name").text(),
                    parameter.get("value").asText(),
                    parameter.get("forceString").isTrue());
        }
        helm.get("fileParameters")
                .items()
                .forEach(parameter -> release.set(parameter.get("name").text(), Placeholders.UNKNOWN, true));
    }

    private static List<Node> sourcesOf(Resource object) {
        Node several = object.spec().get("sources");
        return several.isSet() ? several.items() : List.of(object.spec().get("source"));
    }

    /** A plugin's folder is left to be read on its own. */
    private static Optional<Path> folderOf(Node source, Tree tree, Path near) {
        return source.get("path").isSet()
                        && !source.get("chart").isSet()
                        && !source.get("plugin").isPresent()
                ? tree.findFromRoot(near, source.get("path").text()).filter(Files::isDirectory)
                : Optional.empty();
    }

    private static Optional<Path> valuesFile(String name, Optional<Path> chart, Tree tree, Path near) {
        Optional<Path> found = name.startsWith("$") || name.startsWith("/")
                ? tree.findFromRoot(near, name.substring(name.indexOf('/') + 1))
                : chart.flatMap(folder -> tree.find(folder, name));
        return found.filter(Files::isRegularFile);
    }

    private static List<Path> manifests(Node source, Tree tree, Path folder) {
        Optional<Path> kustomization = Kustomization.fileIn(folder);
        if (kustomization.isPresent()) {
            return Stream.concat(
                            kustomization.stream(),
                            KustomizeBuild.components(source.get("kustomize"), tree, folder).stream())
                    .toList();
        }
        Node directory = source.get("directory");
        return (directory.get("recurse").isTrue()
                        ? Tree.walk(folder)
                        : Tree.list(folder).stream().filter(Files::isRegularFile))
                .filter(file -> SourceFile.isData(file)
                        && !SourceFile.isKustomization(file)
                        && !Chart.isAt(Tree.folderOf(file)))
                .filter(file -> matches(directory.get("include").textOr("*"), folder.relativize(file))
                        && !matches(directory.get("exclude").text(), folder.relativize(file)))
                .toList();
    }

    private static boolean matches(String glob, Path file) {
        try {
            // Argo CD's star goes through folders.
            return FileSystems.getDefault()
                    .getPathMatcher("glob:" + glob.replaceAll("\\*+", "**"))
                    .matches(file);
        } catch (PatternSyntaxException malformed) {
            return false;
        }
    }

    private static ObjectNode edits(Node kustomize) {
        ObjectNode edits = KustomizeBuild.edits(kustomize);
        for (String key : List.of("namespace", "commonLabels", "commonAnnotations", "replicas")) {
            if (kustomize.get(key).isSet()) {
                edits.set(key, kustomize.get(key).json());
            }
        }
        edits.remove("images");
        for (Node image : kustomize.get("images").items()) {
            // [name=]image[:tag]
            ImageReference wanted =
                    ImageReference.parse(image.text().substring(image.text().indexOf('=') + 1));
            edits.withArrayProperty("images")
                    .addObject()
                    .put(
                            "name",
                            image.text().contains("=")
                                    ? Text.split(image.text(), '=').get(0)
                                    : wanted.repository())
                    .put("newName", wanted.repository())
                    .put("newTag", wanted.tag());
        }
        return edits;
    }
}
