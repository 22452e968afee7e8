package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Finds the ConfigMaps, Secrets and sources that a Flux object refers to. */
final class Suppliers {
    private final Reading reading;
    private final Includes includes;
    private final Map<String, List<Found>> applied = new HashMap<>();
    private final Map<Path, List<Found>> byFile = new HashMap<>();

    Suppliers(Reading reading, Includes includes) {
        this.reading = reading;
        this.includes = includes;
    }

    void add(Found found) {
        if (Includes.isSupplier(found.object())) {
            applied.computeIfAbsent(found.object().name(), name -> new ArrayList<>())
                    .add(found);
        }
    }

    void useAllOf(Set<Path> files) {
        files.stream()
                .filter(SourceFile::isData)
                .filter(includes::hasClue)
                .flatMap(includes::objectsIn)
                .filter(Includes::isSupplier)
                .forEach(reading::useSupplier);
    }

    Optional<Found> findIfSet(Node reference, Found from, Workshop workshop) {
        return reference.isSet() ? find(reference, from, workshop) : Optional.empty();
    }

    /** What is applied along with the object comes first. Among several clusters' files, the nearest counts. */
    Optional<Found> find(Node reference, Found from, Workshop workshop) {
        String name = reference.get("name").text();
        String namespace = reference.get("namespace").textOr(from.namespace());
        Predicate<Found> fits = found ->
                found.object().kind().name().equals(reference.get("kind").text())
                        && found.object().name().equals(name)
                        && (found.namespace().isEmpty()
                                || namespace.isEmpty()
                                || found.namespace().equals(namespace));
        Origin origin = from.origin();
        Optional<Found> found = applied.getOrDefault(name, List.of()).stream()
                .filter(it -> it.origin().top().equals(origin.top()) && fits.test(it))
                .max(Comparator.comparing(it -> sharedLength(it.origin().key(), origin.key())))
                .or(() -> includes.suppliersOf(name).stream()
                        .flatMap(path -> byFile.computeIfAbsent(path, unused -> read(path, workshop)).stream())
                        .filter(fits)
                        .max(Comparator.<Found, Integer>comparing(
                                        it -> sharedLength(it.origin().top(), origin.top()))
                                .thenComparing(it -> sharedSteps(it.origin().top(), origin.key()))));
        found.ifPresent(it -> reading.useSupplier(it.object()));
        return found;
    }

    /** The entries of a ConfigMap or Secret, less those that are encrypted. */
    static Map<String, String> dataOf(Resource object) {
        Map<String, String> data = new TreeMap<>();
        boolean isSecret = object.kind().equals(ResourceType.SECRET.kind());
        object.root().get("data").fields().forEach((key, value) -> {
            if (!value.asText().startsWith("ENC[")) {
                (isSecret ? decoded(value.asText()) : Optional.of(value.asText()))
                        .ifPresent(text -> data.put(key, text));
            }
        });
        object.root().get("stringData").fields().forEach((key, value) -> data.put(key, value.asText()));
        data.values().removeIf(value -> value.startsWith("ENC["));
        return data;
    }

    private static Optional<String> decoded(String base64) {
        try {
            return Optional.of(
                    new String(Base64.getDecoder().decode(base64.replace("\n", "")), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private List<Found> read(Path path, Workshop workshop) {
        Tree tree = reading.tree();
        Origin origin = Origin.ofFile(tree.keyOf(path), tree.locate(path));
        if (!SourceFile.isKustomization(path)) {
            return tree.file(path).stream()
                    .flatMap(file -> file.documents().stream())
                    .flatMap(Found::items)
                    .map(it -> new Found(
                            it.json(),
                            origin.at(origin.place(), new Origin.Layer(it, origin.place())),
                            false,
                            Optional.of(it)))
                    .toList();
        }
        Job.Output output = new Job.Output(Optional.empty());
        try {
            KustomizeBuild.job(
                            "", origin, List.of(path), JsonNodeFactory.instance.objectNode(), Variables.NONE, workshop)
                    .work()
                    .accept(output);
            return output.objects;
        } catch (NotRendered failure) {
            // Whoever asked says that it was not found.
            return List.of();
        }
    }

    private static int sharedLength(String one, String other) {
        int differs = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differs < 0
                ? one.length()
                : Math.max(one.lastIndexOf('/', differs - 1), one.lastIndexOf('>', differs - 1));
    }

    private static long sharedSteps(String path, String key) {
        return Text.split(path, '/').stream().filter(key::contains).count();
    }
}
