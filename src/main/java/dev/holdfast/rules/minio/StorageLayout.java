package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;

final class StorageLayout implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.storage-layout", Action.CONFIRM)
            .when("""
                    An update of a started Tenant changes one of these:

                    - `spec.subPath`, as a cleaned path: `data`, `/data` and `/data/` are equal, and so are absent, `""`,
                      `/` and `.`.
                    - `spec.mountPath`, whose default is `/export`. A trailing `/` counts, because the drive number is
                      appended to it.
                    - The set size of a kept pool, through `MINIO_ERASURE_SET_DRIVE_COUNT` in `spec.env`.
                    """)
            .notWhen("A default is written out, or the drive count is set to what every pool already had.")
            .reason("""
                    At its next start MinIO would format the new directory and come up empty, with the data still on disk
                    under the old one.
                    """)
            .remedy("Keep the old value, and confirm only to undo an earlier change.")
            .background("""
                    The empty start after a change of `subPath` was observed. Moving between kustomize and Helm causes it,
                    as the chart sets `/data`. With another `mountPath` the data stays, but the pods roll with arguments
                    that their peers do not share. Drives record their set size, and MinIO refuses to start with another
                    (observed). Upstream does not check this.
                    """)
            .evidence(
                    "minio/operator#1594",
                    Sources.operator("pkg/apis/minio.min.io/v2/helper.go (VolumePathForPool, EnsureDefaults)"),
                    Sources.operator("helm/tenant/templates/tenant.yaml"))
            .build();

    private static final String DEFAULT_MOUNT_PATH = "/export";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Tenant before, Tenant after, Findings findings) {
        checkSubPath(before.spec().get("subPath"), after.spec().get("subPath"), findings);
        checkMountPath(before.spec().get("mountPath"), after.spec().get("mountPath"), findings);
        // A set size that changes with the pool's shape is minio.pool-immutable's to report.
        if (!before.driveCount().equals(after.driveCount())) {
            checkSetSizes(before, after, findings);
        }
    }

    private static void checkSubPath(Node before, Node after, Findings findings) {
        String from = clean(before.text());
        String to = clean(after.text());
        if (!from.equals(to)) {
            findings.add(Finding.at(after, "changes from %s to %s".formatted(before.show(), after.show()))
                    .remedy("%s With Helm, set tenant.subPath to %s: the chart's default is /data."
                            .formatted(INFO.remedy(), Text.quote(before.text())))
                    .about("subPath", from, to));
        }
    }

    private static void checkMountPath(Node before, Node after, Findings findings) {
        String from = before.textOr(DEFAULT_MOUNT_PATH);
        String to = after.textOr(DEFAULT_MOUNT_PATH);
        if (!from.equals(to)) {
            findings.add(Finding.at(after, Changes.withDefault(before, after, DEFAULT_MOUNT_PATH))
                    .consequence(
                            "The data would stay, but each replaced pod would have other arguments than its peers and could not rejoin them.")
                    .about("mountPath", from, to));
        }
    }

    private static void checkSetSizes(Tenant before, Tenant after, Findings findings) {
        for (PoolChanges.Kept kept : PoolChanges.between(before, after).kept()) {
            OptionalInt from = kept.before().setSize();
            OptionalInt to = kept.after().setSize();
            if (from.isPresent() && to.isPresent() && !from.equals(to)) {
                String summary = "%s %s changes the erasure sets of %s from %d to %d drives"
                        .formatted(
                                after.env().has(Tenant.DRIVE_COUNT) ? "this" : "dropping",
                                Tenant.DRIVE_COUNT,
                                kept.after().describe(),
                                from.getAsInt(),
                                to.getAsInt());
                findings.add(Finding.at(after.env().valueField(Tenant.DRIVE_COUNT), summary)
                        .consequence("The drives record their set size, and MinIO would refuse to start with another.")
                        .about("setSize", kept.after().name(), from.getAsInt(), to.getAsInt()));
            }
        }
    }

    /** The path without empty and {@code .} steps, and with each {@code ..} resolved that can be. */
    static String clean(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : Text.split(path, '/')) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        return String.join("/", steps);
    }
}
