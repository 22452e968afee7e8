package dev.holdfast.check;

import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.SnapshotFetcher;
import dev.holdfast.engine.Engine;
import dev.holdfast.report.Report;
import dev.holdfast.sources.Rendering;
import dev.holdfast.sources.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code check --live}. A class of its own, so that a check of files never loads the Kubernetes client. */
public record LiveCheck(Engine engine, Rendering rendering, Report report) {
    public void run(List<Path> paths, Optional<String> namespace, Supplier<ApiServer> cluster) {
        try (ApiServer server = cluster.get();
                Scratch scratch = new Scratch()) {
            String fallback = namespace.orElseGet(server::namespace);
            Sides.Both sides = Sides.of(
                            engine, rendering.in(fallback), scratch, new Namespaces(fallback, false), report)
                    .read(paths);
            if (sides.canBeCompared()) {
                Clusters clusters = new Clusters(sides.after());
                clusters.doubtTwinsIn(sides.after());
                LiveChanges changes = new LiveChanges(engine, new ApiDiscovery(server), report);
                List<Proposal> proposals = changes.to(sides.after());
                Surroundings surroundings = new Surroundings(
                        sides,
                        clusters,
                        proposals,
                        changes.bystanders(sides.after()),
                        given -> new SnapshotFetcher(server, given, engine::readsByName));
                proposals.forEach(proposal -> new Admission(engine, report).judge(proposal, surroundings));
            }
        }
    }
}
