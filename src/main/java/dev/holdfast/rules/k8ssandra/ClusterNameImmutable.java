package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class ClusterNameImmutable implements Rule.OnUpdate<Cluster> {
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
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        if (!before.name().equals(after.name()) && Kept.anyBetween(before, after)) {
            findings.add(Finding.at(
                            after.cassandra().get("clusterName"),
                            "cannot change from %s to %s".formatted(show(before), show(after)))
                    .about(before.name(), after.name()));
        }
    }

    private static String show(Cluster cluster) {
        return Text.quote(cluster.name())
                + (cluster.cassandra().get("clusterName").isSet() ? "" : " (the object's name)");
    }
}
