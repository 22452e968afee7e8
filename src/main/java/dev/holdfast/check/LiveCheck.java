package dev.holdfast.check;

import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.SnapshotFetcher;
import dev.holdfast.engine.Engine;
import dev.holdfast.report.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code check --live}. A class of its own, so that a check of files never loads the Kubernetes client. */
public record LiveCheck(Engine engine, Report report) {
    public void run(List<Path> paths, Optional<String> namespace, Supplier<ApiServer> cluster) {
        try (ApiServer server = cluster.get()) {
            Sides sides = new Sides(engine, new Namespaces(namespace.orElseGet(server::namespace), false), report);
            Side after = sides.after(paths);
            sides.requireManifests(paths, new Side(), after);
            if (!report.isIncomplete()) {
                LiveChanges changes = new LiveChanges(engine, new ApiDiscovery(server), report);
                new Admission(engine, report)
                        .judge(
                                changes.to(after),
                                changes.bystanders(after),
                                given -> new SnapshotFetcher(server, given, engine::readsByName));
            }
        }
    }
}
