package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.OperatorDeployment;
import java.util.Optional;

final class OperatorDelete implements Rule.OnDelete<Optional<OperatorDeployment>> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.operator-delete", Action.WARN)
            .when("""
                    The Deployment of cass-operator is deleted while it watches a CassandraDatacenter, or that of
                    k8ssandra-operator while it watches a K8ssandraCluster. Objects that are being deleted count.
                    """)
            .notWhen("No such object is left in the namespaces that it watches.")
            .reason("They could not finish deleting.")
            .remedy("Delete them first and wait, or install the operator again.")
            .background("Nobody removes their finalizers. Without cass-operator, a pod that restarts also stays down.")
            .shown("On the operator, with cass-operator stopped.")
            .evidence("k8ssandra/k8ssandra#623")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Optional<OperatorDeployment>> deletion, Findings findings) {
        deletion.stored().ifPresent(operator -> {
            boolean runsPods = Operators.nameOf(operator).equals(Operators.CASS);
            ResourceType type = runsPods ? CassandraDatacenter.TYPE : Cluster.TYPE;
            long watched = operator.watched(type, deletion.inventory()).count();
            if (watched > 0) {
                findings.add(Finding.at(
                                operator.resource().metadata().get("name"),
                                "still watches "
                                        + Text.count(watched, type.kind().name()))
                        .consequence(
                                runsPods
                                        ? "They could not finish deleting, and a pod that restarts would stay down."
                                        : ""));
            }
        });
    }
}
