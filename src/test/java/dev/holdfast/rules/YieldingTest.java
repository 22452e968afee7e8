package dev.holdfast.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Exemption;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Glob;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Settings;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** A finding gives way to another rule only while the policy lets that rule deny. */
class YieldingTest {
    private static final String ONE_RACK = "size: 3, racks: [{name: r1}]";
    private static final String APPENDED = "size: 3, racks: [{name: r1}, {name: r2}]";
    private static final String REZONED = "size: 3, racks: [{name: r1, zone: z}, {name: r2}]";

    static final List<Overlap> OVERLAPS = List.of(
            new Overlap(
                    "k8ssandra.datacenter-rename",
                    "k8ssandra.datacenter-removal",
                    update(cluster(datacenter("a", ONE_RACK)), cluster(datacenter("b", ONE_RACK)))),
            new Overlap(
                    "k8ssandra.racks-immutable",
                    "k8ssandra.size-unworkable",
                    update(cluster(datacenter("a", ONE_RACK)), cluster(datacenter("a", REZONED)))),
            new Overlap(
                    "minio.pool-replaced",
                    "minio.pool-order",
                    update(tenant(pool("a")), tenant(pool("b") + pool("a")))));

    record Overlap(String denying, String yielding, Change change) {}

    @ParameterizedTest
    @FieldSource("OVERLAPS")
    void aDenialStandsAlone(Overlap overlap) {
        assertThat(refusing(overlap.change(), Map.of())).containsExactly(overlap.denying());
    }

    @ParameterizedTest
    @FieldSource("OVERLAPS")
    void relaxingOneRuleLeavesTheOtherInForce(Overlap overlap) {
        for (Action relaxed : List.of(Action.OFF, Action.WARN, Action.CONFIRM)) {
            assertThat(refusing(overlap.change(), Map.of(overlap.denying(), relaxed)))
                    .contains(overlap.yielding());
        }
        Exemption exemption = new Exemption(
                List.of(new Glob(overlap.denying())),
                List.of(),
                List.of(),
                Set.of(),
                List.of(),
                List.of(),
                Optional.empty(),
                "");
        assertThat(refusing(overlap.change(), Map.of(), exemption)).containsExactly(overlap.yielding());
    }

    @Test
    void aDenialForOneDatacenterHidesNothingOfAnother() {
        Change change = update(
                cluster(datacenters(1, ONE_RACK) + datacenter("b", ONE_RACK)),
                cluster(datacenters(1, REZONED) + datacenter("b", APPENDED)));

        assertThat(refusing(change, Map.of()))
                .containsExactlyInAnyOrder("k8ssandra.racks-immutable", "k8ssandra.size-unworkable");
    }

    @Test
    void foldedFindingsYieldOnlyIfAllOfThemDo() {
        Resource old = cluster(datacenters(101, ONE_RACK) + datacenter("b", ONE_RACK));
        String rezoned = datacenters(101, REZONED);

        assertThat(refusing(update(old, cluster(rezoned + datacenter("b", REZONED))), Map.of()))
                .containsOnly("k8ssandra.racks-immutable");
        assertThat(refusing(update(old, cluster(rezoned + datacenter("b", APPENDED))), Map.of()))
                .contains("k8ssandra.size-unworkable");
    }

    private static List<String> refusing(Change change, Map<String, Action> actions, Exemption... exemptions) {
        Policy policy = new Policy(Policy.Mode.ENFORCE, actions, Settings.DEFAULTS, List.of(exemptions), List.of());
        return new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC())
                .validate(change, Fetcher.NO_CLUSTER).refusals().stream()
                        .map(JudgedFinding::ruleId)
                        .toList();
    }

    private static Change update(Resource old, Resource object) {
        return Change.update(old, object, User.UNKNOWN);
    }

    private static Resource cluster(String datacenters) {
        return Manifests.resource("""
                apiVersion: k8ssandra.io/v1alpha1
                kind: K8ssandraCluster
                metadata: {name: demo, namespace: db}
                spec:
                  cassandra:
                    serverVersion: 4.1.8
                    storageConfig:
                      cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                    datacenters: [%s]
                """.formatted(datacenters));
    }

    private static String datacenters(int count, String fields) {
        return IntStream.range(0, count)
                .mapToObj(index -> datacenter("dc" + index, fields))
                .collect(Collectors.joining());
    }

    private static String datacenter(String name, String fields) {
        return "{metadata: {name: %s}, %s},".formatted(name, fields);
    }

    private static Resource tenant(String pools) {
        return Manifests.resource("""
                apiVersion: minio.min.io/v2
                kind: Tenant
                metadata: {name: demo, namespace: db}
                spec: {configuration: {name: env}, pools: [%s]}
                """.formatted(pools));
    }

    private static String pool(String name) {
        return """
                {name: %s, servers: 4, volumesPerServer: 4,
                  volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}},""".formatted(name);
    }
}
