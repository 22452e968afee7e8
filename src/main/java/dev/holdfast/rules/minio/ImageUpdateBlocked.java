package dev.holdfast.rules.minio;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class ImageUpdateBlocked implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.image-update-blocked", Action.WARN)
            .when("""
                    An update of a started Tenant changes `spec.image` to another tag than the running image's, and some
                    server cannot replace its own binary:
                    - `status.healthStatus` is `red`, or is absent while the state is `Waiting for Tenant to be healthy`.
                    - The roll is stuck.
                    - A stored pool has `containerSecurityContext.readOnlyRootFilesystem: true`.
                    - The running release is from 2023-11-01 up to but not including 2024-09-22, and the user of a stored
                      pool is not 0: `containerSecurityContext.runAsUser`, else `securityContext.runAsUser`, else 1000.

                    The last two do not hold on operator 5, nor if the old `MINIO_UPDATE` is `off`.
                    """)
            .notWhen(
                    "Health is merely `yellow`; the new image is absent; or `minio.image-downgrade` reports the change.")
            .reason("No later edit reaches the pods.")
            .remedy("After this edit, delete the StatefulSets of all pools; the claims stay.")
            .background("""
                    The operator first has every server overwrite its own binary, and ends its pass if that fails. While
                    servers are down, even a mistyped image cannot be corrected. Where only the write fails,
                    `MINIO_UPDATE=off` and a restart of the servers do it too. Upstream does not check this.
                    """)
            .versions("5.x to 7.x.")
            .shown("On the operator: the first three causes and both remedies. The last is from source.")
            .evidence(
                    "minio/operator#2305",
                    "minio/operator#2336",
                    "minio/operator#2391",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler, updateServer)"),
                    "minio/minio@3aa3d9cf1 Dockerfile.release",
                    "minio/minio@f05641c3c Dockerfile.release",
                    "minio/minio@229f04ab7 Dockerfile.release")
            .build();

    private static final String OR_WITHOUT_UPDATE =
            "Then delete all pools' StatefulSets (claims stay), or restart with MINIO_UPDATE=off.";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        find(update).ifPresent(findings::add);
    }

    static Optional<Finding> find(Update update) {
        Tenant before = update.before();
        Node image = update.after().image();
        if (!update.changesImage() || !image.isSet()) {
            return Optional.empty();
        }
        String running = update.deployed().runningImage();
        if (ImageReference.parse(image.text())
                        .tag()
                        .equals(ImageReference.parse(running).tag())
                || ImageDowngrade.find(update).isPresent()) {
            return Optional.empty();
        }
        Finding finding = null;
        if (before.isRed() || before.hasNeverAnswered()) {
            finding = Finding.at(image, "will not be applied while servers are down");
        } else if (update.deployed().isRollStuck()) {
            finding = Finding.at(image, "will not be applied while the last roll is stuck");
        } else if (!before.isOnOperator5() && before.updatesInPlace()) {
            finding = whyUnwritable(before, running)
                    .map(why ->
                            Finding.at(image, "will not be applied, as " + why).remedy(OR_WITHOUT_UPDATE))
                    .orElse(null);
        }
        return Optional.ofNullable(finding)
                .map(found -> found.about(before.image().text(), image.text()));
    }

    private static Optional<String> whyUnwritable(Tenant tenant, String running) {
        if (tenant.pools().stream().anyMatch(Pool::hasReadOnlyRoot)) {
            return Optional.of("MinIO cannot replace its binary on a read-only root");
        }
        return Release.of(running)
                .filter(release -> !release.isBefore("2023-11-01") && release.isBefore("2024-09-22"))
                .filter(release -> tenant.pools().stream().anyMatch(pool -> pool.user() != 0))
                .map(release -> "only root can replace the running release's binary");
    }
}
