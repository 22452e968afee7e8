package dev.holdfast.rules.k8ssandra;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Settings;
import dev.holdfast.testing.Manifests;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** Legal K8ssandraClusters for tests that the case files cannot express. */
final class Clusters {
    private Clusters() {}

    /** A cluster whose datacenters, given as the items of a YAML list, inherit a version and storage. */
    static Resource named(String name, String datacenters) {
        return Manifests.resource("""
                apiVersion: k8ssandra.io/v1alpha1
                kind: K8ssandraCluster
                metadata: {name: %s, namespace: db}
                spec:
                  cassandra:
                    serverVersion: 4.1.8
                    storageConfig:
                      cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                    datacenters: [%s]
                """.formatted(name, datacenters));
    }

    static String datacenter(String name, int size) {
        return "{metadata: {name: %s}, size: %d}".formatted(name, size);
    }

    static Engine engine(Policy.Mode mode) {
        Policy policy = new Policy(mode, Map.of(), Settings.DEFAULTS, List.of(), List.of());
        return new Engine(List.of(K8ssandraRules.PRODUCT), policy, Clock.systemUTC());
    }
}
