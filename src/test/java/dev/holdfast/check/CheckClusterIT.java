package dev.holdfast.check;

import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.confirmed;
import static dev.holdfast.testing.Samples.etcd;
import static dev.holdfast.testing.Samples.milvus;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.holdfast.check.apply.ServerDefaults;
import dev.holdfast.manifest.Resource;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check} beside a real API server that calls a real Holdfast. */
@NeedsKubernetes
class CheckClusterIT {
    static final List<Arguments> CHANGES_TO_CONFIRM = List.of(
            arguments(cassandra("orders", "east", "west"), cassandra("orders", "east")),
            arguments(etcd("3.5.18"), etcd("3.5.21")),
            arguments(milvus("v2.6.11"), milvus("v2.5.20")),
            arguments(milvus("v2.6.11"), milvus("v2.6.11") + "          logLevel: debug\n"));

    private static final String ETCD_WITHOUT_NULL_ANNOTATIONS = etcd("3.5.21").replace("      annotations:\n", "");

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final ControlPlane plane = cluster.plane();
    private final String namespace = cluster.newNamespace();

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{index}")
    @FieldSource("CHANGES_TO_CONFIRM")
    void theWebhookAcceptsTheTokenThatCheckPrints(String before, String after) {
        apply(before).orFail();

        String tokens = Cli.json("check", "-n", namespace, "--old", write("old.yaml", before), write("new.yaml", after))
                .tokens();

        assertThat(tokens).isNotEmpty().isEqualTo(live(after).tokens());
        assertThat(apply(after).err()).contains("denied the request", tokens);
        assertThat(live(confirmed(after, tokens)).exitCode()).isZero();
        apply(confirmed(after, tokens)).orFail();
    }

    @Test
    void theWebhookAcceptsTheTokenOfADeletion() {
        String orders = cassandra("orders", "east");
        apply(orders).orFail();

        String tokens = Cli.json("check", "-n", namespace, "--old", write("old.yaml", orders), write("new.yaml", ""))
                .tokens();

        assertThat(plane.kubectlOn(orders, "delete", "-n", namespace).err()).contains("denied the request");
        apply(confirmed(orders, tokens)).orFail();
        plane.kubectlOn(orders, "delete", "-n", namespace).orFail();
    }

    @ParameterizedTest
    @ValueSource(strings = {"apply", "apply --server-side", "create"})
    void anUnchangedManifestIsUnchangedWhateverOthersHaveAdded(String verb) {
        String withNull = milvus("v2.6.11") + "          nodeSelector:\n";
        String etcd = verb.equals("apply") ? ETCD_WITHOUT_NULL_ANNOTATIONS : etcd("3.5.21");
        String manifests = etcd + "---\n" + withNull + "---\n" + cassandra("orders", "east");
        plane.kubectlOn(manifests, (verb + " -n " + namespace).split(" ", -1)).orFail();
        asOperator("rollout", "restart", "statefulset/etcd");
        asOperator("set", "env", "statefulset/etcd", "ADDED=1");
        asOperator("patch", "milvus/search", "--type=merge", "-p", """
                {"spec": {"mode": "cluster", "dependencies": {"msgStreamType": "pulsar"}}}""");

        Cli.Run run = live(manifests);

        assertThat(run.operations()).containsExactly("unchanged etcd", "unchanged search", "unchanged orders");
        assertThat(run.findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--server-side=false", "--server-side=true"})
    void aLineThatIsTakenOutOfTheManifestIsAChange(String how) {
        String clustered = milvus("v2.6.11") + "  mode: cluster\n";
        String shorter = etcd("3.5.21").replace("        - {name: EMPTY, value: \"\"}\n", "");
        plane.kubectlOn(clustered + "---\n" + etcd("3.5.21"), "apply", how, "-n", namespace)
                .orFail();
        String after = milvus("v2.6.11") + "---\n" + shorter;

        Cli.Run run = live(after);

        assertThat(run.rules()).contains("milvus.mode-changed", "etcd.ephemeral-rollout");
        assertThat(plane.kubectlOn(after, "apply", how, "-n", namespace).err())
                .contains(run.tokens().split(",", -1));
    }

    @Test
    void aNewNullRemovesWhatWasSetByHand() {
        apply(milvus("v2.6.11")).orFail();
        asOperator("patch", "milvus/search", "--type=merge", "-p", "{\"spec\": {\"mode\": \"cluster\"}}");
        String after = milvus("v2.6.11") + "  mode: null\n";

        assertThat(live(after).rules()).contains("milvus.mode-changed");
        assertThat(apply(after).err()).contains("milvus.mode-changed");
    }

    @Test
    void aWorkloadsNullRemovesWhatOthersAddedOnEveryApply() {
        apply(etcd("3.5.21")).orFail();
        asOperator("rollout", "restart", "statefulset/etcd");

        String tokens = live(etcd("3.5.21")).tokens();

        assertThat(tokens).startsWith("etcd.ephemeral-rollout@");
        assertThat(apply(etcd("3.5.21")).err()).contains(tokens);
    }

    @Test
    void aHelmReleaseIsComparedWithWhatHelmWroteLast() {
        write("chart/Chart.yaml", "{apiVersion: v2, name: etcd, version: 1.0.0}");
        write("chart/templates/etcd.yaml", etcd("3.5.21"));
        plane.run("helm", "", "install", "etcd", folder.resolve("chart").toString(), "-n", namespace)
                .orFail();

        assertThat(live(etcd("3.5.21")).operations()).containsExactly("unchanged etcd");
        assertThat(live(etcd("3.5.21").replaceAll(".*livenessProbe.*\n", "")).rules())
                .containsExactly("etcd.ephemeral-rollout");
    }

    @Test
    void theDefaultsOfAWorkloadAreThoseOfTheApiServer() {
        String claims =
                "  volumeClaimTemplates: [{metadata: {name: logs}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1.5Gi}}}}]\n";
        String deployment =
                etcd("latest").replace("StatefulSet", "Deployment").replace("  serviceName: etcd-headless\n", "");
        for (String manifest : List.of(etcd("3.5.21") + claims, deployment)) {
            Resource stored = Manifests.resource(plane.kubectlOn(manifest, "create", "-n", namespace, "-o", "json")
                    .orFail()
                    .out());
            Resource predicted = Manifests.resource(manifest);

            predicted = ServerDefaults.appliedTo(predicted);

            assertThat(predicted.spec().canonical()).isEqualTo(stored.spec().canonical());
        }
    }

    @Test
    void aManifestIsAppliedToAnExport() {
        apply(ETCD_WITHOUT_NULL_ANNOTATIONS).orFail();
        asOperator("rollout", "restart", "statefulset/etcd");
        Path export = write(
                "export.yaml",
                plane.kubectl("get", "statefulsets", "-n", namespace, "-o", "yaml")
                        .out());

        assertThat(Cli.json("check", "-n", namespace, "--old", export, write("new.yaml", ETCD_WITHOUT_NULL_ANNOTATIONS))
                        .operations())
                .containsExactly("unchanged etcd");
    }

    @Test
    void theClustersObjectsAreTheInventoryUnlessTheInputReplacesThem() {
        apply(cassandra("orders", "east", "west")).orFail();
        String collision = "k8ssandra.datacenter-name-collision";

        assertThat(live(cassandra("carts", "west")).rules()).contains(collision);
        assertThat(live(cassandra("orders", "east") + "---\n" + cassandra("carts", "west"))
                        .rules())
                .doesNotContain(collision);
    }

    @Test
    void aCustomResourceGetsTheDefaultsOfTheClustersOwnSchema() {
        String group = namespace + ".example.com";
        plane.kubectlOn("""
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: queues.%1$s}
                spec:
                  group: %1$s
                  names: {kind: Queue, plural: queues}
                  scope: Cluster
                  versions:
                  - name: v1
                    served: true
                    storage: true
                    schema:
                      openAPIV3Schema:
                        type: object
                        properties:
                          spec:
                            type: object
                            properties:
                              shards:
                                type: array
                                items: {type: object, properties: {size: {type: integer}, class: {type: string, default: fast}}}
                """.formatted(group), "apply").orFail();
        String queue =
                "{apiVersion: %s/v1, kind: Queue, metadata: {name: jobs}, spec: {shards: [{size: 1, unknown: 1}]}}\n"
                        .formatted(group);
        Path policy = write(
                "policy.yaml",
                "custom: [{id: acme.shards, group: %s, kind: Queue, immutable: spec.shards}]".formatted(group));
        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        plane.call("GET", "/openapi/v3/apis/" + group + "/v1").isSuccess()
                                && plane.kubectlOn("---\n" + queue, "apply", "--validate=false")
                                        .succeeded());

        assertThat(live(queue, "--policy", policy).operations()).containsExactly("unchanged jobs");
        assertThat(live(queue.replace("size: 1", "size: 2"), "--policy", policy).rules())
                .containsExactly("acme.shards");
    }

    @Test
    void anObjectThatMayNotBeReadIsNotTakenForANewOne() {
        plane.kubectl("create", "serviceaccount", "stranger", "-n", namespace).orFail();

        Cli.Run run = Cli.run(
                "check",
                "--live",
                "--kubeconfig",
                plane.kubeconfigFor(namespace, "stranger"),
                write("a.yaml", etcd("3.5.21")));

        assertThat(run.err()).contains("HTTP 403", "in the namespace \"" + namespace + "\"");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    private Commands.Result apply(String manifest) {
        return plane.kubectlOn(manifest, "apply", "-n", namespace);
    }

    private void asOperator(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.addAll(List.of("-n", namespace, "--as=" + GuardedCluster.FIXTURES, "--as-group=system:masters"));
        plane.kubectl(command.toArray(String[]::new)).orFail();
    }

    private Cli.Run live(String manifest, Object... flags) {
        List<Object> arguments = new ArrayList<>(List.of(
                "check", "--live", "--kubeconfig", plane.kubeconfig(), "-n", namespace, write("live.yaml", manifest)));
        arguments.addAll(List.of(flags));
        return Cli.json(arguments.toArray());
    }

    private Path write(String name, String text) {
        return Samples.write(folder.resolve(name), text);
    }
}
