package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class EnvValueFrom implements Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.env-value-from", Action.CONFIRM)
            .when("""
                    A variable of `spec.env` has a `valueFrom`, and had none before. A Tenant on operator 5 is left alone,
                    but a new Tenant cannot show which operator will run it.
                    """)
            .notWhen(
                    "The `valueFrom` is in `spec.kes.env`, `spec.sideCars` or `spec.initContainers`, whose variables are real.")
            .reason("From operator 6 on, MinIO gets an empty string for it, and no error is shown.")
            .remedy("""
                    Put export NAME="..." in the key config.env of the configuration Secret. Confirm if the operator is 5.x.
                    """)
            .background("""
                    The sidecar that renders MinIO's variables copies only `value`. OpenID and LDAP secrets vanish this way.
                    Upstream does not check this.
                    """)
            .versions("6.0.0 and later; not fixed.")
            .shown("On the operator: the sidecar wrote an empty value.")
            .evidence(
                    "minio/operator#2279",
                    Sources.operator("pkg/configuration/tenant_configuration.go (envVarsToFileContent)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Tenant> edit) {
        return edit.stored().filter(Tenant::isOnOperator5).isEmpty();
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        tenant.env().entries().forEach((name, entry) -> {
            if (tenant.env().usesValueFrom(name)) {
                findings.add(Finding.at(entry.get("valueFrom"), "is ignored for " + Text.quote(name))
                        .about(name));
            }
        });
    }
}
