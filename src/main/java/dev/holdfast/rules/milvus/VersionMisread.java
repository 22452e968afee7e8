package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class VersionMisread implements Rule.OnState<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.version-misread", Action.WARN)
            .when("""
                    The mode is cluster, `spec.components.image` is set, and one of these holds. The fault is the pair
                    of the image and `spec.components.version`.

                    - The version is known, and whether it is 2.6 or more disagrees with whether the operator sees 2.6.
                    - The version is unknown, and the operator does not see 2.6.
                    """)
            .notWhen("The mode is standalone, or `spec.components.version` gives the operator the right series.")
            .reason("It starts an index node, which 2.6 rejects, and no streaming node.")
            .remedy("Set this field to the image's real version.")
            .background("""
                    The operator picks the components from its own reading. It takes `latest`, `2.6-<date>` and **any
                    digest-pinned image** for older than 2.6, and prefers a stale `version` to the tag. It does not
                    check for this.
                    """)
            .versions("v1.3.0 and later.")
            .shown("On the running operator: a 2.6 pinned by digest, and the remedy.")
            .evidence(
                    Sources.operator("apis/milvus.io/v1beta1/milvus_types.go (isImageVersionGreaterThan2_6)"),
                    "zilliztech/milvus-operator#480",
                    "milvus-io/milvus#45966")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        if (!milvus.isCluster() || milvus.image().isEmpty()) {
            return;
        }
        // An image of unknown version is presumed to be recent.
        boolean from26 = milvus.version().map(Versions::isFrom26).orElse(true);
        if (from26 == milvus.operatorSees26()) {
            return;
        }
        Node field = milvus.components().get("version");
        String image = milvus.version()
                .map(version -> "Milvus " + Versions.show(version))
                .orElse("this image of unknown version");
        Finding finding = Finding.at(
                        field,
                        "the operator takes %s for %s".formatted(image, from26 ? "older than 2.6" : "2.6 or later"))
                .about(milvus.image(), field.text());
        findings.add(from26 ? finding : finding.consequence("It starts the components of 2.6, and no index node."));
    }
}
