package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class ImageDowngrade implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.image-downgrade", Action.CONFIRM)
            .when("""
                    An update of a started Tenant changes `spec.image`, its tag and the running image's both start with
                    `RELEASE.YYYY-MM-DDTHH-MM-SSZ`, and one of these holds:
                    - The new release is earlier.
                    - The releases are equal, the old `MINIO_UPDATE` in `spec.env` is not `off` (in any case), and the text
                      between the image's first and second colon differs. The operator takes that text for the version. It
                      changes when a suffix or a digest is added, or a registry port appears.
                    """)
            .notWhen("""
                    The release is newer; either image is absent or has another kind of tag; or only the registry changes,
                    and neither has a port. Nor when the roll is stuck: this may be the way back from an image that cannot be
                    pulled, and `minio.image-update-blocked` speaks.
                    """)
            .reason("""
                    MinIO refuses an in-place update to a release that is not newer, so the pods would keep their image and
                    later edits would not reach them.
                    """)
            .remedy("""
                    Move forward, and respell the image together with the next upgrade. To force it, confirm, set
                    MINIO_UPDATE=off and restart the servers. If MinIO is down that does nothing: confirm, then delete the
                    StatefulSets of all pools. The operator makes them anew, and the claims stay.
                    """)
            .background("""
                    The operator ends its pass at the refused update each time, from 6.0.0 with an error and a flapping
                    status. Where the update is bypassed, or the operator cannot fetch the image, the pods roll and an older
                    server runs on newer data (harm unconfirmed). Upstream does not check this.
                    """)
            .versions("5.x to 7.x.")
            .shown("""
                    On the operator: both cases, the first also by way of an unset image; going back; and both remedies.
                    """)
            .evidence(
                    "minio/operator#2415",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler, updateServer)"),
                    "minio/operator@f963b279 pkg/controller/main-controller.go",
                    Sources.server("cmd/admin-handlers.go (ServerUpdateHandler, ServerUpdateV2Handler)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        find(update).ifPresentOrElse(findings::add, update.deployed()::requireAnswers);
    }

    static Optional<Finding> find(Update update) {
        Node image = update.after().image();
        return Release.of(image.text())
                .filter(release -> update.changesImage() && !update.deployed().isRollStuck())
                .flatMap(release -> whyRefused(release, update))
                .map(summary ->
                        Finding.at(image, summary).about(update.before().image().text(), image.text()));
    }

    private static Optional<String> whyRefused(Release release, Update update) {
        String from = update.deployed().runningImage();
        String to = update.after().image().text();
        Release running = Release.of(from).orElse(null);
        if (running == null || release.compareTo(running) > 0) {
            return Optional.empty();
        }
        if (!release.equals(running)) {
            return Optional.of("goes back from %s to %s".formatted(running.name(), release.name()));
        }
        return update.before().updatesInPlace() && !versionToOperator(from).equals(versionToOperator(to))
                ? Optional.of("stays at %s, but the operator would take %s for another version than %s"
                        .formatted(
                                release.name(), Text.quote(versionToOperator(to)), Text.quote(versionToOperator(from))))
                : Optional.empty();
    }

    /** The image has a tag, and so a colon. */
    private static String versionToOperator(String image) {
        return image.split(":", 3)[1];
    }
}
