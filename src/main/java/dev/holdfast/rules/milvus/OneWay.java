package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.function.Function;

final class OneWay implements Rule.OnWrite<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.one-way", Action.WARN)
            .when("""
                    An UPDATE that no rule refuses does one of these, and gets one warning for each:

                    - It grows a volume of `milvus.volume-changed`.
                    - It raises the `zones` of a distributed MinIO.
                    - It raises the series above that of the old version, as `milvus.version-downgrade` defines it.
                    """)
            .notWhen("""
                    The old object is never deployed, or the new size is installed already. The writes that those rules
                    skip are skipped here too.
                    """)
            .reason("Going back would be refused.")
            .remedy("Be sure of the value.")
            .shown("On the running operator, for a volume.")
            .evidence(Sources.operator("pkg/controllers/dependencies.go (reconcilePVCs)"), "milvus-io/milvus#28008")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !edit.isCreate() && !Routine.strandsNoData(edit);
    }

    @Override
    public void checkWrite(Edit<Milvus> edit, Findings findings) {
        Milvus before = edit.before().orElseThrow();
        Milvus after = edit.after();
        Findings unlessRefused = finding -> findings.add(finding.yieldsTo(Finding.ANY_REFUSAL));
        if (!Routine.isValuesRewrite(edit)) {
            grownVolume(before, after, new Installed(before, edit.inventory()))
                    .ifPresent(
                            resize -> unlessRefused.add(resize.growth().consequence("A claim cannot shrink again.")));
            addedZones(before, after).ifPresent(unlessRefused::add);
        }
        for (VersionStep step : VersionStep.between(before, after)) {
            step.to()
                    .filter(to -> step.block().isEmpty() && step.from().hasLowerSeriesThan(to))
                    .ifPresent(to -> unlessRefused.add(step.finding(
                                    "upgrades %s to %s".formatted(step.origin(), Versions.show(to)), step.written(), to)
                            .consequence("Milvus cannot go back to an older series.")
                            .remedy("Keep a backup from before the upgrade.")));
        }
    }

    private static Optional<Resize> grownVolume(Milvus before, Milvus after, Installed installed) {
        for (Volume volume : Volume.ALL) {
            Optional<Resize> growth = volume.resize(before, after)
                    .filter(resize -> isNewGrowth(resize, installed, cluster -> volume.installed(after, cluster)));
            if (growth.isPresent()) {
                return growth;
            }
        }
        return QueueVolume.resize(before, after)
                .filter(resize -> isNewGrowth(resize, installed, QueueVolume::installed));
    }

    private static boolean isNewGrowth(
            Resize resize, Installed installed, Function<Installed, Optional<InstalledVolume>> volume) {
        return resize.grows()
                && !installed.shows(cluster -> volume.apply(cluster)
                        .filter(actual -> actual.hasSize(resize.to()))
                        .isPresent());
    }

    private static Optional<Finding> addedZones(Milvus before, Milvus after) {
        long from = before.minioZones();
        long to = after.minioZones();
        if (to <= from || !before.runsDistributedMinio() || !after.runsDistributedMinio()) {
            return Optional.empty();
        }
        return Optional.of(Finding.at(after.storage().values().get("zones"), "rises from %d to %d".formatted(from, to))
                .consequence("A zone that holds objects cannot be removed again.")
                .about(from, to));
    }
}
