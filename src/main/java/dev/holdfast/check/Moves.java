package dev.holdfast.check;

import dev.holdfast.sources.Revision;
import dev.holdfast.sources.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Completes the old side of {@code --base} with what stood at other paths in the revision.
 *
 * @param reader reads some paths on both sides. Nobody asked about them, so their faults are not reported.
 */
record Moves(Revision revision, Function<List<Path>, Sides.Both> reader) {
    /**
     * Adds the objects that moved into the paths, and the rest of each file or folder that was renamed to them.
     *
     * @param newPaths those of the paths that the revision lacks
     */
    void follow(Sides.Both sides, List<Path> paths, List<Path> newPaths) {
        List<Manifest> unpaired = sides.after().manifests().stream()
                .filter(manifest -> !manifest.isIncidental()
                        && sides.before().namesakesOf(manifest).isEmpty())
                .toList();
        List<Path> changed = unpaired.isEmpty() && newPaths.isEmpty() ? List.of() : revision.changedOutside(paths);
        if (changed.isEmpty()) {
            return;
        }
        Sides.Both elsewhere = reader.apply(changed);
        Side departed = departures(elsewhere);
        Set<Path> renamed = new HashSet<>();
        Set<Path> unexplained = new HashSet<>(newPaths);
        Set<Manifest> moved = new HashSet<>();
        for (Manifest manifest : unpaired) {
            List<Manifest> origins = departed.namesakesOf(manifest);
            if (origins.size() == 1) {
                moved.add(origins.get(0));
                Path now = revision.placeOf(manifest.origin());
                for (Path path : paths) {
                    Path start = Tree.resolve(path);
                    if (now.startsWith(start)) {
                        unexplained.remove(path);
                        formerPath(revision.placeOf(origins.get(0).origin()), now, start)
                                .ifPresent(renamed::add);
                    }
                }
            } else if (origins.size() > 1 && manifest.isPrincipal()) {
                sides.after().add(Pairs.ambiguity(manifest, origins));
                sides.after().doubt(manifest);
            }
        }
        // Git may pair equal files of two clusters wrongly, so it is asked only where no object shows the way.
        for (Path path : unexplained) {
            Path start = Tree.resolve(path);
            revision.renames().forEach((now, then) -> {
                if (now.startsWith(start)) {
                    formerPath(then, now, start).ifPresent(renamed::add);
                }
            });
        }
        departed.manifests().stream()
                .filter(old ->
                        moved.contains(old) || renamed.stream().anyMatch(revision.placeOf(old.origin())::startsWith))
                .forEach(sides.before()::add);
        elsewhere.before().remarks().stream()
                .filter(remark -> renamed.stream()
                        .anyMatch(Tree.resolve(Path.of(remark.location().file()))::startsWith))
                .forEach(sides.before()::add);
    }

    /** The outermost of an old file and its folders that is gone, going up as far as {@code start} is above {@code now}. */
    private static Optional<Path> formerPath(Path then, Path now, Path start) {
        Optional<Path> gone = Optional.empty();
        int steps = now.getNameCount() - start.getNameCount();
        for (Path path = then; path != null && steps >= 0 && !Files.exists(path); path = path.getParent()) {
            gone = Optional.of(path);
            steps--;
        }
        return gone;
    }

    /** The objects that those files have lost. One that is still there is a namesake, perhaps of another cluster. */
    private static Side departures(Sides.Both elsewhere) {
        Side departed = new Side();
        elsewhere.before().manifests().stream()
                .filter(old -> old.isNamed() && !elsewhere.before().isInDoubt(old))
                .filter(old -> elsewhere.after().namesakesOf(old).stream()
                        .noneMatch(now -> now.origin().top().equals(old.origin().top())))
                .forEach(departed::add);
        return departed;
    }
}
