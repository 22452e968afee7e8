package dev.holdfast.rules.k8ssandra;

import static dev.holdfast.rules.k8ssandra.Clusters.datacenter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Under {@code mode: warn}, a default is set only if the old object had it. */
class DefaultAccessModeTest {
    private static final String MODES = "/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes";
    private static final String DC1 = datacenter("dc1", 3);
    private static final String DC2 = datacenter("dc2", 3);

    @Test
    void aNewClusterGetsNoDefault() {
        assertThat(outcomes(Change.create(withoutInheritedModes(DC1), User.UNKNOWN)))
                .containsExactly(Outcome.WITHHELD);
    }

    @Test
    void aKeptDatacenterGetsItsModesBackWhereverItIsListed() {
        Resource stored = withoutInheritedModes(ownClaim("dc1", "accessModes: [ReadWriteOnce]"));

        for (String datacenters : List.of(DC1 + "," + DC2, DC2 + "," + DC1)) {
            assertThat(outcomes(Change.update(stored, withoutInheritedModes(datacenters), User.UNKNOWN)))
                    .containsExactly(Outcome.DEFAULTED);
        }
    }

    @Test
    void anAddedDatacenterGetsOnlyWhatTheClusterLevelHad() {
        String kept = ownClaim("dc1", "accessModes: [ReadWriteOncePod]");
        Resource grown = withoutInheritedModes(kept + "," + DC2 + "," + ownClaim("dc3", "storageClassName: fast"));
        Change change = Change.update(Clusters.named("demo", kept), grown, User.UNKNOWN);

        assertThat(outcomes(change)).containsExactly(Outcome.DEFAULTED, Outcome.WITHHELD);
        assertThat(Clusters.engine(Policy.Mode.WARN).mutate(change).result())
                .isEqualTo(Manifests.with(grown, MODES, "[ReadWriteOnce]"));
    }

    private static String ownClaim(String name, String claim) {
        return "{metadata: {name: %s}, size: 3, storageConfig: {cassandraDataVolumeClaimSpec: {%s}}}"
                .formatted(name, claim);
    }

    private static Resource withoutInheritedModes(String datacenters) {
        return Manifests.with(Clusters.named("demo", datacenters), MODES, "null");
    }

    private static List<Outcome> outcomes(Change change) {
        return Clusters.engine(Policy.Mode.WARN).mutate(change).verdict().findings().stream()
                .map(JudgedFinding::outcome)
                .toList();
    }
}
