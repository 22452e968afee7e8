package dev.holdfast.policy;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The entries and rights that Helm derives from a policy, installed by the manual's overlay, on a real API server. */
@NeedsKubernetes
class CustomRulesIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String MORE = """
              - {id: acme.brokers, group: kafka.strimzi.io, kind: Kafka, resource: kafkas, neverShrinks: spec.kafka.brokers}
              - {id: acme.listeners, group: kafka.strimzi.io, kind: Kafka, resource: kafkas, keepsItems: 'spec.kafka.listeners[name]'}
              - {id: acme.version, group: kafka.strimzi.io, kind: Kafka, resource: kafkas, versionNeverFalls: spec.kafka.version}
              - {id: acme.id, group: '', kind: ConfigMap, resource: configmaps, labels: {pinned: '*'}, immutable: data.id}
              - {id: acme.zone, group: '', kind: ConfigMap, resource: configmaps, labels: {pinned: '*'}, default: data.zone, value: west}
              - {id: acme.kept, group: '', kind: ConfigMap, resource: configmaps, labels: {kept: '*'}, neverDeleted: true, action: confirm}
              - {id: acme.nodes, group: kafka.strimzi.io, kind: Fleet, resource: fleets, neverShrinks: spec.nodes}
              - {id: acme.unsent, group: batch, kind: CronJob, immutable: spec.schedule}
              - {id: acme.typo, group: batch, kind: Job, resource: job, immutable: spec.suspend}
              - {id: acme.absent, group: acme.example, kind: Widget, resource: widgets, neverDeleted: true}
            contact: Ask in the storage channel.
            """;
    // The group prefers v1, which has no Kafka.
    private static final String CRDS = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: kafkas.kafka.strimzi.io}
            spec:
              group: kafka.strimzi.io
              names: {kind: Kafka, plural: kafkas}
              scope: Namespaced
              versions:
                - name: v1beta2
                  served: true
                  storage: true
                  schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                  subresources: {scale: {specReplicasPath: .spec.kafka.brokers, statusReplicasPath: .status.brokers}}
            ---
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: kafkatopics.kafka.strimzi.io}
            spec:
              group: kafka.strimzi.io
              names: {kind: KafkaTopic, plural: kafkatopics}
              scope: Namespaced
              versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
            ---
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: fleets.kafka.strimzi.io}
            spec:
              group: kafka.strimzi.io
              names: {kind: Fleet, plural: fleets}
              scope: Cluster
              versions:
                - name: v1
                  served: true
                  storage: true
                  schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                  subresources: {scale: {specReplicasPath: .spec.nodes, statusReplicasPath: .status.nodes}}
            """;

    @TempDir
    static Path folder;

    private static Path policy;
    private static GuardedCluster cluster;
    private static ControlPlane plane;
    private static String logBeforeUpgrade;
    private String namespace;

    @BeforeAll
    static void install() throws IOException {
        Path checkout = Files.createDirectory(folder.resolve("holdfast"));
        Commands.run(List.of("cp", "-R", "k8s", checkout.toString()), Map.of(), "")
                .orFail();
        Path overlay = Files.createDirectory(folder.resolve("overlay"));
        policy = Files.writeString(overlay.resolve("policy.yaml"), PolicyManual.file("policy.yaml") + MORE);
        cluster = GuardedCluster.start("--policy=" + policy);
        plane = cluster.plane();
        plane.kubectlOn(CRDS, "apply").orFail();
        cluster.holdfast().awaitLog("acme.kafka is not in force: no webhook entry");
        logBeforeUpgrade =
                cluster.holdfast().awaitLog("acme.replicas is not in force: no webhook entry sends it every");

        for (JsonNode manifest : build(overlay, PolicyManual.file("kustomization.yaml"))) {
            JsonNode applied = manifest.has("webhooks") ? cluster.pointedAtHoldfast(manifest) : manifest;
            plane.kubectlOn(applied.toString(), "apply").orFail();
        }
        await().atMost(PATIENCE).until(() -> cluster.holdfast().metric("holdfast_policy_unsent_rules") == 3);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @BeforeEach
    void useANewNamespace() {
        namespace = cluster.newNamespace();
    }

    @Test
    void theServerReportsEachRuleThatItIsNotSent() {
        assertThat(logBeforeUpgrade)
                .contains(
                        "no webhook entry sends any DELETE of kafkas.kafka.strimzi.io",
                        "sends it every UPDATE of statefulsets.apps");
        assertThat(cluster.holdfast().log())
                .containsOnlyOnce(
                        "acme.unsent is not in force: no webhook entry sends any UPDATE of cronjobs.batch; give the rule `resource: cronjobs`")
                .contains("acme.typo is not in force: its resource must be jobs, not job")
                .contains("acme.absent is not in force: the cluster has no kind Widget");
    }

    @Test
    void aDeleteNeedsItsTokenAndSoDoItsNamespaceAndCrd() {
        kafka("").orFail();

        String refusal = refusal("delete", "kafka/events");
        assertThat(refusal).contains("cannot be deleted [acme.kafka]").endsWith("Ask in the storage channel.\n");
        assertThat(refusal("delete", "namespace", namespace, "--dry-run=server"))
                .contains("still holds Kafka \"events\"");
        assertThat(refusal("delete", "crd/kafkas.kafka.strimzi.io", "--dry-run=server"))
                .contains("[crd.delete-with-objects]");

        Matcher token = Pattern.compile("acme\\.kafka@\\p{XDigit}{8}").matcher(refusal);
        assertThat(token.find()).isTrue();
        kubectl("annotate", "--overwrite", "kafka/events", "holdfast.dev/confirm=" + token.group())
                .orFail();
        kubectl("delete", "namespace", namespace, "--dry-run=server").orFail();
        kubectl("delete", "kafka/events").orFail();

        kafka(token.group()).orFail();
        assertThat(refusal("delete", "kafka/events")).contains("so it is spent");
    }

    @Test
    void updatesAndScalesOfACustomResourceAreJudged() {
        kafka("").orFail();

        assertThat(refusal("scale", "kafka/events", "--replicas=2"))
                .contains("spec.kafka.brokers: cannot shrink from 3 to 2 [acme.brokers]");
        kubectl("scale", "kafka/events", "--replicas=4").orFail();
        assertThat(refusal(
                        "patch",
                        "kafka/events",
                        "--type=merge",
                        "-p",
                        "{\"spec\":{\"kafka\":{\"listeners\":[],\"version\":\"3.8.1\"}}}"))
                .contains("removes \"tls\" [acme.listeners]", "cannot fall from \"3.9.0\" to \"3.8.1\" [acme.version]");
    }

    @Test
    void aScaleOfAClusterScopedKindIsJudged() {
        plane.kubectlOn(
                        tree("{apiVersion: kafka.strimzi.io/v1, kind: Fleet, metadata: {name: all}, spec: {nodes: 3}}")
                                .toString(),
                        "create")
                .orFail();

        assertThat(refusal("scale", "fleet/all", "--replicas=1")).contains("cannot shrink from 3 to 1 [acme.nodes]");
        kubectl("scale", "fleet/all", "--replicas=4").orFail();
    }

    @Test
    void aTokenStaysSpentWhenAKindWithoutSpecIsReplaced() {
        String manifest = """
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: a, labels: {kept: x}, annotations: {holdfast.dev/confirm: '%s'}}
                data: {id: %s}
                """;
        plane.kubectlOn(manifest.formatted("", "one"), "create", "-n", namespace)
                .orFail();
        Matcher token = Pattern.compile("acme\\.kept@\\p{XDigit}{8}").matcher(refusal("delete", "configmap/a"));
        assertThat(token.find()).isTrue();
        plane.kubectlOn(manifest.formatted(token.group(), "one"), "replace", "-n", namespace)
                .orFail();
        kubectl("delete", "configmap/a").orFail();

        plane.kubectlOn(manifest.formatted(token.group(), "one"), "create", "-n", namespace)
                .orFail();
        plane.kubectlOn(manifest.formatted(token.group(), "two"), "replace", "-n", namespace)
                .orFail();

        assertThat(refusal("delete", "configmap/a")).contains("so it is spent");
    }

    @Test
    void theOverlayStillCombinesWithTheComponents() throws IOException {
        Path overlay = Files.createDirectory(folder.resolve("observing"));
        Files.copy(policy, overlay.resolve("policy.yaml"));
        String components = Stream.of("observe", "cert-manager")
                .map(name -> ", ../holdfast/k8s/components/" + name)
                .collect(Collectors.joining());

        List<JsonNode> built = build(
                overlay, PolicyManual.file("kustomization.yaml").replace("[derived]", "[derived" + components + "]"));

        assertThat(built.toString()).contains("acme.kafka.custom-deletes");
        assertThat(built)
                .flatMap(manifest -> manifest.findValuesAsText("failurePolicy"))
                .containsOnly("Ignore");
    }

    @Test
    void labelsNarrowAnEntryAndAScaleIsJudgedByTheStoredOnes() {
        statefulSet("db");
        statefulSet("web");
        double reviews = statefulSetUpdates();

        kubectl("patch", "statefulset/web", "-p", "{\"spec\":{\"replicas\":2}}").orFail();
        assertThat(refusal(
                        "patch",
                        "statefulset/db",
                        "-p",
                        "{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"replicas\":2}}"))
                .contains("[acme.replicas]");
        await().atMost(PATIENCE).until(() -> statefulSetUpdates() > reviews);
        assertThat(statefulSetUpdates()).as("only db's was sent").isEqualTo(reviews + 1);

        assertThat(refusal("scale", "statefulset/db", "--replicas=0"))
                .contains("cannot shrink from 3 to 0 [acme.replicas]");
        kubectl("scale", "statefulset/web", "--replicas=0").orFail();
    }

    @Test
    void aFieldOutsideSpecIsGuardedAndALabelAloneIsNot() {
        String path = "/api/v1/namespaces/" + namespace + "/configmaps";

        assertThat(plane.call("POST", path, tree("{metadata: {name: a, labels: {pinned: x}}, data: {id: one}}"))
                        .body()
                        .get("data"))
                .isEqualTo(tree("{id: one, zone: west}"));
        assertThat(plane.call("PATCH", path + "/a", tree("data: {id: two}")).message())
                .contains("[acme.id]");

        kubectl("label", "configmap/a", "pinned-").orFail();
        assertThat(plane.call("PATCH", path + "/a", tree("data: {id: two}")).isSuccess())
                .isTrue();
    }

    @Test
    void anAuditReportsAStoredValueThatCannotBeCompared() {
        kafka("").orFail();
        Result patched = kubectl(
                "patch", "kafka/events", "--type=merge", "-p", "{\"spec\":{\"kafka\":{\"version\":\"latest\"}}}");

        assertThat(patched.orFail().err()).contains("cannot be compared");
        assertThat(HoldfastProcess.run(
                                Map.of(),
                                "audit",
                                "--kubeconfig=" + plane.kubeconfig(),
                                "--policy=" + policy,
                                "-n",
                                namespace,
                                "-o",
                                "policyreport")
                        .out())
                .contains("holdfast-kafka-events", "is no version", "[acme.version]");
    }

    private static List<JsonNode> build(Path overlay, String kustomization) throws IOException {
        Files.writeString(overlay.resolve("kustomization.yaml"), kustomization);
        String script =
                "cd \"$1\" && PATH=$KUBEBUILDER_ASSETS:$PATH && " + PolicyManual.command() + "kubectl kustomize";
        return Manifests.documents(Commands.run(List.of("sh", "-ec", script, "sh", overlay.toString()), Map.of(), "")
                .orFail()
                .out());
    }

    private static double statefulSetUpdates() {
        return cluster.holdfast().metric("holdfast_reviews_total", "StatefulSet", "UPDATE");
    }

    private Result kafka(String token) {
        return plane.kubectlOn("""
                apiVersion: kafka.strimzi.io/v1beta2
                kind: Kafka
                metadata: {name: events, namespace: %s, annotations: {holdfast.dev/confirm: '%s'}}
                spec: {kafka: {version: 3.9.0, brokers: 3, listeners: [{name: tls}]}}
                """.formatted(namespace, token), "create");
    }

    private void statefulSet(String app) {
        plane.kubectlOn("""
                apiVersion: apps/v1
                kind: StatefulSet
                metadata: {name: %1$s, namespace: %2$s, labels: {app: %1$s}}
                spec:
                  replicas: 3
                  selector: {matchLabels: {app: %1$s}}
                  template: {metadata: {labels: {app: %1$s}}, spec: {containers: [{name: a, image: a}]}}
                """.formatted(app, namespace), "create").orFail();
    }

    private String refusal(String... arguments) {
        Result result = kubectl(arguments);
        assertThat(result.succeeded()).as(result.out()).isFalse();
        return result.err();
    }

    private Result kubectl(String... arguments) {
        return plane.kubectl(
                Stream.concat(Stream.of("-n", namespace), Stream.of(arguments)).toArray(String[]::new));
    }
}
