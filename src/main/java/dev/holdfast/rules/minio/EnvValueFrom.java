package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Environment;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.function.Predicate;

final class EnvValueFrom implements Rule.OnWrite<Tenant>, Rule.OnAudit<Tenant> {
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
            .evidence(
                    "minio/operator#2279",
                    Sources.operator("pkg/configuration/tenant_configuration.go (envVarsToFileContent)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    // Not an OnState rule: an audit has to read the operator's version from the Tenant itself, and a CREATE must not.
    @Override
    public void checkWrite(Edit<Tenant> edit, Findings findings) {
        if (edit.before().filter(Tenant::isOnOperator5).isEmpty()) {
            report(
                    edit.after().env(),
                    name -> edit.before()
                            .filter(old -> old.env().usesValueFrom(name))
                            .isEmpty(),
                    findings);
        }
    }

    @Override
    public void checkStored(Tenant stored, Inventory inventory, Findings findings) {
        if (!stored.isOnOperator5()) {
            report(stored.env(), name -> true, findings);
        }
    }

    private static void report(Environment env, Predicate<String> isNew, Findings findings) {
        env.entries().forEach((name, entry) -> {
            if (env.usesValueFrom(name) && isNew.test(name)) {
                findings.add(Finding.at(entry.get("valueFrom"), "is ignored for " + Text.quote(name))
                        .about(name));
            }
        });
    }
}
