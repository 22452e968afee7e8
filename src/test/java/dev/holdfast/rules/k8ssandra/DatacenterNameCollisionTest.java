package dev.holdfast.rules.k8ssandra;

import static dev.holdfast.rules.k8ssandra.Clusters.datacenter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.StrictFetcher;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DatacenterNameCollisionTest {
    private static final String RULE = "k8ssandra.datacenter-name-collision";
    private static final Engine ENGINE = Clusters.engine(Policy.Mode.ENFORCE);
    private static final Resource STORED = Clusters.named("demo", datacenter("dc1", 3) + "," + datacenter("dc2", 3));

    @Test
    void scalingReorderingAndRemovingAskNothingOfTheInventory() {
        for (String datacenters : List.of(datacenter("dc2", 3) + "," + datacenter("dc1", 6), datacenter("dc2", 3))) {
            Change change = Change.update(STORED, Clusters.named("demo", datacenters), User.UNKNOWN);

            assertThat(ENGINE.validate(change, Fetcher.NO_CLUSTER).skipped()).doesNotContain(RULE);
        }
    }

    @Test
    void withNoClusterToAskCollisionsWithinTheObjectAreStillFound() {
        Resource twins = Clusters.named("demo", datacenter("dc1", 3) + "," + datacenter("dc1", 3));

        Verdict verdict = ENGINE.validate(Change.create(twins, User.UNKNOWN), Fetcher.NO_CLUSTER);

        assertThat(verdict.refusals()).map(JudgedFinding::ruleId).containsExactly(RULE);
        assertThat(verdict.skipped()).containsExactly(RULE);
    }

    @Test
    void oneListFindsNoRivalInAClusterThatMerelySharesTheNamespaceOrTheRing() {
        List<Resource> others = IntStream.range(0, 50)
                .mapToObj(number -> Clusters.named("other" + number, datacenter("other" + number, 3)))
                .map(other -> Manifests.with(other, "/spec/cassandra/clusterName", "demo"))
                .toList();
        StrictFetcher inventory = new StrictFetcher(others);

        Verdict verdict = ENGINE.validate(Change.create(STORED, User.UNKNOWN), inventory);

        assertThat(verdict).isEqualTo(Verdict.CLEAN);
        assertThat(inventory.calls()).containsExactly("list k8ssandraclusters");
    }

    @Test
    void aDeleteTokenDoesNotCoverAClusterThatCollidesLater() {
        Change delete = Change.delete(STORED, User.UNKNOWN);
        Resource victim = Clusters.named("first", datacenter("dc1", 3));

        assertThat(token(delete, List.of(STORED, victim))).isNotEqualTo(token(delete, List.of(STORED)));
    }

    private static String token(Change change, List<Resource> stored) {
        return ENGINE.validate(change, Fetcher.of(stored))
                .refusals()
                .get(0)
                .token()
                .orElseThrow();
    }
}
