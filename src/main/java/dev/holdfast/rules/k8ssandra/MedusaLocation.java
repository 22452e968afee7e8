package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class MedusaLocation implements Rule.OnUpdate<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.medusa-location", Action.WARN)
            .when("""
                    An update keeps `spec.medusa` and changes its `storageProperties.prefix`, `storageProperties.bucketName`,
                    `storageProperties.storageProvider` or `medusaConfigurationRef.name`. An unset prefix is the object's
                    `metadata.name`, not the cluster name.
                    """)
            .notWhen("""
                    The default prefix is spelled out or dropped. Medusa is added or removed. Retention or credentials
                    change.
                    """)
            .reason("Restore and purge may no longer find earlier backups.")
            .remedy("Take a full backup now, and note the old location.")
            .background("""
                    Medusa is pointed at another location, and earlier backups stay where they are. That they are then
                    out of reach is inferred from the generated configuration (unconfirmed). Upstream does not check this.
                    """)
            .shown("From source.")
            .evidence(Sources.operator("pkg/medusa/reconcile.go (CreateMedusaIni)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        Node old = before.spec().get("medusa");
        Node now = after.spec().get("medusa");
        if (old.isSet() && now.isSet()) {
            compare(old, now, "storageProperties", "prefix", after.resource().name(), findings);
            compare(old, now, "storageProperties", "bucketName", "", findings);
            compare(old, now, "storageProperties", "storageProvider", "", findings);
            compare(old, now, "medusaConfigurationRef", "name", "", findings);
        }
    }

    private static void compare(
            Node before, Node after, String section, String key, String fallback, Findings findings) {
        Node field = after.get(section, key);
        String old = before.get(section, key).textOr(fallback);
        String now = field.textOr(fallback);
        if (!old.equals(now)) {
            findings.add(Finding.at(field, "changes from %s to %s".formatted(show(old), show(now)))
                    .about(key, old, now));
        }
    }

    private static String show(String value) {
        return value.isEmpty() ? "unset" : Text.quote(value);
    }
}
