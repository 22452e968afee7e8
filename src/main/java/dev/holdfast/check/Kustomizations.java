package dev.holdfast.check;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the kustomizations among some files say about those files. None of them is built. */
final class Kustomizations {
    static final Set<String> FILE_NAMES = Set.of("kustomization.yaml", "kustomization.yml", "Kustomization");

    private static final List<String> RESOURCE_KEYS = List.of("resources", "bases");
    private static final List<String> PATCH_KEYS = List.of("patches", "patchesStrategicMerge", "patchesJson6902");
    private static final Set<String> INERT_KEYS = Set.of("apiVersion", "kind", "metadata", "sortOptions");

    private final Set<Path> given = new HashSet<>();
    private final Set<Path> patches = new HashSet<>();

    Kustomizations(List<InputFile> files) {
        Set<Path> resources = new HashSet<>();
        for (InputFile file : files) {
            given.add(file.path());
            if (isOne(file)) {
                // A folder stands for its kustomization, which is looked at in its own right.
                given.add(file.path().resolveSibling(".").normalize());
                parse(file).ifPresent(root -> {
                    listed(file, root, PATCH_KEYS).flatMap(Optional::stream).forEach(patches::add);
                    listed(file, root, RESOURCE_KEYS).flatMap(Optional::stream).forEach(resources::add);
                });
            }
        }
        patches.removeAll(resources);
    }

    static boolean isOne(InputFile file) {
        return FILE_NAMES.contains(String.valueOf(file.path().getFileName()));
    }

    /** A patch may look like a manifest, but is only a part of one. */
    boolean isPatch(InputFile file) {
        return patches.contains(file.path());
    }

    /** Whether the file is a kustomization that does more than list files which were read. */
    boolean needsBuilding(InputFile file) {
        return isOne(file)
                && parse(file).filter(root -> onlyListsGivenFiles(file, root)).isEmpty();
    }

    private boolean onlyListsGivenFiles(InputFile file, Node root) {
        return root.fields().entrySet().stream()
                        .allMatch(field -> !field.getValue().isSet()
                                || INERT_KEYS.contains(field.getKey())
                                || (RESOURCE_KEYS.contains(field.getKey())
                                        && field.getValue().isList()))
                && listed(file, root, RESOURCE_KEYS)
                        .allMatch(path -> path.filter(given::contains).isPresent());
    }

    private static Stream<Optional<Path>> listed(InputFile file, Node root, List<String> keys) {
        return keys.stream()
                .flatMap(key -> root.get(key).items().stream())
                .map(item -> beside(file, item.textOr(item.get("path").text())));
    }

    private static Optional<Path> beside(InputFile file, String name) {
        try {
            return name.isEmpty()
                    ? Optional.empty()
                    : Optional.of(file.path().resolveSibling(name).normalize());
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    private static Optional<Node> parse(InputFile file) {
        try {
            return YamlDocuments.read(file.bytes()).stream()
                    .findFirst()
                    .map(document -> new Node(document.json(), FieldPath.ROOT));
        } catch (YamlException broken) {
            return Optional.empty();
        }
    }
}
