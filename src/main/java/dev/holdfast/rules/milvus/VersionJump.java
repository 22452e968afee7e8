package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class VersionJump implements Rule.OnUpdate<Milvus> {
    private static final List<String> SEPARATE_COORDINATORS =
            List.of("rootCoord", "dataCoord", "queryCoord", "indexCoord");

    private static final RuleInfo INFO = RuleInfo.of("milvus.version-jump", Action.CONFIRM)
            .when("""
                    An UPDATE changes an image or `spec.components.version` in one of these ways, from a known old
                    version. `milvus.version-downgrade` defines that, and how a component's own image is judged.

                    - It goes from a series below 2.2 to 2.2 or more.
                    - It goes from below 2.5.16 to 2.6 or more. A 2.5 with an unknown patch is not below.
                    - It takes a cluster from below 2.6 to 2.6 or more, while the **old** object has no
                      `spec.components.mixCoord` but has `rootCoord`, `dataCoord`, `queryCoord` or `indexCoord`.
                    - It goes from a 2.6.0 release candidate (`-rc`) to any 2.6 or more that is not one.
                    - It removes the image while the old series is not 2.6.
                    - It goes from below 2.6 to an unknown version whose tag is `latest`, starts with `master-`, or is
                      absent without a digest.
                    """)
            .notWhen("""
                    Other series are skipped, such as from 2.3 to 2.5. An exception of `milvus.version-downgrade` holds.
                    """)
            .reason("Milvus supports an upgrade to 2.6 only from 2.5.16 or later, already running with mixCoord.")
            .remedy("""
                    First go to 2.5.16 or a later 2.5 (a cluster also needs spec.components.mixCoord), and wait until it
                    is healthy. Then go to 2.6.
                    """)
            .background("""
                    The metadata layout changed in 2.2, and a plain image change loses the indexes; a `MilvusUpgrade`
                    migrates them. Milvus's guide supports no upgrade from the 2.6.0 release candidate, so back up and
                    restore. Without an image the operator fills in its own default, which is a 2.6 since v1.3.0, so keep
                    the line. A floating tag starts whatever is newest, and afterwards no version is known. The operator
                    checks none of this.
                    """)
            .versions("All; Milvus 2.6 needs operator v1.3.0.")
            .shown(
                    "On the running operator: the removed image, and the writes of the remedies for the first three. The harm is from source.")
            .evidence(
                    Sources.operator("docs/administration/upgrade.md"),
                    "https://milvus.io/docs/upgrade_milvus_cluster-operator.md (for 2.6)",
                    "milvus-io/milvus-docs#3274")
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
            step.to().ifPresent(to -> checkUpgrade(before, after, new Upgrade(step, to), findings));
            if (step.image().isEmpty() && !step.from().isSeries(2, 6)) {
                findings.add(step.finding(
                                "removes the image of Milvus " + Versions.show(step.from()), "removed", step.written())
                        .consequence(
                                "The operator would fill in its own default image, which is a 2.6 since operator v1.3.0.")
                        .remedy("Keep the line, with the image %s.".formatted(Text.quote(before.image()))));
            }
            if (step.to().isEmpty() && !Versions.isFrom26(step.from()) && Versions.isFloating(step.image())) {
                findings.add(step.finding(
                                "takes %s to %s".formatted(step.origin(), Text.quote(step.image())),
                                "floating",
                                step.written(),
                                ImageReference.parse(step.image()).tag())
                        .consequence(
                                "That image is whatever is newest, which may skip a required step. Afterwards no version is known.")
                        .remedy("Name a release."));
            }
        }
    }

    private static void checkUpgrade(Milvus before, Milvus after, Upgrade upgrade, Findings findings) {
        Version from = upgrade.step().from();
        Version to = upgrade.to();
        if (from.isBelow(2, 2) && !to.isBelow(2, 2)) {
            findings.add(upgrade.finding("metadata", "without migrating its metadata")
                    .consequence("The metadata layout changed in 2.2, and a plain image change loses the indexes.")
                    .remedy("Keep the image, and upgrade to 2.2 with a MilvusUpgrade object."));
        }
        if (!Versions.isFrom26(to)) {
            return;
        }
        boolean unknownPatchOf25 = from.isSeries(2, 5) && from.parts() == 2;
        if (from.isBelow(2, 5, 16) && !unknownPatchOf25) {
            findings.add(upgrade.finding("too old", "without passing through 2.5.16 or a later 2.5"));
        }
        if (!Versions.isFrom26(from) && before.isCluster() && after.isCluster() && hasSeparateCoordinators(before)) {
            findings.add(upgrade.finding("coordinators", "while it still runs separate coordinators"));
        }
        if (isReleaseCandidate(from) && !isReleaseCandidate(to)) {
            findings.add(upgrade.finding("release candidate", "in place")
                    .consequence("Milvus supports no upgrade from the 2.6.0 release candidate.")
                    .remedy("Back up, and restore into a new instance."));
        }
    }

    private static boolean hasSeparateCoordinators(Milvus milvus) {
        Components components = milvus.components();
        return components.get("mixCoord").isAbsent()
                && SEPARATE_COORDINATORS.stream()
                        .anyMatch(name -> !components.get(name).isAbsent());
    }

    private static boolean isReleaseCandidate(Version version) {
        return version.isSeries(2, 6)
                && version.parts() == 3
                && version.patch() == 0
                && version.suffix().startsWith("-rc");
    }

    private record Upgrade(VersionStep step, Version to) {
        Finding finding(String clause, String how) {
            return step.finding(
                    "upgrades %s to %s %s".formatted(step.origin(), Versions.show(to), how),
                    clause,
                    step.written(),
                    to);
        }
    }
}
