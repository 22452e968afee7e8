package dev.holdfast.check;

import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Report;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.sources.Clues;
import dev.holdfast.sources.Remark;
import dev.holdfast.sources.Rendering;
import dev.holdfast.sources.Revision;
import dev.holdfast.sources.Scratch;
import dev.holdfast.sources.Sources;
import dev.holdfast.sources.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the input, and sees to it that an input which is not there does not pass for one that is in order. */
record Sides(Engine engine, Sources sources, Namespaces namespaces, Report report) {
    /** The objects as they were, and as they are meant to be. */
    record Both(Side before, Side after) {
        Both() {
            this(new Side(), new Side());
        }

        /** Such a delete is judged by the databases that stay, be they in unchanged sources. */
        boolean losesWhatADatabaseMayNeed() {
            Pairs pairs = new Pairs(before, after, new Clusters(before, after));
            return before.manifests().stream()
                    .filter(old -> old.isContainer()
                            || Stream.of(ResourceType.SECRET, ResourceType.CLAIM)
                                    .anyMatch(type ->
                                            type.kind().equals(old.object().kind())))
                    .anyMatch(pairs::isDeleted);
        }

        /** False if a path that the user gave is missing, whose objects would pass for created or deleted. */
        boolean canBeCompared() {
            return !before.has(Remark.Weight.FATAL) && !after.has(Remark.Weight.FATAL);
        }
    }

    static Sides of(Engine engine, Rendering rendering, Scratch scratch, Namespaces namespaces, Report report) {
        List<Clues.Sign> signs = engine.declarations().stream()
                .filter(kind -> kind.role() == GuardedKind.Role.DATABASE || kind.role() == GuardedKind.Role.CUSTOM)
                .map(kind -> new Clues.Sign(
                        kind.type(),
                        kind.signs().mark(),
                        kind.signs().charts(),
                        kind.signs().values()))
                .toList();
        report.countDatabasesApart();
        return new Sides(engine, new Sources(new Clues(signs), rendering, scratch), namespaces, report);
    }

    /** With nothing on the old side. */
    Both read(List<Path> paths) {
        Both sides = new Both();
        sources.read(Tree.of(paths), reader(sides.after(), report::add));
        return reported(sides, paths);
    }

    /** For {@code --old}. */
    Both read(Path old, List<Path> paths) {
        Tree tree = Tree.of(paths);
        Both sides = compare(Tree.of(List.of(old)).rootedLike(tree), tree, report::add);
        if (sides.before().isEmpty()) {
            String nothing = foundNothing(List.of(old));
            if (isPipe(old)) {
                sides.before().add(fatal(old, nothing));
            } else {
                report.add(Diagnostic.of(Level.WARNING, nothing + ", so every object counts as new"));
            }
        }
        return reported(sides, paths);
    }

    /** For {@code --base}: the same paths at the revision, and the objects that moved into them since. */
    Both read(String ref, List<Path> paths) {
        Revision revision = new Revision(ref, paths.get(0), sources.scratch());
        Tree then = revision.then(paths);
        Tree now = revision.now(paths);
        Both sides = compare(then, now, report::add);
        revision.submodulesIn(paths)
                .forEach(place -> report.add(
                        Diagnostic.at(Level.NOTE, place, "is a submodule, so all of its objects count as new")));
        List<Path> newPaths = paths.stream().filter(path -> !then.has(path)).toList();
        for (Path path : newPaths) {
            if (now.has(path)) {
                report.add(Diagnostic.at(
                        Level.NOTE, new Location("", path.toString(), 0), "is not in " + Text.quote(ref)));
            } else {
                sides.after().add(fatal(path, "no such file or folder, nor in " + Text.quote(ref)));
            }
        }
        new Moves(revision, changed -> compare(revision.then(changed), revision.now(changed), unheard -> {}))
                .follow(sides, paths, newPaths);
        return reported(sides, paths);
    }

    private Both compare(Tree old, Tree tree, Consumer<Diagnostic> advice) {
        List<Diagnostic> advised = new ArrayList<>();
        Both sides = compare(old, tree, advised::add, false);
        if (sides.after().unchanged() > 0 && sides.losesWhatADatabaseMayNeed()) {
            return compare(old, tree, advice, true);
        }
        advised.forEach(advice);
        return sides;
    }

    private Both compare(Tree old, Tree tree, Consumer<Diagnostic> advice, boolean whole) {
        Both sides = new Both();
        // Nobody can mend the past.
        sources.compare(old, reader(sides.before(), unheard -> {}), tree, reader(sides.after(), advice), whole);
        return sides;
    }

    private Both reported(Both sides, List<Path> paths) {
        Side after = sides.after();
        // An empty pipe is a renderer that failed. An empty file or folder may be what is left after a deletion.
        if (after.isEmpty() && sides.canBeCompared()) {
            if (paths.stream().anyMatch(Sides::isPipe) || (sides.before().isEmpty() && !after.hasSources())) {
                after.add(fatal(paths.get(0), foundNothing(paths)));
            } else if (!sides.before().manifests().isEmpty()) {
                report.add(
                        Diagnostic.of(Level.WARNING, foundNothing(paths) + ", so every old object counts as deleted"));
            }
        }
        after.remarks()
                .forEach(remark -> report.add(Diagnostic.at(levelOf(remark), remark.location(), remark.message())));
        for (Remark gap : sides.before().gapsNotIn(after)) {
            boolean isFatal = gap.weight() == Remark.Weight.FATAL;
            report.add(Diagnostic.at(
                    isFatal ? Level.ERROR : Level.WARNING,
                    gap.location(),
                    (isFatal ? "" : "on the old side, ") + gap.message()));
        }
        report.passOver(after.others());
        report.leaveUnrendered(after.unchanged());
        return sides;
    }

    private static Level levelOf(Remark remark) {
        return switch (remark.weight()) {
            case FATAL, BROKEN -> Level.ERROR;
            case UNCHECKED -> Level.WARNING;
            case NOTE -> Level.NOTE;
        };
    }

    private static Remark fatal(Path path, String message) {
        String name = path.equals(Tree.STANDARD_INPUT) ? Location.STANDARD_INPUT : path.toString();
        return new Remark(Remark.Weight.FATAL, message, new Location("", name, 0), message);
    }

    private static String foundNothing(List<Path> paths) {
        List<String> names = paths.stream()
                .map(path -> path.equals(Tree.STANDARD_INPUT) ? "standard input" : Text.quote(path.toString()))
                .toList();
        return "found no manifests in " + Text.list(names);
    }

    private static boolean isPipe(Path path) {
        return path.equals(Tree.STANDARD_INPUT)
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    private ManifestReader reader(Side side, Consumer<Diagnostic> advice) {
        return new ManifestReader(engine, sources.clues(), namespaces, side, advice);
    }
}
