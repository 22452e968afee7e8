package dev.holdfast.check;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.report.Report;
import dev.holdfast.sources.Rendering;
import dev.holdfast.sources.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code check} without a cluster: the old side is in files, in a Git revision, or nowhere. */
public record FileCheck(Engine engine, Rendering rendering, Report report) {
    public void run(List<Path> paths, Optional<String> namespace, Optional<Path> old, Optional<String> base) {
        try (Scratch scratch = new Scratch()) {
            Sides reader = Sides.of(
                    engine,
                    rendering,
                    scratch,
                    namespace.map(name -> new Namespaces(name, false)).orElse(Namespaces.ASSUMED),
                    report);
            Sides.Both sides = base.map(ref -> reader.read(ref, paths))
                    .or(() -> old.map(path -> reader.read(path, paths)))
                    .orElseGet(() -> reader.read(paths));
            if (sides.canBeCompared()) {
                Clusters clusters = new Clusters(sides.before(), sides.after());
                clusters.doubtTwinsIn(sides.before());
                clusters.doubtTwinsIn(sides.after());
                List<Proposal> proposals =
                        new FileChanges(engine, report).between(sides.before(), sides.after(), clusters);
                Surroundings surroundings = new Surroundings(sides, clusters, proposals, List.of(), Fetcher::of);
                proposals.forEach(proposal -> new Admission(engine, report).judge(proposal, surroundings));
            }
        }
    }
}
