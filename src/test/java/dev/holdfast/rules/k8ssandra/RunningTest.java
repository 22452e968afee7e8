package dev.holdfast.rules.k8ssandra;

import static dev.holdfast.rules.k8ssandra.Clusters.datacenter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Settings;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.StrictFetcher;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What reading the CassandraDatacenters may change about a verdict, and what it costs. */
class RunningTest {
    private static final String VERSION = "/spec/cassandra/serverVersion";
    private static final Engine ENGINE = Clusters.engine(Policy.Mode.ENFORCE);
    private static final Resource STORED =
            Manifests.with(Clusters.named("demo", datacenter("dc1", 6)), "/status", "{datacenters: {dc1: {}}}");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /spec/cassandra/serverVersion      | 4.1.9
            /spec/cassandra/datacenters/0/size | 9
            /spec/cassandra/datacenters/0/size | 3
            /spec/cassandra/resources          | {requests: {memory: 8Gi}, limits: {memory: 8Gi}}
            /spec/cassandra/metadata           | {labels: {team: shop}}
            """)
    void aRoutineEditSaysNothingAndAsksNothing(String pointer, String value) {
        StrictFetcher cluster = new StrictFetcher(List.of(STORED, object("dc1", "4.1.8", true)));

        assertThat(ENGINE.validate(update(STORED, pointer, value), cluster)).isEqualTo(Verdict.CLEAN);
        assertThat(cluster.calls()).isEmpty();
    }

    @Test
    void theWordsFollowWhatRunsAndTheTokenDoesNot() {
        Change downgrade = update(STORED, VERSION, "4.0.9");

        JudgedFinding bySpecs =
                ENGINE.validate(downgrade, Fetcher.NO_CLUSTER).refusals().get(0);
        JudgedFinding byObject = ENGINE.validate(downgrade, Fetcher.of(List.of(object("dc1", "4.1.2", true))))
                .refusals()
                .get(0);

        assertThat(byObject.finding().summary()).contains("4.1.2").doesNotContain("4.1.8");
        assertThat(byObject.token()).isPresent().isEqualTo(bySpecs.token());
    }

    @Test
    void aRuleThatJudgedByTheSpecsIsNotSaidToBeSkipped() {
        Verdict verdict = ENGINE.validate(update(STORED, VERSION, "4.0.9"), Fetcher.NO_CLUSTER);

        assertThat(verdict.isRefused()).isTrue();
        assertThat(verdict.skipped()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /spec/cassandra/datacenters/0/size | 0       | true
        /spec/cassandra/datacenters/0/size | 1       | false
        /spec/cassandra/serverVersion      | latest  | true
        /spec/cassandra/serverVersion      | 5.0     | true
        /spec/cassandra/serverVersion      | 4.1.8.1 | false
        """)
    void whatTheSchemaWouldRefuseTooIsRefusedBeforeIt(String pointer, String value, boolean early) {
        Change change = update(STORED, pointer, value);

        assertThat(ENGINE.validate(change, Fetcher.NO_CLUSTER).isRefused()).isTrue();
        assertThat(ENGINE.validateBeforeSchema(change, Fetcher.NO_CLUSTER).isRefused())
                .isEqualTo(early);
    }

    @Test
    void anEditThatIsRefusedIsNotAlsoCalledOneWay() {
        assertThat(ENGINE.validate(update(STORED, VERSION, "6.0.0"), Fetcher.of(List.of()))
                        .findings())
                .map(JudgedFinding::ruleId)
                .containsExactly("k8ssandra.server-upgrade-path");
    }

    @Test
    void manyDatacentersAreAskedForTogether() {
        List<String> names =
                IntStream.range(0, 30).mapToObj(number -> "dc" + number).toList();
        Resource stored = Clusters.named(
                "demo", names.stream().map(name -> datacenter(name, 3)).collect(Collectors.joining(",")));
        List<Resource> objects =
                names.stream().map(name -> object(name, "4.1.8", false)).toList();

        for (Change change : List.of(
                update(stored, "/spec/auth", "false"),
                update(stored, VERSION, "5.0.4"),
                update(stored, VERSION, "4.0.9"),
                Change.delete(stored, User.UNKNOWN))) {
            StrictFetcher cluster = new StrictFetcher(objects);

            assertThat(ENGINE.validate(change, cluster)).isEqualTo(Verdict.CLEAN);
            assertThat(cluster.calls()).hasSizeLessThanOrEqualTo(4);
        }
    }

    @Test
    void aDeleteThatRestsOnTheAnnotationIsNotAdmittedUnread() {
        Resource keeping = Manifests.with(
                STORED, "/spec/cassandra/metadata", "{annotations: {cassandra.datastax.com/delete-pvc: 'false'}}");
        Fetcher cluster = new StrictFetcher(List.of(keeping)).failingFor("cassandradatacenters");

        assertThat(ENGINE.validate(Change.delete(keeping, User.UNKNOWN), cluster)
                        .refusals())
                .map(JudgedFinding::ruleId)
                .containsExactly("delete.unchecked");
    }

    @Test
    void aPolicyThatOnlyWarnsOfTheClustersDeleteFreesItsSecretAndNotItsClaims() {
        Policy policy = new Policy(
                Policy.Mode.ENFORCE,
                Map.of("k8ssandra.cluster-delete", Action.WARN),
                Settings.DEFAULTS,
                List.of(),
                List.of());
        Engine engine = new Engine(List.of(K8ssandraRules.PRODUCT), policy, Clock.systemUTC());
        Fetcher cluster = Fetcher.of(List.of(STORED, object("dc1", "4.1.8", true)));
        Resource secret = Manifests.resource("""
                {apiVersion: v1, kind: Secret,
                 metadata: {name: demo-superuser, namespace: db, labels: {cassandra.datastax.com/watched: 'true'}}}
                """);
        Resource claim = Manifests.resource("""
                {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Bound},
                 metadata: {name: server-data-sts-0, namespace: db, labels: {cassandra.datastax.com/datacenter: dc1}}}
                """);

        assertThat(engine.validate(Change.delete(secret, User.UNKNOWN), cluster).findings())
                .map(JudgedFinding::outcome)
                .containsExactly(Outcome.WARNED);
        assertThat(engine.validate(Change.delete(claim, User.UNKNOWN), cluster).isRefused())
                .isTrue();
    }

    private static Change update(Resource stored, String pointer, String value) {
        return Change.update(stored, Manifests.with(stored, pointer, value), User.UNKNOWN);
    }

    private static Resource object(String name, String version, boolean started) {
        return Manifests.resource("""
                apiVersion: cassandra.datastax.com/v1beta1
                kind: CassandraDatacenter
                metadata: {name: %s, namespace: db, labels: {k8ssandra.io/cluster-name: demo}}
                spec: {clusterName: demo, serverType: cassandra, serverVersion: %s, size: 6}
                status: {cassandraOperatorProgress: Updating, nodeStatuses: {%s}}
                """.formatted(name, version, started ? "sts-0: {hostID: a}" : ""));
    }
}
