package dev.holdfast.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With the shipped failure policies, neither a large namespace nor a failed read lets a delete through. */
@NeedsKubernetes
class UncheckedDeleteIT {
    private static final String CLUSTERS = "/apis/k8ssandra.io/v1alpha1/namespaces/%s/k8ssandraclusters";
    private static final String MILVUSES = "/apis/milvus.io/v1beta1/namespaces/%s/milvuses";
    private static final String DATA_GOES = "[namespace.delete-with-objects]";
    private static final String UNCHECKED = "[delete.unchecked]";

    private static FaultyGateway gateway;
    private static GuardedCluster cluster;
    private static ControlPlane plane;

    private final String namespace = cluster.newNamespace();
    private final String path = "/api/v1/namespaces/" + namespace;

    @BeforeAll
    static void start() {
        gateway = new FaultyGateway();
        cluster = GuardedCluster.withShippedFailurePolicies(gateway::before);
        plane = cluster.plane();
    }

    @AfterAll
    static void stop() {
        cluster.close();
        gateway.close();
    }

    @BeforeEach
    void reset() {
        gateway.reset();
    }

    @Test
    void twoHundredK8ssandraClustersTakeOneListForEachType() {
        store(CLUSTERS, 200, this::cassandra);

        assertThat(refusal(path)).contains(DATA_GOES);
        assertThat(gateway.requests()).doesNotHaveDuplicates().hasSizeLessThan(10);
    }

    @Test
    void threeThousandLargeMilvusObjectsFitTheHeap() {
        store(MILVUSES, 3000, index -> milvus(index, "{notes: %s}".formatted("x".repeat(14_000)), "Delete"));

        assertThat(refusal(MILVUSES.formatted(namespace) + "/m0")).contains("[milvus.delete");
        // On a busy machine the review may run out of time, which must refuse too.
        await().atMost(Duration.ofMinutes(3)).pollInSameThread().until(() -> {
            var answer = plane.call("DELETE", path);
            assertThat(answer.isSuccess()).isFalse();
            return answer.message().contains(DATA_GOES);
        });
    }

    @Test
    void eightReviewsThatEachPassTheLimitAreRefusedAndSayWhy() {
        store(MILVUSES, 8, index -> milvus(index, "{}", "x".repeat(900_000)));

        assertThat(inParallel(8, index -> refusal(path)))
                .allSatisfy(message -> assertThat(message).contains(UNCHECKED));
        // On a busy machine those may have run out of time first.
        assertThat(refusal(path)).contains(UNCHECKED, "limit of 6 MiB");
    }

    @ParameterizedTest
    @ValueSource(ints = {403, 404, 429, 500})
    void whileReadsFailOnlyItsTokenLetsANamespaceOrACrdGo(int status) {
        gateway.spoil("/", status, status == 429 ? Map.of("Retry-After", "20") : Map.of(), Integer.MAX_VALUE);

        for (String object :
                List.of(path, "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/tenants.minio.min.io")) {
            String message = refusal(object);
            assertThat(message).contains(UNCHECKED, "cannot list", "HTTP " + status);
            Matcher token = Pattern.compile("delete\\.unchecked@\\p{XDigit}{8}").matcher(message);
            assertThat(token.find()).isTrue();

            confirm(object, token.group());
            assertThat(plane.call("DELETE", object + "?dryRun=All").code()).isEqualTo(200);
            confirm(object, "null");
        }
    }

    @Test
    void aRetryAfterWithinTheReviewsTimeIsWaitedOut() {
        gateway.spoil("tenants", 429, Map.of("Retry-After", "1"), 3);

        assertThat(plane.call("DELETE", path).code()).isEqualTo(200);
        assertThat(gateway.requests())
                .filteredOn(request -> request.contains("tenants"))
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tenants", "milvuses"})
    void aKnownRefusalStandsWhileAnotherTypeMayNotBeListed(String plural) {
        store(CLUSTERS, 1, this::cassandra);
        gateway.spoil(plural, 403);

        assertThat(refusal(path)).contains(DATA_GOES);
    }

    private String refusal(String object) {
        ControlPlane.Reply reply = plane.call("DELETE", object + "?dryRun=All");
        assertThat(reply.code()).as(reply.message()).isEqualTo(403);
        return reply.message();
    }

    private static void confirm(String object, String token) {
        JsonNode patch = Manifests.tree("metadata: {annotations: {holdfast.dev/confirm: %s}}".formatted(token));
        assertThat(plane.call("PATCH", object, patch).code()).isEqualTo(200);
    }

    private JsonNode cassandra(int index) {
        return Manifests.tree(Samples.cassandra(namespace + "-" + index, "dc" + index));
    }

    private static JsonNode milvus(int index, String config, String deletionPolicy) {
        ObjectNode milvus = (ObjectNode) Manifests.tree(
                "{apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: m%d}, spec: {config: %s}}"
                        .formatted(index, config));
        milvus.withObject("/spec/dependencies/storage/inCluster")
                .put("deletionPolicy", deletionPolicy)
                .put("pvcDeletion", true);
        return milvus;
    }

    private void store(String collection, int count, IntFunction<JsonNode> objects) {
        assertThat(inParallel(
                        count,
                        index -> plane.createUnreviewed(collection.formatted(namespace), objects.apply(index))
                                .code()))
                .containsOnly(201);
    }

    private static <T> List<T> inParallel(int count, IntFunction<T> work) {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            return IntStream.range(0, count)
                    .mapToObj(index -> CompletableFuture.supplyAsync(() -> work.apply(index), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            threads.shutdown();
        }
    }
}
