package dev.holdfast.rules.minio;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;

final class RestartAllPods implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.restart-all-pods", Action.WARN)
            .when("""
                    An update of a started Tenant adds or removes a pool while it keeps another, or changes the tag or the
                    digest of `spec.image`. An absent image has neither.
                    """)
            .notWhen("""
                    Only the image's repository changes; `spec.env` changes (see `minio.env-not-applied`); or resources,
                    tolerations, labels or other pod settings change, which is an ordinary rolling update.
                    """)
            .reason("All servers restart together.")
            .remedy("Pick a quiet time, and make sure that clients retry.")
            .background("""
                    For a change of pools the operator asks MinIO to restart all server processes together. For a new image
                    it has MinIO swap the binary and restart everywhere, and then rolls the pods. With `MINIO_UPDATE=off`
                    only the roll happens, and replaced pods wait for peers with the same binary. Either way clients see
                    errors for a short time. Upstream does not check this.

                    No edit of a Tenant makes a released operator delete all pods at once. From 6.0.3 there is code that
                    would, if the `MINIO_*` variables of the wanted and the stored StatefulSet differed. It cannot fire: it
                    compares after updating the StatefulSet, and since 6.0.0 nothing from `spec.env` reaches the container.
                    The outage that was blamed on it matches `minio.operator-upgrade-restart`.
                    """)
            .versions("5.x to 7.x.")
            .evidence(
                    "minio/operator#2332",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"),
                    Sources.operator("pkg/controller/pools.go (restartInitializedPool, getSystemCfgFromStatefulSet)"),
                    Sources.operator("pkg/resources/statefulsets/minio-statefulset.go (minioEnvironmentVars)"),
                    Sources.server("cmd/admin-handlers.go (ServerUpdateV2Handler)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        checkPools(PoolChanges.between(before, after), after.poolsField(), findings);
        checkImage(before.image(), after.image(), findings);
    }

    private static void checkPools(PoolChanges pools, Node field, Findings findings) {
        List<String> changes = new ArrayList<>();
        if (!pools.added().isEmpty()) {
            changes.add("adds " + Pool.describeAll(pools.added()));
        }
        if (!pools.removed().isEmpty()) {
            changes.add("removes " + Pool.describeAll(pools.removed()));
        }
        if (!changes.isEmpty() && !pools.kept().isEmpty()) {
            findings.add(Finding.at(field, String.join(" and ", changes))
                    .about("pools", Pool.sortedNames(pools.added()), Pool.sortedNames(pools.removed())));
        }
    }

    private static void checkImage(Node before, Node after, Findings findings) {
        ImageReference from = ImageReference.parse(before.text());
        ImageReference to = ImageReference.parse(after.text());
        boolean sameTag = from.tag().equals(to.tag());
        if (!sameTag || !from.digest().equals(to.digest())) {
            String summary =
                    sameTag ? "changes the digest" : "changes the tag from %s to %s".formatted(tag(from), tag(to));
            findings.add(Finding.at(after, summary).about("image", from.tag(), from.digest(), to.tag(), to.digest()));
        }
    }

    private static String tag(ImageReference image) {
        return image.tag().isEmpty() ? "none" : Text.quote(image.tag());
    }
}
