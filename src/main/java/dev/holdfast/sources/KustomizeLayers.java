package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Resource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the manifest and the patches that an object of a build is made of. */
record KustomizeLayers(Tree tree, List<Path> parts) {
    /** Nothing is searched until a line is asked for, and most objects have no finding. */
    Origin originOf(Resource object, Origin build) {
        return build.at(build.place(), new Origin.Lines() {
            @Override
            public List<Origin.Layer> layers() {
                return Stream.concat(own().stream(), build.lines().layers().stream())
                        .toList();
            }

            @Override
            public Optional<Location> of(FieldPath field, JsonNode json) {
                return Trace.of(field, json, layers())
                        .or(() -> own().stream()
                                .findFirst()
                                .map(layer -> layer.file()
                                        .atLine(layer.document()
                                                .lineOf(
                                                        layer.document().json().has("spec")
                                                                ? field
                                                                : FieldPath.ROOT))));
            }

            private List<Origin.Layer> own() {
                List<Origin.Layer> layers = new ArrayList<>();
                Set<Path> seen = new HashSet<>();
                for (boolean exactly : List.of(true, false)) {
                    if (layers.isEmpty()) {
                        seen.clear();
                        parts.forEach(part -> collect(part, object, exactly, seen, layers));
                    }
                }
                return layers;
            }
        });
    }

    /** @param exactly false to allow for a prefix or suffix of the name, and for what a chart or generator makes */
    private void collect(Path path, Resource object, boolean exactly, Set<Path> seen, List<Origin.Layer> layers) {
        Optional<SourceFile> file = tree.file(path).filter(unused -> seen.add(path));
        if (file.isEmpty()) {
            return;
        }
        Predicate<String> isItsName =
                name -> exactly ? object.name().equals(name) : object.name().contains(name);
        Predicate<Resource> isIt = written -> written.kind().equals(object.kind()) && isItsName.test(written.name());
        if (!SourceFile.isKustomization(path)) {
            add(file.get(), isIt, layers);
            return;
        }
        Kustomization kustomization = tree.kustomization(file.get());
        int known = layers.size();
        kustomization.resources().forEach(resource -> collect(resource, object, exactly, seen, layers));
        boolean mayMakeIt = !exactly
                && (!kustomization.charts().isEmpty()
                        || (Includes.isSupplier(object)
                                && kustomization.generatedNames().anyMatch(isItsName)));
        if (layers.size() > known || mayMakeIt || (known > 0 && kustomization.isComponent())) {
            add(file.get(), any -> true, layers);
            for (Path auxiliary : kustomization.auxiliaries()) {
                tree.file(auxiliary)
                        .ifPresent(it -> add(
                                it,
                                written -> written.kind().name().isEmpty()
                                        || written.kind().equals(object.kind()),
                                layers));
            }
        }
    }

    private static void add(SourceFile file, Predicate<Resource> wanted, List<Origin.Layer> layers) {
        file.documents().stream()
                .flatMap(Found::items)
                .filter(document -> wanted.test(Resource.of(document.json())))
                .forEach(document -> layers.add(new Origin.Layer(document, file.location())));
    }
}
