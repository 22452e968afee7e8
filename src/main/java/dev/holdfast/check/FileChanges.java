package dev.holdfast.check;

import dev.holdfast.check.apply.ApplyMerge;
import dev.holdfast.check.apply.Ownership;
import dev.holdfast.check.apply.ServerDefaults;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Resource;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Report;
import dev.holdfast.rule.User;
import dev.holdfast.sources.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Pairs the objects of two sides that both come from files. */
record FileChanges(Engine engine, Report report) {

    List<Proposal> between(Side before, Side after, Clusters clusters) {
        List<Proposal> proposals = new ArrayList<>();
        Pairs pairs = new Pairs(before, after, clusters);
        pairs.ambiguities()
                .forEach(remark -> report.add(Diagnostic.at(Level.ERROR, remark.location(), remark.message())));
        for (Manifest manifest : after.manifests()) {
            if (after.isInDoubt(manifest)) {
                report.passOver(1);
                continue;
            }
            pairs.predecessorOf(manifest)
                    .filter(old -> !before.isInDoubt(old))
                    .map(old -> update(defaulted(old), manifest))
                    .orElseGet(() -> create(defaulted(manifest)))
                    .ifPresent(proposals::add);
        }
        List<Remark> gaps = after.gapsNotIn(before);
        for (Manifest old : before.manifests().stream()
                .filter(pairs::isDeleted)
                .filter(old -> !after.hasGapAt(old))
                .toList()) {
            if (!before.prunes(old, after)) {
                if (old.isPrincipal()) {
                    report.add(Diagnostic.at(
                            Level.NOTE,
                            old.location(),
                            old.identity() + " leaves the files, and stays in the cluster, as it is not pruned"));
                }
            } else if (gaps.isEmpty()) {
                if (!before.isInDoubt(old) && Versions.isReadable(old, report)) {
                    proposals.add(Proposal.delete(stored(defaulted(old)), old));
                }
            } else if (old.isPrincipal()) {
                report.add(Diagnostic.at(
                        Level.WARNING,
                        old.location(),
                        old.identity() + " is deleted, unless it is now in "
                                + gaps.get(0).location() + ", which is not checked"));
            }
        }
        return proposals;
    }

    private static Manifest defaulted(Manifest manifest) {
        return manifest.with(ServerDefaults.appliedTo(manifest.object()));
    }

    private Optional<Proposal> create(Manifest manifest) {
        // A folder may keep manifests for an operator of long ago.
        Level level = manifest.found().named() ? Level.ERROR : Level.WARNING;
        return Versions.isReadable(manifest, level, report) ? Optional.of(Proposal.create(manifest)) : Optional.empty();
    }

    private Optional<Proposal> update(Manifest old, Manifest manifest) {
        // A short manifest is applied to an export; an edited export replaces it.
        Resource written = ServerDefaults.appliedTo(
                Manifest.isExport(old.object())
                                && Ownership.isRecordedIn(old.object())
                                && !Manifest.isExport(manifest.object())
                        ? ApplyMerge.of(old.object(), manifest.object())
                        : manifest.object());
        if (written.hasSameSpec(old.object()) && old.apiVersion().equals(manifest.apiVersion())) {
            return Optional.of(Proposal.update(old.object(), written, manifest));
        }
        return Versions.isReadable(manifest, report) && Versions.isReadable(old, report)
                ? Optional.of(Proposal.update(stored(old), written, manifest))
                : Optional.empty();
    }

    /**
     * What the cluster holds for an old manifest. One from Git got Holdfast's defaults when it was applied: without
     * them, committing a default would look like a change, and a claim without access modes like one that never ran.
     */
    private Resource stored(Manifest old) {
        if (Manifest.isExport(old.object())) {
            return old.object();
        }
        return Admission.resultOf(engine.defaults(Change.create(old.object(), User.UNKNOWN)));
    }
}
