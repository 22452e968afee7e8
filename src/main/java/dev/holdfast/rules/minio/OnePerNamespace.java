package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class OnePerNamespace implements Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.one-per-namespace", Action.DENY)
            .when("""
                    A Tenant is created in a namespace that holds a Tenant of another name, which is not being deleted. An
                    audit reports Tenants that already share a namespace.
                    """)
            .notWhen("Either Tenant is updated or deleted, even where two already exist.")
            .reason("""
                    The second Tenant would never start, and the operator would stop reconciling the first. It would also
                    point the Service "minio" at the second, so the first would lose all its clients until its next edit,
                    even after the second is deleted.
                    """)
            .remedy("Give each Tenant a namespace of its own.")
            .background("""
                    Both claim the Service called `minio`, which the operator reconciles before it notices the clash. Two
                    Tenants that are sent at the same moment, as Helm sends them, can both pass the webhook;
                    `holdfast check` and `holdfast audit` catch them.
                    """)
            .shown("On the operator.")
            .evidence(
                    "minio/operator#1302",
                    "minio/operator#214",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"),
                    Sources.operator("pkg/apis/minio.min.io/v2/names.go (MinIOCIServiceName)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Tenant> edit) {
        return edit.isCreate();
    }

    // One other Tenant makes the point, and naming all would cost quadratic time in a folder full of them.
    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        String namespace = tenant.resource().namespace();
        edit.inventory().inNamespace(Tenant.TYPE, namespace).stream()
                .filter(other -> !other.isTerminating() && !other.isSameObject(tenant.resource()))
                .findFirst()
                .ifPresent(other -> findings.add(Finding.at(
                                tenant.nameField(),
                                "namespace %s already holds the Tenant %s"
                                        .formatted(Text.quote(namespace), Text.quote(other.name())))
                        .about(other.name())));
    }
}
