package dev.holdfast.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Question;
import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Query;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsKubernetes
class ClusterFetcherIT {
    private static final ResourceType TENANT = new ResourceType("minio.min.io", "v2", "Tenant", "tenants");
    private static final Query NAMESPACES = new Query(ResourceType.NAMESPACE, "", "");
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private final ControlPlane plane = GuardedCluster.shared().plane();
    private final String namespace = GuardedCluster.shared().newNamespace();
    private final Query tenants = new Query(TENANT, namespace, "");

    @AutoClose
    private final FaultyGateway gateway = new FaultyGateway();

    private final Path kubeconfig = gateway.before(plane.kubeconfig());

    @AutoClose
    private final ApiServer server = ApiServer.fromKubeconfig(kubeconfig);

    @ParameterizedTest
    @ValueSource(
            strings = {"spec.parts.name", "spec.*.size|name", "spec.absent.below", "spec.image.below", "metadata", "*"})
    void keepsTheFieldsAskedForAndNeverManagedFields(String path) {
        ObjectNode stored = (ObjectNode) storeTenant(
                Manifests.tree("{image: é, parts: [{name: a, size: 1}, {}, [{size: 2.5}], null], env: {}}"));
        assertThat(stored.withObject("/metadata").remove("managedFields")).isNotNull();
        Fields fields = Fields.of(path);

        for (Query query : List.of(tenants, new Query(TENANT, namespace, "t"))) {
            List<JsonNode> kept = new ArrayList<>();
            ObjectStream stream = new ObjectStream(query, fields, object -> kept.add(Manifests.JSON.readTree(object)));
            assertThat(server.start("read", AMPLE, client -> stream.read(client, ""))
                            .get())
                    .isEmpty();
            assertThat(kept).containsExactly(fields.keptOf(stored));
        }
    }

    @Test
    void anObjectWhoseTreeWouldBeHugeFailsOnlyThoseWhoAskForThatPart() {
        storeTenant(Manifests.JSON.valueToTree(Map.of("parts", Collections.nCopies(60_000, Map.of()))));

        assertThat(new ClusterFetcher(server, AMPLE)
                        .fetch(List.of(required(tenants), new Question(tenants, Fields.of("metadata"), true))))
                .satisfiesExactly(
                        answer -> assertThat(answer).asString().contains("limit of 100000 JSON tokens"),
                        answer -> assertThat(answer).isInstanceOf(Answer.Found.class));
    }

    @ParameterizedTest
    @CsvSource({
        "unknown.example.com, v1, things, ''",
        "minio.min.io, v2, things, ''",
        "minio.min.io, v9, tenants, ''",
        "apps, v1, things, ''",
        "minio.min.io, v2, tenants, missing"
    })
    void onlyTheApiServersOwn404MeansNone(String group, String version, String plural, String name) {
        List<Question> question =
                List.of(required(new Query(new ResourceType(group, version, "Thing", plural), namespace, name)));
        assertThat(new ClusterFetcher(server, AMPLE).fetch(question)).hasOnlyElementsOfType(Answer.Found.class);

        gateway.spoil("/", 404);
        assertThat(new ClusterFetcher(server, AMPLE).fetch(question))
                .asString()
                .contains("not a Kubernetes API server");
    }

    @Test
    void anAuditOfAServerThatAnswers404ToEverythingGivesNoAnswer(@TempDir Path folder) {
        gateway.spoil("/", 404);
        Path wrongPath = Samples.write(
                folder.resolve("config"), Commands.read(plane.kubeconfig()).replaceFirst(":\\d+", "$0/wrong"));

        for (Path config : List.of(kubeconfig, wrongPath)) {
            Cli.Run run = Cli.run("audit", "--kubeconfig", config);
            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(run.err()).contains("Kubernetes API").hasLineCount(1);
        }
    }

    @Test
    void anAuditWaitsOutRetryAfter() {
        gateway.spoil("/apis/milvus.io", 429, Map.of("Retry-After", "0"), 5);
        gateway.spoil("/tenants", 503, Map.of("Retry-After", "1"), 1);

        Cli.Run run = Cli.run("audit", "--kubeconfig", kubeconfig, "-n", namespace);

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(gateway.requests())
                .filteredOn(request -> request.contains("/tenants"))
                .hasSize(2);
    }

    @Test
    void aTypeThatHangsStarvesNoOther() {
        assertThat(new ClusterFetcher(server, AMPLE).fetch(List.of(required(NAMESPACES))))
                .hasOnlyElementsOfType(Answer.Found.class);
        gateway.spoil("tenants", FaultyGateway.HANG);

        assertThat(new ClusterFetcher(server, Duration.ofSeconds(3))
                        .fetch(List.of(required(tenants), required(NAMESPACES))))
                .satisfiesExactly(
                        answer -> assertThat(answer).asString().contains("did not answer in time"),
                        answer -> assertThat(answer).isInstanceOf(Answer.Found.class));
    }

    @Test
    void questionsForWarningsShareOneSecondAndLeaveTheRestToTheOthers() {
        gateway.spoil("tenants", FaultyGateway.HANG);
        ClusterFetcher review = new ClusterFetcher(server, AMPLE);

        assertThat(review.fetch(List.of(new Question(tenants, Fields.ALL, false))))
                .hasOnlyElementsOfType(Answer.Failed.class);
        assertThat(review.fetch(List.of(new Question(NAMESPACES, Fields.ALL, false), required(NAMESPACES))))
                .hasExactlyElementsOfTypes(Answer.Failed.class, Answer.Found.class);
    }

    @Test
    void afterASilentFailoverOnlyOneReviewFails(@TempDir Path folder) throws IOException {
        String direct = Commands.read(plane.kubeconfig());
        int port = URI.create(
                        Manifests.tree(direct).at("/clusters/0/cluster/server").asText())
                .getPort();
        try (Tunnel tunnel = new Tunnel(port);
                ApiServer tunnelled = ApiServer.fromKubeconfig(Samples.write(
                        folder.resolve("config"),
                        direct.replace("{server:", "{proxy-url: '" + tunnel.url() + "', server:")))) {
            assertThat(new ClusterFetcher(tunnelled, AMPLE).fetch(Collections.nCopies(6, required(tenants))))
                    .hasOnlyElementsOfType(Answer.Found.class);
            assertThat(tunnel.connections()).isGreaterThan(1);
            tunnel.silenceOpenConnections();

            List<Question> question = List.of(required(tenants));
            assertThat(new ClusterFetcher(tunnelled, Duration.ofSeconds(1)).fetch(question))
                    .hasOnlyElementsOfType(Answer.Failed.class);
            assertThat(new ClusterFetcher(tunnelled, AMPLE).fetch(question)).hasOnlyElementsOfType(Answer.Found.class);
        }
    }

    private JsonNode storeTenant(JsonNode spec) {
        ObjectNode tenant =
                (ObjectNode) Manifests.tree("{apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: t}}");
        tenant.set("spec", spec);
        ControlPlane.Reply reply =
                plane.createUnreviewed("/apis/minio.min.io/v2/namespaces/" + namespace + "/tenants", tenant);
        assertThat(reply.code()).as(reply.message()).isEqualTo(201);
        return reply.body();
    }

    private static Question required(Query query) {
        return new Question(query, Fields.ALL, true);
    }
}
