package dev.holdfast.audit;

import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.confirmed;
import static dev.holdfast.testing.Samples.etcd;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Tokens;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code audit} on a real API server that has no Holdfast, and whose own audit log shows what was asked. */
@NeedsKubernetes
class AuditIT {
    private static final String COLLISION = "k8ssandra.datacenter-name-collision";
    private static final int MORE_THAN_A_PAGE = 520;

    @TempDir
    static Path folder;

    private static ControlPlane plane;

    @BeforeAll
    static void fillACluster() {
        Path logPolicy = Samples.write(folder.resolve("log-policy.yaml"), """
                apiVersion: audit.k8s.io/v1
                kind: Policy
                rules: [{level: Metadata, omitStages: [ResponseComplete], users: ['system:serviceaccount:shop:reader']}]
                """);
        plane = ControlPlane.start("--audit-policy-file=" + logPolicy, "--audit-log-path=" + folder.resolve("log"));
        for (String namespace : List.of("shop", "tools", "many", "empty")) {
            plane.kubectl("create", "namespace", namespace).orFail();
        }
        create("shop", usable(cassandra("orders", "east")));
        create("many", usable(cassandra("remote", "east")).replace("{name: east}", "{name: east, namespace: shop}"));
        create("tools", confirmed(etcd("3.5.21"), "etcd.ephemeral-rollout@0123abcd,hunter2"));
        plane.kubectl("annotate", "namespace", "tools", Tokens.ANNOTATION + "=namespace.delete-with-objects@0123abcd")
                .orFail();
        for (int number = 0; number < MORE_THAN_A_PAGE; number++) {
            JsonNode cluster = Manifests.tree(usable(cassandra("c" + number + "x", "dc" + number)));
            ((ObjectNode) cluster.at("/spec/cassandra/datacenters/0/metadata")).put("namespace", "n" + number);
            assertThat(plane.call("POST", "/apis/k8ssandra.io/v1alpha1/namespaces/many/k8ssandraclusters", cluster)
                            .code())
                    .isEqualTo(201);
        }
        plane.kubectl("create", "serviceaccount", "reader", "-n", "shop").orFail();
        plane.kubectl("create", "serviceaccount", "stranger", "-n", "shop").orFail();
        plane.kubectl("apply", "-f", "k8s/components/reports/rbac-audit.yaml").orFail();
        plane.kubectl(
                        "create",
                        "clusterrolebinding",
                        "reader",
                        "--clusterrole=holdfast-audit",
                        "--serviceaccount=shop:reader")
                .orFail();
    }

    @AfterAll
    static void stop() {
        plane.close();
    }

    @Test
    void withTheShippedRoleItFindsEveryFaultAndListsEachTypeOnceInPages() {
        Cli.Run run = Cli.json("audit", "--kubeconfig", plane.kubeconfigFor("shop", "reader"));

        assertThat(run.err())
                .as("the role leaves out the overrides")
                .hasLineCount(1)
                .contains("note: cannot list configmaps");
        assertThat(run.rules())
                .containsExactly(COLLISION, COLLISION, "etcd.ephemeral-storage", LeftoverTokens.ID, LeftoverTokens.ID);
        assertThat(run.operations()).hasSize(MORE_THAN_A_PAGE + 4);
        assertThat(run.exitCode()).isEqualTo(1);
        List<JsonNode> requests = Commands.read(folder.resolve("log"))
                .lines()
                .map(Manifests::tree)
                .toList();
        assertThat(requests).map(request -> request.get("verb").asText()).containsOnly("get", "list");
        List<String> lists = requests.stream()
                .filter(request -> request.get("verb").asText().equals("list"))
                .map(request -> request.get("requestURI").asText())
                .toList();
        assertThat(lists).doesNotHaveDuplicates().allMatch(uri -> uri.contains("limit="));
        assertThat(lists).filteredOn(uri -> uri.contains("k8ssandraclusters")).hasSize(2);
    }

    @Test
    void oneNamespaceIsStillComparedWithTheOthers() {
        Cli.Run run = Cli.json("audit", "--kubeconfig", plane.kubeconfig(), "-n", "shop");

        assertThat(run.operations()).containsExactly("stored orders");
        assertThat(run.rules()).containsExactly(COLLISION);
    }

    @Test
    void warningsCountOnlyUnderStrict() {
        Cli.Run run = Cli.run("audit", "--kubeconfig", plane.kubeconfig(), "-n", "tools");

        assertThat(run.out())
                .contains("still holds etcd.ephemeral-rollout@0123abcd", "Namespace \"tools\"")
                .doesNotContain("hunter2");
        assertThat(run.exitCode()).isZero();
        assertThat(Cli.run("audit", "--kubeconfig", plane.kubeconfig(), "-n", "tools", "--strict")
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void anEmptyNamespacePassesAndAMissingOneDoesNot() {
        assertThat(Cli.run("audit", "--kubeconfig", plane.kubeconfig(), "-n", "empty", "--strict")
                        .exitCode())
                .isZero();
        Cli.Run run = Cli.run("audit", "--kubeconfig", plane.kubeconfig(), "-n", "emtpy");

        assertThat(run.err()).contains("does not exist");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void whatMayNotBeListedIsNoPass() {
        Cli.Run run = Cli.run("audit", "--kubeconfig", plane.kubeconfigFor("shop", "stranger"));

        assertThat(run.err()).contains("error: cannot list tenants.minio.min.io", "HTTP 403");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aServerThatIsNotThereIsOneError() {
        String moved =
                Commands.read(plane.kubeconfig()).replaceFirst("127.0.0.1:\\d+", "127.0.0.1:" + Commands.freePort());

        Cli.Run run = Cli.run("audit", "--kubeconfig", Samples.write(folder.resolve("kubeconfig"), moved));

        assertThat(run.err()).contains("cannot reach the API server").hasLineCount(1);
        assertThat(run.exitCode()).isEqualTo(2);
    }

    private static String usable(String cluster) {
        return cluster.replace("        resources:", "        accessModes: [ReadWriteOnce]\n        resources:");
    }

    private static void create(String namespace, String manifest) {
        plane.kubectlOn(manifest, "create", "-n", namespace).orFail();
    }
}
