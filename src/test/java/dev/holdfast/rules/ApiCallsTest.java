package dev.holdfast.rules;

import static dev.holdfast.testing.Manifests.resource;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.StrictFetcher;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** What reviews cost in calls to the API server. */
class ApiCallsTest {
    static final List<Case> CASES = Case.all();

    private static final Engine ENGINE = new Engine(Catalogue.PRODUCTS, Policy.DEFAULT, Clock.systemUTC());
    private static final Change NAMESPACE_DELETE =
            Change.delete(resource("{apiVersion: v1, kind: Namespace, metadata: {name: shop, uid: u}}"), User.UNKNOWN);

    @ParameterizedTest
    @FieldSource("CASES")
    void aReviewListsEachTypeOnceAndNeedsOnlyTheDeclaredFields(Case example) {
        Engine engine = example.engine();
        Change change = example.change().with(engine.mutate(example.change()).result());
        StrictFetcher strict = new StrictFetcher(example.stored());

        assertThat(Messages.warnings(engine.validate(change, strict)))
                .isEqualTo(Messages.warnings(engine.validate(change, withAllFields(example))));
        assertThat(strict.calls().stream()
                        .filter(call -> call.startsWith("list"))
                        .map(call -> call.split(" ", -1)[1]))
                .doesNotHaveDuplicates();
    }

    /** The namespace's rule runs the other delete rules on objects that it has listed. */
    @Test
    void theListedFieldsAreEnoughForEveryDeleteRule() {
        for (Case example : CASES) {
            Resource object = example.change().object();
            if (example.change().operation() == Operation.DELETE
                    && !object.namespace().isEmpty()) {
                Change delete = NAMESPACE_DELETE.with(
                        Manifests.with(NAMESPACE_DELETE.object(), "/metadata/name", object.namespace()));

                assertThat(ENGINE.validate(delete, new StrictFetcher(example.stored()))
                                .findings())
                        .as(example.toString())
                        .isEqualTo(
                                ENGINE.validate(delete, withAllFields(example)).findings());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k8ssandra.datacenter-name-collision | list k8ssandraclusters, get cassandradatacenters
            k8ssandra.cluster-delete            | list k8ssandraclusters, get cassandradatacenters, list cassandradatacenters
            k8ssandra.datacenter-object-delete  | get k8ssandraclusters, list persistentvolumeclaims
            k8ssandra.claim-delete              | list cassandradatacenters
            k8ssandra.user-secret-delete        | list cassandradatacenters, get k8ssandraclusters, list k8ssandraclusters, list persistentvolumeclaims
            k8ssandra.rack-stop                 | list cassandradatacenters, get statefulsets
            k8ssandra.storage-change            | get cassandradatacenters, get storageclasses, list persistentvolumeclaims
            k8ssandra.operator-release-broken   | list k8ssandraclusters, list cassandradatacenters
            minio.one-per-namespace             | list tenants
            minio.operator-upgrade-restart      | list tenants
            minio.operator-upgrade-effects      | list tenants
            minio.pool-removal                  | list persistentvolumeclaims
            minio.pool-class-missing            | list persistentvolumeclaims, list storageclasses
            minio.image-downgrade               | list persistentvolumeclaims, get statefulsets
            minio.tenant-delete                 | list persistentvolumeclaims
            minio.claim-delete                  | get tenants
            minio.configuration-secret          | list tenants, list persistentvolumeclaims
            milvus.volume-changed               | get statefulsets, list statefulsets, get persistentvolumeclaims, list persistentvolumeclaims, get storageclasses
            milvus.dependency-layout-changed    | get statefulsets, list persistentvolumeclaims
            milvus.etcd-ephemeral-roll          | get statefulsets
            milvus.one-way                      | get statefulsets, get persistentvolumeclaims
            milvus.reference-missing            | list persistentvolumeclaims, get storageclasses
            milvus.leftovers                    | list persistentvolumeclaims
            milvus.operator-upgrade-restart     | list milvuses
            crd.delete-with-objects             | list tenants
            namespace.delete-with-objects       | list milvuses, list milvusclusters, list k8ssandraclusters, list tenants, list cassandradatacenters, list persistentvolumeclaims, list statefulsets
            """)
    void aRuleThatReadsMakesTheseCallsAtMost(String rule, String expected) {
        Set<String> made = new HashSet<>();
        for (Case example : CASES.stream()
                .filter(one -> one.rule().equals(rule) && one.fires())
                .toList()) {
            StrictFetcher cluster = new StrictFetcher(example.stored());
            var unused = example.engine().validate(example.change(), cluster);
            cluster.calls().forEach(call -> made.add(call.replaceFirst("^(\\S+ \\S+).*", "$1")));
        }

        // The engine itself looks for the ConfigMap of tokens before it refuses.
        made.remove("get configmaps");
        assertThat(made).containsExactlyInAnyOrder(expected.split(", ", -1));
    }

    @Test
    void aNamespaceOfManyClustersCostsWhatOneDoes() {
        StrictFetcher one = new StrictFetcher(clusters(1));
        StrictFetcher many = new StrictFetcher(clusters(200));

        assertThat(ENGINE.validate(NAMESPACE_DELETE, one).isRefused()).isTrue();
        assertThat(ENGINE.validate(NAMESPACE_DELETE, many).isRefused()).isTrue();
        assertThat(many.calls()).hasSameSizeAs(one.calls());
    }

    @Test
    void aTypeThatCannotBeListedHidesNoKnownLossAndIsNotConfirmedWithIt() {
        Fetcher cluster = new StrictFetcher(clusters(1)).failingFor("milvuses");
        Verdict first = ENGINE.validate(NAMESPACE_DELETE, cluster);
        Resource confirmed = Manifests.confirmed(
                NAMESPACE_DELETE.object(), first.refusals().get(0).token().orElseThrow());

        assertThat(first.refusals()).map(JudgedFinding::ruleId).containsExactly("namespace.delete-with-objects");
        assertThat(ENGINE.validate(NAMESPACE_DELETE.with(confirmed), cluster).refusals())
                .map(JudgedFinding::ruleId)
                .containsExactly("delete.unchecked");
    }

    /** With the webhook's eyes, unlike the files' own fetcher. */
    private static Fetcher withAllFields(Case example) {
        return questions -> Fetcher.of(example.stored()).fetch(questions);
    }

    private static List<Resource> clusters(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> resource("""
                        {apiVersion: k8ssandra.io/v1alpha1, kind: K8ssandraCluster, metadata: {namespace: shop, name: c%d},
                         spec: {cassandra: {datacenters: [{metadata: {name: dc%d}, size: 3}]}}}
                        """.formatted(number, number)))
                .toList();
    }
}
