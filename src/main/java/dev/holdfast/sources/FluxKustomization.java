package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Applies a folder, with edits and variables of its own. */
final class FluxKustomization implements Pointer {
    @Override
    public List<Path> targets(Resource object, Tree tree, Path near) {
        return folderOf(object, tree, near).stream()
                .flatMap(folder -> Stream.concat(
                        contentsOf(folder), KustomizeBuild.components(object.spec(), tree, folder).stream()))
                .toList();
    }

    @Override
    public boolean prunes(Resource object) {
        return object.spec().get("prune").booleanOr(true)
                || List.of("Delete", "WaitForTermination")
                        .contains(object.spec().get("deletionPolicy").text());
    }

    @Override
    public void follow(Found found, String name, Workshop workshop, Plan plan) {
        Resource object = found.object();
        Path near = workshop.tree().pathOf(found.origin());
        List<Path> targets = targets(object, workshop.tree(), near);
        Node spec = object.spec();
        ObjectNode edits = KustomizeBuild.edits(spec);
        if (targets.isEmpty()) {
            if (folderOf(object, workshop.tree(), near).isEmpty()) {
                plan.miss(edits);
            }
            return;
        }
        if (spec.get("targetNamespace").isSet()) {
            edits.put("namespace", spec.get("targetNamespace").asText());
        }
        if (spec.get("commonMetadata", "annotations").isSet()) {
            edits.set(
                    "commonAnnotations",
                    spec.get("commonMetadata", "annotations").json());
        }
        if (spec.get("commonMetadata", "labels").isSet()) {
            edits.putArray("labels")
                    .addObject()
                    .set("pairs", spec.get("commonMetadata", "labels").json());
        }
        Origin origin = found.origin().through(name, "");
        Variables variables = variables(found, workshop);
        if (edits.isEmpty() && !spec.get("components").isSet()) {
            plan.apply(targets, origin, variables);
        } else {
            plan.run(KustomizeBuild.job(name, origin, targets, edits, variables, workshop));
        }
    }

    private static Optional<Path> folderOf(Resource object, Tree tree, Path near) {
        Node source = object.spec().get("sourceRef");
        String path = object.spec().get("path").text();
        // The name that "flux bootstrap" gives to the repository that it keeps.
        if (Tree.namesRoot(path) && source.get("name").text().equals("flux-system")) {
            return Optional.of(tree.givenFolder());
        }
        return source.isSet() ? tree.findFromRoot(near, path).filter(Files::isDirectory) : Optional.empty();
    }

    /** Without a kustomization, Flux takes every manifest, and every folder that has one. */
    private static Stream<Path> contentsOf(Path path) {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return Stream.of(path).filter(file -> Tree.nameOf(file).matches(".*\\.ya?ml"));
        }
        return Kustomization.fileIn(path)
                .map(Stream::of)
                .orElseGet(() -> Chart.isAt(path)
                        ? Stream.empty()
                        : Tree.list(path).stream().flatMap(FluxKustomization::contentsOf));
    }

    private static Variables variables(Found found, Workshop workshop) {
        Node postBuild = found.object().spec().get("postBuild");
        Map<String, String> values = new TreeMap<>();
        boolean isComplete = postBuild.isSet();
        for (Node reference : postBuild.get("substituteFrom").items()) {
            Optional<Resource> source =
                    workshop.suppliers().find(reference, found, workshop).map(Found::object);
            isComplete &= source.isPresent() || reference.get("optional").isTrue();
            source.ifPresent(object -> {
                // An encrypted value is given, and unknown.
                Stream.of("data", "stringData")
                        .flatMap(key -> object.root().get(key).keys().stream())
                        .forEach(key -> values.put(key, "${" + key + "}"));
                values.putAll(Suppliers.dataOf(object));
            });
        }
        postBuild.get("substitute").fields().forEach((key, value) -> values.put(key, value.asText()));
        values.replaceAll((key, value) -> value.replace("\n", ""));
        return new Variables(values, isComplete);
    }
}
