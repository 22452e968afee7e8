package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class ConfigurationSecret implements Rule.OnDelete<Resource> {
    private static final RuleInfo INFO = RuleInfo.of("minio.configuration-secret", Action.CONFIRM)
            .when("""
                    A Secret with the key `config.env` is deleted, and a Tenant of its namespace names it in
                    `spec.configuration.name`. Where that Tenant's own delete would only be warned of, so is this.
                    """)
            .notWhen("""
                    Every such Tenant is being deleted, never started, or has the token of `minio.tenant-delete`, on itself
                    or in the ConfigMap.
                    """)
            .reason("""
                    The operator would apply nothing any more, without a word in the status, and a pod that restarts would
                    stay down. The Secret may be the only copy of the root password or of a KMS key.
                    """)
            .remedy("""
                    To uninstall, confirm the Tenant's delete, which covers this Secret. Otherwise point the Tenant at
                    another Secret first.
                    """)
            .background("""
                    `helm uninstall` deletes the Secret before the Tenant and goes on after a refusal, so guarding the Tenant
                    alone would leave it running without credentials. The key is the Secret's only mark: other programs'
                    Secrets that have it are sent too, and admitted. Upstream does not check this.
                    """)
            .versions("5.x to 7.x.")
            .shown("On the operator: the effect, and `helm uninstall` of the tenant chart with and without this guard.")
            .evidence(
                    "minio/operator#2442",
                    "minio/operator#589",
                    Sources.operator("pkg/controller/tenants.go"),
                    Sources.operator("helm/tenant/templates/tenant-configuration.yaml"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource secret = deletion.stored();
        if (!secret.root().get("data", Credentials.KEY).isPresent()) {
            return;
        }
        for (Resource tenant : deletion.inventory().inNamespace(Tenant.TYPE, secret.namespace())) {
            if (new Tenant(tenant).configurationName().text().equals(secret.name())) {
                DeletePreview delete = deletion.inventory().previewDelete(tenant);
                Finding finding = Finding.at(
                        secret.metadata().get("name"),
                        "holds the credentials of the Tenant " + Text.quote(tenant.name()));
                if (delete.isOnlyWarned()) {
                    findings.add(finding.remedy("Keep a copy.").atMost(Action.WARN));
                } else if (delete.isRefused()) {
                    findings.add(finding.remedy(remedy(delete.tokens())));
                }
            }
        }
    }

    /** A policy that denies the Tenant's delete leaves no token. */
    private static String remedy(List<String> tokens) {
        return tokens.isEmpty()
                ? "Point the Tenant at another Secret first."
                : ("To uninstall, confirm the Tenant's delete with  %s  instead, which covers this Secret. The Secret's own token"
                                + " would leave the Tenant running without it. To keep the Tenant, point it at another Secret first.")
                        .formatted(String.join(",", tokens));
    }
}
