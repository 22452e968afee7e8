package dev.holdfast.rules.k8ssandra;

import static dev.holdfast.rules.k8ssandra.Clusters.datacenter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterDeleteTest {
    @ParameterizedTest
    @ValueSource(strings = {"a", "unrelated"})
    void theTokenFollowsTheDatacentersThatLoseTheirVolumesAndNotTheirOrder(String neighbours) {
        String keeping = "{metadata: {name: b, annotations: {cassandra.datastax.com/delete-pvc: 'false'}}, size: 3}";

        assertThat(token(datacenter("a", 3) + "," + datacenter("b", 3), neighbours))
                .isEqualTo(token(datacenter("b", 3) + "," + datacenter("a", 3), neighbours))
                .isNotEqualTo(token(datacenter("a", 3) + "," + keeping, neighbours));
    }

    @Test
    void theTokenFollowsTheOtherClusterThatLosesItsData() {
        String shared = datacenter("a", 3);

        assertThat(token(shared, Clusters.named("staging", shared)))
                .isNotEqualTo(token(shared, Clusters.named("production", shared)));
    }

    private static String token(String datacenters, String neighbours) {
        return token(datacenters, Clusters.named("other", datacenter(neighbours, 3)));
    }

    private static String token(String datacenters, Resource neighbour) {
        Fetcher inventory = Fetcher.of(List.of(neighbour));
        return Clusters.engine(Policy.Mode.ENFORCE)
                .validate(Change.delete(Clusters.named("demo", datacenters), User.UNKNOWN), inventory)
                .refusals()
                .get(0)
                .token()
                .orElseThrow();
    }
}
