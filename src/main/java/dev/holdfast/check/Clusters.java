package dev.holdfast.check;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells which objects may be for the same cluster, which no file says. A kustomization or chart that nothing includes
 * is taken for a cluster of its own, and so are two folders that hold the same database.
 */
final class Clusters {
    private final Set<List<String>> roots = new HashSet<>();

    Clusters(Side... sides) {
        for (Side side : sides) {
            for (Manifest manifest : side.manifests()) {
                if (manifest.origin().standsAlone()) {
                    roots.add(split(manifest.origin().top()));
                }
                List<Manifest> twins = side.namesakesOf(manifest);
                if (manifest.isPrincipal() && twins.size() > 1) {
                    List<String> steps = stepsOf(manifest);
                    int shared = twins.stream()
                            .mapToInt(twin -> Arrays.mismatch(
                                    steps.toArray(), stepsOf(twin).toArray()))
                            .max()
                            .orElse(0);
                    roots.add(steps.subList(0, Math.min(shared + 1, steps.size())));
                }
            }
        }
    }

    /** Whether both are plain files of one folder, which kubectl would apply together. */
    static boolean areSideBySide(Manifest one, Manifest other) {
        return one.origin().label().isEmpty()
                && other.origin().label().isEmpty()
                && Objects.equals(
                        Path.of(one.origin().top()).getParent(),
                        Path.of(other.origin().top()).getParent());
    }

    /** The folders, files and releases on the way to it. */
    static List<String> stepsOf(Manifest manifest) {
        return split(manifest.origin().key());
    }

    /** A cluster goes by the steps that lead to it. With none it is that of all other files, which every cluster sees. */
    List<String> of(Manifest manifest) {
        List<String> steps = stepsOf(manifest);
        int length = steps.size();
        while (length > 0 && !roots.contains(steps.subList(0, length))) {
            length--;
        }
        return steps.subList(0, length);
    }

    boolean isSeenFrom(List<String> cluster, Manifest manifest) {
        List<String> own = of(manifest);
        return own.size() <= cluster.size() && own.equals(cluster.subList(0, own.size()));
    }

    /** Marks the other programs' objects that one cluster is given in two versions. */
    void doubtTwinsIn(Side side) {
        side.manifests().stream()
                .filter(manifest ->
                        manifest.isIncidental() && side.namesakesOf(manifest).size() > 1)
                .collect(Collectors.groupingBy(manifest -> List.of(manifest.identity(), of(manifest))))
                .values()
                .stream()
                .filter(twins -> twins.stream().map(Manifest::object).distinct().count() > 1)
                .flatMap(List::stream)
                .forEach(side::doubt);
    }

    private static List<String> split(String key) {
        return Stream.of(key.split(" > |/")).filter(step -> !step.isEmpty()).toList();
    }
}
