package dev.holdfast.check;

import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Location;
import dev.holdfast.report.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the input, and sees to it that an input which is not there does not pass for one that is in order. */
record Sides(Engine engine, Namespaces namespaces, Report report) {
    /** The objects as they are meant to be. */
    Side after(List<Path> paths) {
        Side side = fromDisk(paths);
        report.passOver(side.others());
        return side;
    }

    /** The old side of {@code --old}. */
    Side before(Path path) {
        Side side = fromDisk(List.of(path));
        if (side.size() == 0 && !report.isIncomplete()) {
            String nothing = foundNothing(List.of(path));
            report.add(
                    isPipe(path)
                            ? Diagnostic.of(Level.ERROR, nothing)
                            : Diagnostic.of(Level.WARNING, nothing + ", so every object counts as new"));
        }
        return side;
    }

    /** The old side of {@code --base}: the same paths at the revision, and the objects that moved into them since. */
    Side before(String ref, List<Path> paths, Side after) {
        GitRevision revision = new GitRevision(ref, paths.get(0));
        Side side = new Side();
        List<InputFile> files = new ArrayList<>();
        List<Path> newPaths = revision.read(paths, files::add, report);
        reader(side, report).readAll(files);
        for (Path path : newPaths) {
            Location location = new Location("", path.toString(), 0);
            report.add(
                    Files.exists(path)
                            ? Diagnostic.at(Level.NOTE, location, "is not in " + Text.quote(ref))
                            : Diagnostic.at(
                                    Level.ERROR, location, "no such file or folder, nor in " + Text.quote(ref)));
        }
        List<Manifest> unpaired = after.manifests().stream()
                .filter(manifest -> side.counterpartOf(manifest).isEmpty())
                .toList();
        if (!unpaired.isEmpty() || !newPaths.isEmpty()) {
            new Moves(revision, this::reader, report).follow(unpaired, paths, newPaths, side);
        }
        return side;
    }

    /** An empty pipe is a renderer that failed. An empty file or folder may be what is left after a deletion. */
    void requireManifests(List<Path> paths, Side before, Side after) {
        if (after.size() > 0 || report.isIncomplete()) {
            return;
        }
        String nothing = foundNothing(paths);
        report.add(
                before.size() == 0 || paths.stream().anyMatch(Sides::isPipe)
                        ? Diagnostic.of(Level.ERROR, nothing)
                        : Diagnostic.of(Level.WARNING, nothing + ", so every old object counts as deleted"));
    }

    private static String foundNothing(List<Path> paths) {
        List<String> names = paths.stream()
                .map(path -> path.equals(DiskFiles.STANDARD_INPUT) ? "standard input" : Text.quote(path.toString()))
                .toList();
        return "found no manifests in " + Text.list(names);
    }

    private static boolean isPipe(Path path) {
        return path.equals(DiskFiles.STANDARD_INPUT)
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    private Side fromDisk(List<Path> paths) {
        Side side = new Side();
        List<InputFile> files = new ArrayList<>();
        paths.forEach(new DiskFiles(files::add, report)::read);
        reader(side, report).readAll(files);
        return side;
    }

    private ManifestReader reader(Side side, Report into) {
        return new ManifestReader(engine, namespaces, side, into);
    }
}
