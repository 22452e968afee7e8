package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class EtcdEphemeral implements Rule.OnState<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.etcd-ephemeral", Action.WARN)
            .when("""
                    etcd is managed, and `spec.dependencies.etcd.inCluster.values.persistence.enabled` is present (null
                    counts) and not true for Helm.
                    """)
            .notWhen(
                    "The value is the string `\"false\"`, which keeps the volumes (rendered). The legacy sync is skipped.")
            .reason("Its metadata goes with its pods, and stored vectors are useless without it.")
            .remedy("Leave it on, except for throw-away instances.")
            .background("All collection metadata then lives in an emptyDir. The operator does not check for this.")
            .shown("On the running operator.")
            .evidence(Sources.charts("charts/etcd-8.12.0.tgz (statefulset.yaml)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.isLegacySync(edit);
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        if (milvus.isEphemeral()) {
            findings.add(Finding.at(milvus.etcd().values().get("persistence", "enabled"), "etcd gets no volumes")
                    .about("ephemeral"));
        }
    }
}
