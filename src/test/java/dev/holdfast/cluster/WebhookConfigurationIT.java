package dev.holdfast.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.cluster.WebhookConfiguration.Bundles;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.NeedsKubernetes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsKubernetes
class WebhookConfigurationIT {
    private final ControlPlane plane = GuardedCluster.shared().plane();
    private final String name = GuardedCluster.shared().newNamespace();
    private final String path = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/" + name;

    @AutoClose
    private final ApiServer server = ApiServer.fromKubeconfig(plane.kubeconfig());

    private final WebhookConfiguration configuration =
            WebhookConfiguration.all(server, name).get(0);

    @Test
    void setsTheBundleOfEveryEntryAndNothingElse() {
        apply("a", "b");
        JsonNode before = plane.call("GET", path).body();

        Bundles written = configuration
                .write(configuration.read().orElseThrow(), "bundle")
                .orElseThrow();

        assertThat(written.entries()).containsExactly("bundle", "bundle");
        assertThat(withoutBundles(plane.call("GET", path).body())).isEqualTo(withoutBundles(before));
    }

    @Test
    void theOwnersNextServerSideApplyMeetsNoConflictAndKeepsTheBundle() {
        apply("a", "b");
        configuration.write(configuration.read().orElseThrow(), "bundle");

        apply("a", "b", "c");

        assertThat(configuration.read().orElseThrow().entries()).containsExactly("bundle", "bundle", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "a b c"})
    void writesNothingAfterAConcurrentEdit(String entries) {
        apply("a", "b");
        Bundles read = configuration.read().orElseThrow();
        apply(entries.split(" "));

        assertThat(configuration.write(read, "bundle")).isEmpty();
        assertThat(configuration.read().orElseThrow().entries()).containsOnly("");
    }

    @Test
    void neverBringsBackADeletedConfiguration() {
        apply("a");
        Bundles read = configuration.read().orElseThrow();
        plane.call("DELETE", path);

        assertThat(configuration.write(read, "bundle")).isEmpty();
        assertThat(configuration.read()).isEmpty();
    }

    /** The entries have no rules, so they are never called. */
    private void apply(String... entries) {
        String webhooks =
                Stream.of(entries).map(entry -> """
                        - name: %s.holdfast.dev
                          sideEffects: None
                          admissionReviewVersions: [v1]
                          namespaceSelector: {matchLabels: {team: db}}
                          clientConfig: {service: {name: holdfast, namespace: %s}}
                        """.formatted(entry, name)).collect(Collectors.joining());
        plane.kubectlOn("""
                apiVersion: admissionregistration.k8s.io/v1
                kind: ValidatingWebhookConfiguration
                metadata: {name: %s, annotations: {team: db}}
                webhooks:
                %s""".formatted(name, webhooks), "apply", "--server-side").orFail();
    }

    private static JsonNode withoutBundles(JsonNode object) {
        ((ObjectNode) object.get("metadata")).remove(List.of("resourceVersion", "generation", "managedFields"));
        object.get("webhooks").forEach(entry -> ((ObjectNode) entry.get("clientConfig")).remove("caBundle"));
        return object;
    }
}
