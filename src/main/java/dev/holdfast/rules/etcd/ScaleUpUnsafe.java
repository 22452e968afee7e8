package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.function.Function;

final class ScaleUpUnsafe implements ScaleRule {
    private static final RuleInfo INFO = RuleInfo.of("etcd.scale-up-unsafe", Action.CONFIRM)
            .when("""
                    `spec.replicas` rises from 1 while the new list has fewer than two members. Or it rises from 1 or
                    more, and the list grows past one member while a legacy image is in state `new`.
                    """)
            .notWhen("""
                    The list is not literal, or the container has `envFrom` or `ETCD_CONFIG_FILE`. A Milvus that accounts
                    for the StatefulSet has that etcd count.
                    """)
            .reason("""
                    The added pods would found empty clusters of their own, turn ready behind the same Service, and take
                    a share of the reads and writes.
                    """)
            .remedy("Grow it with helm upgrade --set replicaCount=N, and without initialClusterState: new.")
            .shown("On the server: both clauses.")
            .evidence("bitnami/charts#7784", "openebs/mayastor#1659")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public Optional<Finding> checkScale(EtcdSet before, EtcdSet after) {
        long from = before.replicas();
        long to = after.replicas();
        Members members = after.members();
        if (from < 1 || to < from || !members.isListLiteral() || members.isConfiguredElsewhere()) {
            return Optional.empty();
        }
        Function<String, Finding> rise =
                why -> Finding.at(after.replicasField(), "goes from %d to %d, %s".formatted(from, to, why))
                        .about(from, to, members.listed());
        if (from == 1 && members.listed() < 2) {
            return Optional.of(rise.apply("but ETCD_INITIAL_CLUSTER names no other member")
                    .remedy("Use helm upgrade --set replicaCount=%d, which lists the new members.".formatted(to)));
        }
        if (after.generation() != ImageGeneration.PROBING
                && members.state().equals("new")
                && members.listed() > Math.max(1, before.members().listed())) {
            return Optional.of(rise.apply("while ETCD_INITIAL_CLUSTER_STATE is new")
                    .remedy("Remove initialClusterState: new from the Helm values."));
        }
        return Optional.empty();
    }
}
