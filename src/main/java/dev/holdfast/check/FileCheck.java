package dev.holdfast.check;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.report.Report;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code check} without a cluster: the old side is in files, in a Git revision, or nowhere. */
public record FileCheck(Engine engine, Report report) {
    public static final Path STANDARD_INPUT = DiskFiles.STANDARD_INPUT;

    public void run(List<Path> paths, Optional<String> namespace, Optional<Path> old, Optional<String> base) {
        Sides sides = new Sides(
                engine, namespace.map(name -> new Namespaces(name, false)).orElse(Namespaces.ASSUMED), report);
        // With --base, a path that is gone is a deletion.
        Side after = sides.after(paths.stream()
                .filter(path -> base.isEmpty() || Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .toList());
        Side before = base.map(ref -> sides.before(ref, paths, after))
                .or(() -> old.map(sides::before))
                .orElseGet(Side::new);
        sides.requireManifests(paths, before, after);
        // The objects of a file that could not be read would pass for created or deleted.
        if (!report.isIncomplete()) {
            new Admission(engine, report)
                    .judge(new FileChanges(engine, report).between(before, after), List.of(), Fetcher::of);
        }
    }
}
