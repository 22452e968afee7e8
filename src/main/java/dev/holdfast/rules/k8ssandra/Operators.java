package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rules.common.OperatorDeployment;
import dev.holdfast.rules.common.OperatorRelease;
import dev.holdfast.rules.common.VersionChange;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The two operators, and what is known of their releases. */
final class Operators {
    static final String CASS = "cass-operator";
    static final String K8SSANDRA = "k8ssandra-operator";

    private static final String WATCH_NAMESPACE = "WATCH_NAMESPACE";

    static final List<OperatorRelease> BROKEN_RELEASES = List.of(
            new OperatorRelease(
                    VersionChange.into(CASS, "1.23.0", "1.23.0"),
                    CassandraDatacenter.TYPE,
                    "a CassandraDatacenter whose `status.datacenterName` is present and `\"\"`",
                    Operators::hasEmptyNameInStatus,
                    "A second set of StatefulSets, with empty nodes, would join the ring.",
                    "Use 1.23.2.",
                    List.of("k8ssandra/k8ssandra-operator#1491")),
            new OperatorRelease(
                    VersionChange.into(K8SSANDRA, "1.30.0"),
                    Cluster.TYPE,
                    "a K8ssandraCluster of type `cassandra` with a datacenter below 3.11.13, or at 4.0.0 to 4.0.3, whose effective `telemetry.mcac.enabled` is not true",
                    ofCassandra(cluster -> cluster.datacenters().stream().anyMatch(Operators::needsMcac)),
                    "No edit of the cluster would be applied any more.",
                    "Set spec.cassandra.telemetry.mcac.enabled: true first.",
                    List.of(Sources.controller("dcconfigs.go"))),
            new OperatorRelease(
                    VersionChange.into(K8SSANDRA, "1.30.0", "1.32.5"),
                    Cluster.TYPE,
                    "a K8ssandraCluster of type `cassandra` without `spec.cassandra.serverVersion`",
                    ofCassandra(cluster -> !cluster.version().field().isSet()),
                    "Every pass of the operator would fail after the first datacenter.",
                    "Set spec.cassandra.serverVersion first.",
                    List.of(Sources.controller("schemas.go"), "k8ssandra/k8ssandra-operator@a00059bd")));

    private Operators() {}

    static Optional<OperatorDeployment> in(Resource deployment) {
        return OperatorDeployment.of(deployment, CASS, K8SSANDRA)
                .map(operator -> operator.watching(
                        operator.env().usesValueFrom(WATCH_NAMESPACE)
                                ? deployment.namespace()
                                : operator.env().value(WATCH_NAMESPACE)));
    }

    static String nameOf(OperatorDeployment operator) {
        return operator.image().isFrom(CASS) ? CASS : K8SSANDRA;
    }

    private static boolean hasEmptyNameInStatus(Resource datacenter) {
        Node name = datacenter.status().get("datacenterName");
        return name.isText() && !name.isSet();
    }

    private static Predicate<Resource> ofCassandra(Predicate<Cluster> test) {
        return resource -> test.and(Cluster::isApacheCassandra).test(new Cluster(resource));
    }

    private static boolean needsMcac(Datacenter datacenter) {
        return !datacenter.effective("telemetry", "mcac", "enabled").isTrue()
                && datacenter
                        .version()
                        .usable()
                        .filter(version ->
                                version.isBelow(3, 11, 13) || (version.isSeries(4, 0) && version.patch() <= 3))
                        .isPresent();
    }
}
