package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * Brings about what each alert is for, and reads the metrics that it uses. The configurations are named "guard", which
 * the shipped RBAC does not cover at first.
 */
@NeedsKubernetes
@TestMethodOrder(OrderAnnotation.class)
class MonitoringIT {

    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final String CONFIGURATIONS = "validatingwebhookconfiguration,mutatingwebhookconfiguration";

    @AutoClose
    private static ControlPlane plane;

    @AutoClose
    private static HoldfastProcess holdfast;

    private static Path policy;

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException {
        plane = ControlPlane.start();
        plane.kubectlOn("""
                        apiVersion: k8ssandra.io/v1alpha1
                        kind: K8ssandraCluster
                        metadata: {name: orders}
                        spec: {cassandra: {serverVersion: 4.1.5, datacenters: [{metadata: {name: dc1}, size: 3}]}}
                        """, "create").orFail();
        plane.kubectl("apply", "-f", "k8s/namespace.yaml", "-f", "k8s/rbac.yaml")
                .orFail();
        policy = Files.writeString(folder.resolve("policy.yaml"), "mode: enforce");
        holdfast = HoldfastProcess.launch(
                Map.of("HOLDFAST_LOG_FORMAT", "json"),
                "--kubeconfig=" + plane.kubeconfigFor(Rendering.NAMESPACE, "holdfast"),
                "--tls-secret=holdfast-tls",
                "--webhook-configuration=guard",
                "--policy=" + policy);
        Rendering base = Rendering.ofBase();
        base.configurations()
                .forEach(configuration -> configuration
                        .withObject("/metadata")
                        .put("name", configuration.at("/metadata/name").asText().replace("holdfast", "guard")));
        plane.kubectlOn(base.onLoopback(holdfast.port()), "apply").orFail();
    }

    @Test
    @Order(1)
    void aPodThatMayNotPublishItsCaIsUnreadyAndTheApiServerCountsItsFailedCalls() {
        await().atMost(PATIENCE).until(() -> holdfast.log().contains("Holdfast is serving"));
        PodlessCluster.awaitBlockedBy(plane, "validate.holdfast.dev");

        assertThat(holdfast.management("/metrics").body())
                .contains("\nholdfast_ready 0.0", "\nholdfast_certificate_renewable 0.0");
        assertThat(apiServerMetrics())
                .containsPattern("\napiserver_admission_webhook_fail_open_count\\{name=\"mutate.holdfast.dev\"")
                .containsPattern("\napiserver_admission_webhook_rejection_count"
                        + "\\{error_type=\"calling_webhook_error\",name=\"validate.holdfast.dev\"");
    }

    @Test
    @Order(2)
    void itFillsEveryConfigurationOfTheNameThatItWasGiven() {
        String renamed = Rendering.ofBase()
                .get("ClusterRole/holdfast-certificates")
                .toString()
                .replace("[\"holdfast", "[\"guard");
        plane.kubectlOn(renamed, "apply").orFail();

        awaitMetric(1, "holdfast_ready");
        awaitMetric(1, "holdfast_certificate_renewable");
        assertThat(holdfast.metric("holdfast_ca_bundle_writes_total")).isEqualTo(3);
        PodlessCluster.awaitDeletesUnblocked(plane);
        assertThat(tree(plane.kubectl("get", CONFIGURATIONS, "-o", "json")
                                .orFail()
                                .out())
                        .findValues("clientConfig"))
                .isNotEmpty()
                .allMatch(client -> client.has("caBundle"));
    }

    @Test
    @Order(3)
    void aWipedBundleIsCounted() {
        plane.kubectl(
                        "patch",
                        "validatingwebhookconfiguration/guard-deletes",
                        "--type=json",
                        "-p",
                        "[{\"op\": \"remove\", \"path\": \"/webhooks/1/clientConfig/caBundle\"}]")
                .orFail();

        awaitMetric(4, "holdfast_ca_bundle_writes_total");
    }

    @Test
    @Order(4)
    void aRetriedDryRunIsCountedAndLoggedWithItsMessageAndToken() throws IOException {
        String refusal = "";
        for (int attempt = 0; attempt < 4; attempt++) {
            refusal = plane.call(
                            "DELETE",
                            "/apis/k8ssandra.io/v1alpha1/namespaces/default/k8ssandraclusters/orders?dryRun=All")
                    .message();
        }

        assertThat(holdfast.metric("holdfast_refusals_repeated_total")).isEqualTo(2);
        holdfast.awaitLog("\"event\":\"refused\"");
        JsonNode line = logLines().stream()
                .filter(each -> each.path("event").asText().equals("refused"))
                .findFirst()
                .orElseThrow();
        assertThat(line.get("name").asText()).isEqualTo("orders");
        assertThat(refusal)
                .endsWith("denied the request: " + line.get("message").asText());
        assertThat(refusal)
                .contains("holdfast.dev/confirm=" + line.at("/findings/0/token").asText() + " ");
    }

    @Test
    @Order(5)
    void thePolicysGaugesFollowTheFile() throws IOException {
        assertThat(holdfast.metric("holdfast_policy_loaded")).isOne();

        Files.writeString(policy, "mode: \"wran {0} %s\"");
        awaitMetric(0, "holdfast_policy_loaded");
        assertThat(holdfast.metric("holdfast_mode", "enforce")).isOne();

        Files.writeString(policy, "mode: warn");
        awaitMetric(1, "holdfast_policy_loaded");
        assertThat(holdfast.metric("holdfast_mode", "warn")).isOne();
        assertThat(holdfast.metric("holdfast_mode", "enforce")).isZero();
    }

    @Test
    @Order(6)
    void everyLineOfTheLogIsOneObject() throws IOException {
        holdfast.awaitLog("(mode: warn)");

        assertThat(logLines())
                .allSatisfy(line ->
                        assertThat(Instant.parse(line.get("time").asText())).isInThePast())
                .map(line ->
                        line.get("level").asText() + " " + line.get("message").asText())
                .anyMatch(line -> line.startsWith("INFO Loaded the policy " + policy))
                .anyMatch(line -> line.startsWith("INFO Holdfast is serving"))
                .anyMatch(line -> line.startsWith("ERROR Keeping the last good") && line.contains("wran {0} %s"));
    }

    @Test
    @Order(7)
    void everyMetricThatTheDashboardOrAnAlertNamesIsServed() {
        String served = holdfast.management("/metrics").body() + apiServerMetrics();
        String version = tree(Commands.read(Path.of(Rendering.CHART, "Chart.yaml")))
                .get("appVersion")
                .asText();

        assertThat(served).contains("holdfast_build_info{version=\"" + version + "\"} 1");
        for (String file : List.of("k8s/chart/dashboard.json", "k8s/chart/alerts.yaml")) {
            assertThat(Pattern.compile("\\b(holdfast|apiserver)_\\w+")
                            .matcher(Commands.read(Path.of(file)))
                            .results()
                            .map(MatchResult::group))
                    .as(file)
                    .isNotEmpty()
                    .allMatch(name -> served.contains("# TYPE " + name + " ") || served.contains("\n" + name + "{"));
        }
    }

    private static List<JsonNode> logLines() throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (String line : holdfast.log().lines().toList()) {
            lines.add(Manifests.JSON
                    .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(line));
        }
        return lines;
    }

    private static String apiServerMetrics() {
        return plane.call("GET", "/metrics").message();
    }

    private static void awaitMetric(double value, String name) {
        await(name).atMost(PATIENCE).until(() -> holdfast.metric(name) == value);
    }
}
