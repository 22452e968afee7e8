package dev.holdfast.rules.minio;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

final class RestartAllPods implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.restart-all-pods", Action.WARN)
            .when("""
                    An update of a started Tenant does one of these:
                    - It adds or removes a pool while it keeps another.
                    - It changes the tag or the digest of `spec.image`. An absent image has neither.
                    - It drops a pool that `status.pools` lists, live or not, while it keeps another and the Tenant is `red`.
                      The operator cannot restart servers that wait for drives, so their pods must be deleted together.
                    """)
            .notWhen("""
                    Only the image's repository changes; `spec.env` changes (see `minio.env-not-applied`); or resources,
                    tolerations, labels or other pod settings change, which is an ordinary rolling update. Nor for an image
                    that has the running image's tag and digest, on a Tenant with one server in all, or where
                    `minio.image-update-blocked` warns.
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
            .shown("On the operator: each case. No edit of a Tenant made it delete a pod.")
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
    public void checkUpdate(Update update, Findings findings) {
        if (update.changesPools() && !update.kept().isEmpty()) {
            ofPools(update)
                    .map(finding -> finding.about(
                            "pools", Pool.sortedNames(update.added()), Pool.sortedNames(update.dropped())))
                    .ifPresent(findings::add);
        }
        checkImage(update, findings);
    }

    private static Optional<Finding> ofPools(Update update) {
        Node field = update.after().poolsField();
        List<Pool> awaited = update.dropped().stream()
                .filter(pool -> update.before().isRed() && update.before().statusLists(pool.name()))
                .toList();
        if (!awaited.isEmpty()) {
            return Optional.of(
                    Finding.at(field, "drops %s while the Tenant is red".formatted(Pool.describeAll(awaited)))
                            .consequence("The operator cannot restart servers that wait for drives.")
                            .remedy("Delete the pods of the remaining pools together."));
        }
        List<Pool> removed = update.removed();
        String removes = removed.isEmpty() ? "" : "removes " + Pool.describeAll(removed);
        if (update.added().isEmpty()) {
            return removed.isEmpty() ? Optional.empty() : Optional.of(Finding.at(field, removes));
        }
        return Optional.of(Finding.at(
                        field,
                        "adds " + Pool.describeAll(update.added()) + (removed.isEmpty() ? "" : " and " + removes))
                .consequence(
                        "All servers restart together, and serve nothing until the new drives are up. Only decommissioning undoes it.")
                .remedy("Pick a quiet time, and let clients retry."));
    }

    private static void checkImage(Update update, Findings findings) {
        Node field = update.after().image();
        ImageReference from = ImageReference.parse(update.before().image().text());
        ImageReference to = ImageReference.parse(field.text());
        if (isSameBuild(from, to)
                || update.after().servers() == 1
                || isSameBuild(ImageReference.parse(update.deployed().runningImage()), to)
                || ImageUpdateBlocked.find(update).isPresent()) {
            return;
        }
        String summary = from.tag().equals(to.tag())
                ? "changes the digest"
                : "changes the tag from %s to %s".formatted(tag(from), tag(to));
        findings.add(Finding.at(field, summary).about("image", from.tag(), from.digest(), to.tag(), to.digest()));
    }

    private static boolean isSameBuild(ImageReference one, ImageReference other) {
        return one.tag().equals(other.tag()) && one.digest().equals(other.digest());
    }

    private static String tag(ImageReference image) {
        return image.tag().isEmpty() ? "none" : Text.quote(image.tag());
    }
}
