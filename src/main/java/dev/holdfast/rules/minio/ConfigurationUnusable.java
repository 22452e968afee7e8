package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.function.Function;

final class ConfigurationUnusable implements Rule.OnWrite<Tenant>, Rule.OnAudit<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.configuration-unusable", Action.WARN)
            .when("""
                    An update keeps `spec.configuration.name` while `status.currentState` is `empty tenant credentials`.

                    `check` and `audit` may also read the Secret, which the webhook never does. When a Tenant is new or
                    names another Secret, they report:
                    - A Secret that the cluster does not have.
                    - A key `config.env` without a user (`MINIO_ROOT_USER` or `MINIO_ACCESS_KEY`) of 3 or more characters, or
                      a password (`MINIO_ROOT_PASSWORD` or `MINIO_SECRET_KEY`) of 8 or more. A line counts only if it starts
                      with `export `, except on operator 5.
                    """)
            .notWhen("""
                    You may not read the Secret; it is merely not among the files, or is encrypted there; or the value holds
                    a `$`.
                    """)
            .reason("No edit is applied, and no new pod starts.")
            .remedy("Mend the Secret, then change an annotation of the Tenant.")
            .background("""
                    The operator applies nothing without credentials. It accepts lines without `export `, and short values,
                    but then the pods never start. It does not watch the Secret, so the Tenant must change afterwards.
                    """)
            .versions("5.x to 7.x.")
            .shown(
                    "On the operator: the state, the missing Secret and the missing `export`. The lengths were seen on the server.")
            .evidence(
                    "minio/operator#2442",
                    Sources.operator("pkg/controller/tenants.go"),
                    Sources.operator("pkg/configuration/tenant_configuration.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Tenant> edit, Findings findings) {
        Node name = edit.after().configurationName();
        Optional<Tenant> sameSecret =
                edit.before().filter(old -> old.configurationName().text().equals(name.text()));
        if (sameSecret.isEmpty()) {
            checkSecret(
                    edit.after(), edit.before().filter(Tenant::isOnOperator5).isEmpty(), edit.inventory(), findings);
        } else if (sameSecret.get().currentState().equals("empty tenant credentials")) {
            findings.add(Finding.at(name, "the operator found no credentials in " + name.show())
                    .about(name));
        }
    }

    @Override
    public void checkStored(Tenant stored, Inventory inventory, Findings findings) {
        checkSecret(stored, !stored.isOnOperator5(), inventory, findings);
    }

    private static void checkSecret(Tenant tenant, boolean needsExport, Inventory inventory, Findings findings) {
        Node name = tenant.configurationName();
        String namespace = tenant.resource().namespace();
        if (name.text().isEmpty()) {
            return;
        }
        inventory
                .ifAnswered(() -> inventory.lacks(ResourceType.SECRET, namespace, name.text())
                        ? Optional.of(Finding.at(name, "there is no Secret " + name.show())
                                .remedy("Create it, then change an annotation of the Tenant."))
                        : inventory
                                .get(ResourceType.SECRET, namespace, name.text())
                                .map(secret -> Credentials.lackingIn(secret, needsExport))
                                .filter(lacking -> !lacking.isEmpty())
                                .map(lacking -> Finding.at(
                                        name, "its config.env exports no " + String.join(" and no ", lacking))))
                .flatMap(Function.identity())
                .ifPresent(finding -> findings.add(finding.about(name)));
    }
}
