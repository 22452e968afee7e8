package dev.holdfast.rules.minio;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class ImageDowngrade implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.image-downgrade", Action.CONFIRM)
            .when("""
                    An update of a started Tenant changes `spec.image`, both tags start with `RELEASE.YYYY-MM-DDTHH-MM-SSZ`,
                    and one of these holds:

                    - The new release is earlier.
                    - The releases are equal, the old `MINIO_UPDATE` in `spec.env` is not `off` (in any case), and the text
                      between the image's first and second colon differs. The operator takes that text for the version. It
                      changes when a suffix or a digest is added, or a registry port appears.
                    """)
            .notWhen("""
                    The release is newer; either image is absent or has another kind of tag; or only the registry changes,
                    and neither has a port.
                    """)
            .reason("""
                    MinIO refuses an in-place update to a release that is not newer, so the pods would keep their image and
                    later edits would not reach them.
                    """)
            .remedy("""
                    Move to a newer release. To force it, confirm, set MINIO_UPDATE=off and restart the servers. Confirm too
                    if the old image never ran.
                    """)
            .background("""
                    The operator ends its pass at the refused update each time, from 6.0.0 with an error and a flapping
                    status. The case of equal releases follows from the source and has no public report. Where the update
                    is bypassed, an older server runs on newer data (harm unconfirmed). Upstream does not check this.
                    """)
            .versions("5.x to 7.x.")
            .evidence(
                    "minio/operator#2415",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler, updateServer)"),
                    "minio/operator@f963b279 pkg/controller/main-controller.go",
                    Sources.server("cmd/admin-handlers.go (ServerUpdateHandler, ServerUpdateV2Handler)"))
            .build();

    private static final Pattern RELEASE = Pattern.compile("RELEASE\\.\\d{4}-\\d\\d-\\d\\dT\\d\\d-\\d\\d-\\d\\dZ");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        String from = before.image().text();
        String to = after.image().text();
        Optional<String> oldRelease = release(from);
        Optional<String> release = release(to);
        if (oldRelease.isEmpty() || release.isEmpty()) {
            return;
        }
        int order = release.get().compareTo(oldRelease.get());
        if (order < 0) {
            findings.add(Finding.at(after.image(), "goes back from %s to %s".formatted(oldRelease.get(), release.get()))
                    .about(from, to));
        } else if (order == 0
                && updatesInPlace(before)
                && !versionToOperator(from).equals(versionToOperator(to))) {
            String summary = "stays at %s, but the operator would take %s for another version than %s"
                    .formatted(release.get(), Text.quote(versionToOperator(to)), Text.quote(versionToOperator(from)));
            findings.add(Finding.at(after.image(), summary)
                    .remedy(
                            "Respell the image together with the next upgrade. To force it, confirm, set MINIO_UPDATE=off and restart the servers.")
                    .about(from, to));
        }
    }

    private static Optional<String> release(String image) {
        Matcher match = RELEASE.matcher(ImageReference.parse(image).tag());
        return match.lookingAt() ? Optional.of(match.group()) : Optional.empty();
    }

    private static boolean updatesInPlace(Tenant tenant) {
        return !tenant.env().value("MINIO_UPDATE").equalsIgnoreCase("off");
    }

    /** The image has a tag, and so a colon. */
    private static String versionToOperator(String image) {
        return image.split(":", 3)[1];
    }
}
