package dev.holdfast.check;

import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Completes the old side of {@code --base} with what stood at other paths in the revision. */
record Moves(GitRevision revision, BiFunction<Side, Report, ManifestReader> readers, Report report) {
    private record Departure(Manifest manifest, Path file) {}

    /**
     * Adds the objects that moved into the paths, and the rest of each file or folder that was renamed to them.
     *
     * @param newPaths those of the paths that the revision lacks
     */
    void follow(List<Manifest> unpaired, List<Path> paths, List<Path> newPaths, Side before) {
        List<Departure> departures = departures();
        Map<Identity, List<Departure>> byIdentity = departures.stream()
                .collect(Collectors.groupingBy(old -> old.manifest().identity()));
        Set<Path> renamed = new HashSet<>();
        Set<Path> unexplained = new HashSet<>(newPaths);
        for (Manifest manifest : unpaired) {
            List<Departure> origins = byIdentity.getOrDefault(manifest.identity(), List.of());
            if (origins.size() == 1) {
                before.add(origins.get(0).manifest());
                Path now = Path.of(manifest.file().file()).toAbsolutePath().normalize();
                for (Path path : paths) {
                    Path start = path.toAbsolutePath().normalize();
                    if (now.startsWith(start)) {
                        unexplained.remove(path);
                        formerPath(origins.get(0).file(), now, start).ifPresent(renamed::add);
                    }
                }
            } else if (origins.size() > 1) {
                reportAmbiguous(manifest, origins);
            }
        }
        // Git may pair equal files of two clusters wrongly, so it is asked only where no object shows the way.
        for (Path path : unexplained) {
            Path start = GitRevision.resolve(path);
            revision.renames().forEach((now, then) -> {
                if (now.startsWith(start)) {
                    formerPath(then, now, start).ifPresent(renamed::add);
                }
            });
        }
        for (Departure old : departures) {
            if (isWithin(old.file(), renamed)) {
                before.add(old.manifest());
            }
        }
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

    private static boolean isWithin(Path file, Set<Path> places) {
        for (Path path = file; path != null; path = path.getParent()) {
            if (places.contains(path)) {
                return true;
            }
        }
        return false;
    }

    private void reportAmbiguous(Manifest manifest, List<Departure> origins) {
        String places = Text.list(origins.stream()
                .map(old -> old.manifest().location().toString())
                .toList());
        report.add(Diagnostic.at(
                Level.ERROR,
                manifest.location(),
                manifest.identity() + " may have moved from any of " + places + "; give its old path too"));
    }

    private List<Departure> departures() {
        List<Map.Entry<InputFile, Path>> changed = new ArrayList<>();
        revision.readChangedElsewhere((file, today) -> changed.add(Map.entry(file, today)));
        Kustomizations kustomizations =
                new Kustomizations(changed.stream().map(Map.Entry::getKey).toList());
        return changed.stream()
                .filter(file -> !kustomizations.isPatch(file.getKey()))
                .flatMap(file -> departures(file.getKey(), file.getValue()).stream())
                .toList();
    }

    /** The objects that a file has lost. One that is still there is a namesake, perhaps in another cluster's folder. */
    private List<Departure> departures(InputFile file, Path today) {
        // Nobody asked about this file, so its faults are not reported.
        Report unheard = new Report();
        Side then = new Side();
        Side now = new Side();
        readers.apply(then, unheard).read(file);
        new DiskFiles(readers.apply(now, unheard)::read, unheard).read(today);
        return then.manifests().stream()
                .filter(old -> old.isNamed() && now.counterpartOf(old).isEmpty())
                .map(old -> new Departure(old, today))
                .toList();
    }
}
