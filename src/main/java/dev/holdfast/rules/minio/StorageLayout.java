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

                    Or it adds a pool that has `Bound` claims of another shape: those of its first or its last drive are
                    missing, or there is one for a further volume or server.
                    """)
            .notWhen("A default is written out, or the drive count is set to what every pool already had.")
            .reason("""
                    At its next start MinIO would format the new directory and come up empty, with the data still on disk
                    under the old one.
                    """)
            .remedy("Keep the old value, and confirm only to undo an earlier change.")
            .background("""
                    Moving between kustomize and Helm changes `subPath`, as the chart sets `/data`. With another `mountPath`
                    the data stays, but the pods roll with arguments that their peers do not share. Drives record their set
                    size, and MinIO refuses to start with another. Upstream does not check this.
                    """)
            .shown("""
                    On the operator: `subPath`, the set size, going back from both, and a pool put back with more drives. With
                    another `mountPath` the pods rolled and kept their data.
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
    public void checkUpdate(Update update, Findings findings) {
        Tenant before = update.before();
        Tenant after = update.after();
        checkSubPath(before.spec().get("subPath"), after.spec().get("subPath"), findings);
        checkMountPath(before.spec().get("mountPath"), after.spec().get("mountPath"), findings);
        // A set size that changes with the pool's shape is minio.pool-immutable's to report.
        if (!before.driveCount().equals(after.driveCount())) {
            checkSetSizes(update, findings);
        }
        update.added().forEach(pool -> checkOldDrives(pool, update.deployed(), findings));
    }

    private static void checkSubPath(Node before, Node after, Findings findings) {
        String from = clean(before.text());
        String to = clean(after.text());
        if (!from.equals(to)) {
            // The chart renders an empty value as null, which server-side apply rejects.
            String inChart = before.isSet() ? Text.quote(before.text()) : "'\"\"'";
            findings.add(Finding.at(after, "changes from %s to %s".formatted(before.show(), after.show()))
                    .remedy("%s With Helm, set tenant.subPath to %s: the chart's default is /data."
                            .formatted(INFO.remedy(), inChart))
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

    private static void checkSetSizes(Update update, Findings findings) {
        Tenant after = update.after();
        for (Update.Pair kept : update.kept()) {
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

    private static void checkOldDrives(Pool pool, Deployed deployed, Findings findings) {
        long servers = pool.shape().servers();
        long volumes = pool.shape().volumes();
        boolean fits = deployed.claim(pool, 0, 0).isPresent()
                && deployed.claim(pool, volumes - 1, servers - 1).isPresent()
                && deployed.claim(pool, volumes, 0).isEmpty()
                && deployed.claim(pool, 0, servers).isEmpty();
        deployed.requireAnswers();
        if (!fits && deployed.claims(pool).stream().anyMatch(Claim::isBound)) {
            String summary = "%s has %s, but claims of another shape or template name are left under its name"
                    .formatted(pool.describe(), pool.shape().describe());
            findings.add(Finding.at(pool.node(), summary)
                    .consequence(
                            "Its servers would exit on the old drives, and the other pools would wait for them, so the whole Tenant would be down.")
                    .remedy("Give the pool its old shape and template name, or another name.")
                    .about("shape", pool.name(), servers, volumes));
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
