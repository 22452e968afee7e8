package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class ClusterNameImmutable implements RunningRule {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.cluster-name-immutable", Action.DENY)
            .when("An update keeps a datacenter and changes the cluster name, if only in case or punctuation.")
            .notWhen("""
                    `spec.cassandra.clusterName` goes from unset to a copy of `metadata.name`, or back. That is harmless,
                    although upstream refuses it.
                    """)
            .reason(
                    "Nodes store the cluster name and cannot start under another, so the operator would stop working on the cluster.")
            .remedy("Keep the name, or create a new cluster and restore a backup into it.")
            .background("Upstream checks this too.")
            .shown("On the operator, which stopped reconciling. On the server: Cassandra 5.0.4 did not start.")
            .versions("v1.2 and later.")
            .evidence(
                    Sources.operatorWebhook("ValidateUpdate"),
                    Sources.controller("datacenters.go (reconcileDatacenters)"),
                    "k8ssandra/k8ssandra-operator#1147")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean isAboutWholeCluster(Cluster before, Cluster after) {
        return true;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Cluster before = datacenter.before().cluster();
        Cluster after = datacenter.after().cluster();
        if (before.name().equals(after.name())) {
            return List.of();
        }
        return List.of(Finding.at(
                        after.cassandra().get("clusterName"),
                        "cannot change from %s to %s".formatted(show(before), show(after)))
                .about(before.name(), after.name()));
    }

    private static String show(Cluster cluster) {
        return Text.quote(cluster.name())
                + (cluster.cassandra().get("clusterName").isSet() ? "" : " (the object's name)");
    }
}
