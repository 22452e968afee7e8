package dev.holdfast.rules.k8ssandra;

import static dev.holdfast.rules.k8ssandra.Clusters.datacenter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a case file cannot say: how subjects compare, and what happens to very many datacenters. */
class K8ssandraRulesTest {
    private static final String CLAIM = "/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec";

    private final Engine engine = Clusters.engine(Policy.Mode.ENFORCE);

    @Test
    void theSameChangeToTwoDatacentersHasTwoSubjects() {
        Resource stored = Clusters.named("demo", datacenter("dc1", 3) + "," + datacenter("dc2", 3));
        Resource shrunk = Manifests.with(stored, CLAIM + "/resources/requests/storage", "1Mi");

        assertThat(engine.validate(Change.update(stored, shrunk, User.UNKNOWN), Fetcher.NO_CLUSTER)
                        .refusals())
                .map(refusal -> refusal.finding().subject())
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyDefaultIsSetThoughOnlyAHundredAreReported() {
        String claim = "storageConfig: {cassandraDataVolumeClaimSpec: {storageClassName: fast}}";
        String datacenters = IntStream.range(0, 101)
                .mapToObj(index -> "{metadata: {name: dc%d}, size: 3, %s}".formatted(index, claim))
                .collect(Collectors.joining(","));
        Resource cluster = Manifests.with(Clusters.named("demo", datacenters), CLAIM, "null");
        Mutation mutation = engine.mutate(Change.create(cluster, User.UNKNOWN));

        assertThat(mutation.result().json().findValues("accessModes")).hasSize(101);
        assertThat(mutation.verdict().findings()).hasSize(100);
    }
}
