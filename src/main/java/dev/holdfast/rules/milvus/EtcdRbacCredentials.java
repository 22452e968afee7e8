package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class EtcdRbacCredentials implements Rule.OnState<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.etcd-rbac-credentials", Action.DENY)
            .when("""
                    etcd is managed, `enabled` or `create` under `spec.dependencies.etcd.inCluster.values.auth.rbac` is
                    true for Helm (`true`, `"true"`, and also `"false"`), and neither `rootPassword` nor `existingSecret`
                    there is a non-empty string. A numeric `rootPassword` does not count, as the chart cannot render it.
                    """)
            .notWhen("""
                    A credential is given; your values are then kept exactly, strings included. `create` is ignored if
                    `spec.dependencies.etcd.inCluster.chartVersion` is `etcd-v6`. The legacy sync is skipped.
                    """)
            .reason("""
                    The chart would invent a password that Milvus never learns, and every later Helm upgrade of etcd
                    would fail with "PASSWORDS ERROR".
                    """)
            .remedy("""
                    Use the boolean false, without quote marks. To keep authentication, set auth.rbac.existingSecret or
                    auth.rbac.rootPassword, and give Milvus the same login in spec.config.etcd.auth (enabled: true,
                    userName: root, password).
                    """)
            .background("""
                    The mechanism is that of `milvus.etcd-rbac-default` (rendered). The operator's health check logs in
                    with `spec.config.etcd.auth`. The operator does not check for this fault.
                    """)
            .shown(
                    "On the running operator: `true` and `\"false\"` fail at the first upgrade, and both remedies end that.")
            .evidence(
                    Sources.operator("config/samples/milvus_etcd_auth.yaml"),
                    Sources.operator("pkg/controllers/conditions.go"),
                    "milvus-io/milvus#36903")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.isLegacySync(edit) && !Routine.restoresChild(edit);
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        milvus.etcdAuthWithoutCredential().ifPresent(field -> findings.add(switchedOn(field, milvus.etcdAuth())));
    }

    private static Finding switchedOn(Node field, EtcdAuth auth) {
        String value = field.isText() ? "the string " + field.show() + ", which Helm takes for true," : field.show();
        String lack = auth.rootPassword().isNumber()
                ? "rootPassword is a number, and the chart needs it in quote marks"
                : "there is no rootPassword or existingSecret";
        return Finding.at(field, "%s turns etcd authentication on, but %s".formatted(value, lack))
                .about("no credential");
    }
}
