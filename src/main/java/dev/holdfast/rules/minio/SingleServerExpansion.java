package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class SingleServerExpansion implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.single-server-expansion", Action.CONFIRM)
            .when("""
                    An update of a started Tenant with TLS adds a pool and keeps the only live pool, which has one server and
                    several volumes.
                    """)
            .notWhen("""
                    The existing pool has two or more servers, even if the added one has a single server; or the Tenant
                    speaks plain HTTP after the edit.
                    """)
            .reason("""
                    The servers would begin to call each other by pod name. While the first pool has one server the automatic
                    certificate lacks those names, even when issued anew, so every server would answer 503. An external
                    certificate may lack them too.
                    """)
            .remedy("""
                    First make the certificate cover *.<tenant>-hl.<namespace>.svc.<cluster domain>. For the automatic one,
                    put that name in spec.certConfig.dnsNames, delete the Secret <tenant>-tls, wait until it is back, and
                    restart the pod. Then confirm.
                    """)
            .background("Upstream does not check this.")
            .shown("On the operator: the outage, the remedy, and the same edit without TLS.")
            .evidence(
                    "minio/operator#725",
                    Sources.operator("pkg/resources/statefulsets/minio-statefulset.go (GetContainerArgs)"),
                    Sources.operator("pkg/apis/minio.min.io/v2/helper.go (MinIOHeadlessServiceHost)"),
                    Sources.operator("pkg/controller/minio.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        List<Pool> added = update.added();
        if (added.isEmpty()
                || !update.after().hasTls()
                || update.kept().size() != 1
                || !update.removed().isEmpty()) {
            return;
        }
        Pool only = update.kept().get(0).before();
        if (only.shape().servers() == 1 && only.shape().volumes() > 1) {
            Resource tenant = update.after().resource();
            String summary = "adds %s to a Tenant whose only %s has a single server"
                    .formatted(Pool.describeAll(added), only.describe());
            findings.add(Finding.at(update.after().poolsField(), summary)
                    .remedy(INFO.remedy().replace("<tenant>", tenant.name()).replace("<namespace>", tenant.namespace()))
                    .about(only.name(), Pool.sortedNames(added)));
        }
    }
}
