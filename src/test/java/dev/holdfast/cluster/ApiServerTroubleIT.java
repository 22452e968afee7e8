package dev.holdfast.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Query;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Reviews;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What reviews get when the API server that Holdfast asks is not well. */
@NeedsKubernetes
class ApiServerTroubleIT {
    private static final String NEEDS_NO_CLUSTER = Reviews.example("superuser-secret-changed");
    private static final String NEEDS_CLUSTER = NEEDS_NO_CLUSTER.replace("UPDATE", "CREATE");
    private static final String RULE = "[k8ssandra.datacenter-name-collision]";

    private static ControlPlane plane;
    private static HoldfastProcess holdfast;
    private static HttpClient client;

    @BeforeAll
    static void start() {
        plane = ControlPlane.start();
        plane.kubectl("create", "serviceaccount", "reader").orFail();
        plane.kubectl(
                        "create",
                        "clusterrolebinding",
                        "reader",
                        "--clusterrole=cluster-admin",
                        "--serviceaccount=default:reader")
                .orFail();
        holdfast = HoldfastProcess.start("--kubeconfig=" + plane.kubeconfigFor("default", "reader"));
        client = Https.client(holdfast.authority());
    }

    @AfterAll
    static void stop() {
        holdfast.close();
        plane.close();
    }

    @Test
    void whileItHangsOnlyTheReviewsThatNeedItFailAndThoseSayWhy() {
        awaitRecovery();
        plane.setFrozen(true);
        try {
            List<CompletableFuture<HttpResponse<String>>> waiting = IntStream.range(0, 40)
                    .mapToObj(index -> post(NEEDS_CLUSTER, 3))
                    .toList();

            assertThat(post(NEEDS_NO_CLUSTER, 3).join().body()).contains("\"allowed\":false");
            assertThat(waiting.stream().map(CompletableFuture::join)).allSatisfy(answer -> {
                assertThat(answer.statusCode()).isEqualTo(500);
                assertThat(answer.body()).contains("\"kind\":\"Status\"", RULE, "did not answer in time");
            });
            assertThat(post(NEEDS_CLUSTER.replace("4.0.3", "four"), 2).join().body())
                    .as("a refusal that needs no cluster stands")
                    .contains("\"allowed\":false", "[k8ssandra.spec-unusable]");
        } finally {
            plane.setFrozen(false);
        }
        assertThat(holdfast.metric("holdfast_errors_total", "api_server")).isGreaterThanOrEqualTo(41);
        assertThat(holdfast.log()).contains("\"event\":\"error\"", "cannot list k8ssandraclusters.k8ssandra.io");
        awaitRecovery();
    }

    @Test
    void aReviewQueuedBehindOthersKeepsItsOwnTimeoutAndItsRefusal() {
        awaitRecovery();
        plane.setFrozen(true);
        List<CompletableFuture<HttpResponse<String>>> patient = IntStream.range(0, 16)
                .mapToObj(index -> post(NEEDS_CLUSTER, 30))
                .toList();
        try {
            for (int round = 0; round < 3; round++) {
                assertThat(post(NEEDS_CLUSTER.replace("4.0.3", "four"), 2)
                                .join()
                                .body())
                        .contains("\"allowed\":false");
            }
            assertThat(patient).noneMatch(CompletableFuture::isDone);
        } finally {
            plane.setFrozen(false);
        }
        patient.forEach(CompletableFuture::join);
    }

    @Test
    void aStoredObjectWithAVeryLongKeyBlocksNoOther() {
        String odd = "{apiVersion: k8ssandra.io/v1alpha1, kind: K8ssandraCluster, metadata: {name: odd}, spec: {}}";
        ObjectNode stored = (ObjectNode) Manifests.tree(odd);
        stored.withObjectProperty("spec").put("k".repeat(60_000), 1);
        plane.kubectlOn(stored.toString(), "create").orFail();

        awaitRecovery();
    }

    @Test
    void whileItThrottlesHoldfastTheAnswerIsAnErrorAndNeverAnAdmission() {
        // A priority level with no share of the server rejects every request with 429.
        String throttle = """
                apiVersion: flowcontrol.apiserver.k8s.io/v1
                kind: PriorityLevelConfiguration
                metadata: {name: starved}
                spec:
                  type: Limited
                  limited: {nominalConcurrencyShares: 0, borrowingLimitPercent: 0, limitResponse: {type: Reject}}
                ---
                apiVersion: flowcontrol.apiserver.k8s.io/v1
                kind: FlowSchema
                metadata: {name: starved}
                spec:
                  matchingPrecedence: 2
                  priorityLevelConfiguration: {name: starved}
                  rules:
                    - subjects: [{kind: ServiceAccount, serviceAccount: {namespace: default, name: reader}}]
                      resourceRules: [{verbs: ['*'], apiGroups: ['*'], resources: ['*'], clusterScope: true}]
                """;
        plane.kubectlOn(throttle, "create").orFail();
        try {
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(
                                    IntStream.range(0, 8).mapToObj(index -> post(NEEDS_CLUSTER, 2)).toList().stream()
                                            .map(CompletableFuture::join))
                            .anyMatch(answer ->
                                    answer.statusCode() == 500 && answer.body().contains(RULE)));
            assertThat(post(NEEDS_NO_CLUSTER, 3).join().body()).contains("\"allowed\":false");
        } finally {
            plane.kubectlOn(throttle, "delete").orFail();
        }
        awaitRecovery();
    }

    @Test
    void aReadThatIsBrokenOffSpoilsNoLaterRequest() {
        Query namespaces = new Query(ResourceType.NAMESPACE, "", "");
        try (ApiServer server = ApiServer.fromKubeconfig(plane.kubeconfig())) {
            SnapshotFetcher reader = new SnapshotFetcher(server, List.of(), kind -> false);
            for (int round = 0; round < 100; round++) {
                assertThatThrownBy(() -> reader.forEach(namespaces, object -> {
                            throw new ApiServerException("broken off");
                        }))
                        .hasMessage("cannot list namespaces: broken off");
                List<String> names = new ArrayList<>();
                reader.forEach(namespaces, object -> names.add(object.name()));
                assertThat(names).contains("default");
            }
        }
    }

    @Test
    void aMissingPermissionIsNamed() {
        plane.kubectl("create", "serviceaccount", "nobody").orFail();
        try (ApiServer server = ApiServer.fromKubeconfig(plane.kubeconfigFor("default", "nobody"))) {
            assertThatThrownBy(() -> new SnapshotFetcher(server, List.of(), kind -> false)
                            .forEach(new Query(Catalogue.DATABASES.get(0), "default", "any"), object -> {}))
                    .hasMessageContainingAll("cannot get milvuses.milvus.io", "403", "default:nobody");
        }
    }

    private static void awaitRecovery() {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> post(NEEDS_CLUSTER, 10).join().body().contains("\"allowed\":true"));
    }

    private static CompletableFuture<HttpResponse<String>> post(String body, int timeoutSeconds) {
        return Https.postAsync(
                client,
                holdfast.url() + "/validate?timeout=" + timeoutSeconds + "s",
                HttpRequest.BodyPublishers.ofString(body));
    }
}
