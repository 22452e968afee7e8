package dev.holdfast.check;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Report;
import dev.holdfast.rules.Catalogue;

/** The rules read one version of each kind. Only a cluster can convert another, whose layout may differ. */
final class Versions {
    private Versions() {}

    /** Whether the rules can read the manifest; if not, that is reported. */
    static boolean isReadable(Manifest manifest, Report report) {
        return isReadable(manifest, Level.ERROR, report);
    }

    static boolean isReadable(Manifest manifest, Level level, Report report) {
        for (ResourceType type : Catalogue.DATABASES) {
            if (type.kind().equals(manifest.object().kind())
                    && !type.apiVersion().equals(manifest.apiVersion())) {
                report.add(Diagnostic.at(
                        level,
                        manifest.locate(FieldPath.ROOT.child("apiVersion")),
                        "cannot judge %s as %s: the rules read the layout of %s. Convert it, or use kubectl apply --dry-run=server"
                                .formatted(manifest.identity(), Text.quote(manifest.apiVersion()), type.apiVersion())));
                return false;
            }
        }
        return true;
    }
}
