package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class VersionDowngrade implements Rule.OnUpdate<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.version-downgrade", Action.CONFIRM)
            .when("An UPDATE moves to a lower series, and both versions are known.")
            .notWhen("""
                    Only the patch, the suffix or the registry changes. The new image equals the old
                    `status.currentImage`, which is the last image that was healthy, so a failed rollout is being
                    undone. The old object has the annotation `milvus.io/stopped-at` or `milvus.io/upgrade`, so a
                    MilvusUpgrade is at work.
                    """)
            .reason("""
                    The coordinators record their version in etcd and refuse an older series, which cannot read the
                    newer data formats either.
                    """)
            .remedy("Keep the image, or restore a backup into a new instance of the older version.")
            .background("""
                    `imageUpdateMode: rollingDowngrade` only orders the rollout and exempts nothing. The operator does
                    not check for this.
                    """)
            .evidence(
                    "milvus-io/milvus#28008",
                    "milvus-io/milvus#50792",
                    "milvus-io/milvus#51788",
                    Sources.operator("pkg/controllers/status_cluster.go"),
                    Sources.operator("pkg/controllers/milvusupgrade_fsm.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.strandsNoData(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        if (before.version().isEmpty() || after.version().isEmpty()) {
            return;
        }
        Version from = before.version().orElseThrow();
        Version to = after.version().orElseThrow();
        if (to.hasLowerSeriesThan(from) && !Routine.isRollbackOrManagedUpgrade(before, after)) {
            String summary = "downgrades Milvus from %s to %s".formatted(Versions.show(from), Versions.show(to));
            findings.add(Finding.at(after.imageField(), summary).about(from, to));
        }
    }
}
