package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class VersionDowngrade implements Rule.OnUpdate<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.version-downgrade", Action.CONFIRM)
            .when("""
                    An UPDATE changes the image or `spec.components.version`, both versions are known, and the new series
                    is lower.

                    The *old version* is the running version, if the old object is not behind and none of its component
                    blocks has an image. Otherwise it is the old object's version. Either stands in where the other is
                    unknown. The token holds the old object's version all the same, or its image if that has none.

                    In a cluster, a component block whose `image` is set or changed is judged too, by its tag: against
                    its old image, or the old version if it had none.
                    """)
            .notWhen("""
                    Only the patch, the suffix or the registry changes. The new image equals the old
                    `status.currentImage`, which is the last image that was healthy, so a failed rollout is being
                    undone. The old object has the annotation `milvus.io/stopped-at` or `milvus.io/upgrade`, so a
                    MilvusUpgrade is at work. It has no image, which the operator is filling in, or is never deployed.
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
            .shown(
                    "On the running operator: it rolls out whatever it is given, to a single component too, and `currentImage` outlasts a tag that cannot start. The harm is from source.")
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
        for (VersionStep step : VersionStep.between(before, after)) {
            step.to()
                    .filter(to -> to.hasLowerSeriesThan(step.from()))
                    .map(to -> step.finding(
                            "downgrades %s to %s".formatted(step.origin(), Versions.show(to)), step.written(), to))
                    .ifPresent(findings::add);
        }
    }
}
