package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.rule.Read;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsKubernetes
class KustomizationIT {
    private final Rendering base = Rendering.ofBase();

    @Test
    void everyEntryCallsTheServiceAndHasNoCaBundle() {
        assertThat(base.entries()).isNotEmpty().allSatisfy((name, entry) -> {
            String path = name.contains("mutate") ? "/mutate" : "/validate";
            assertThat(entry.get("clientConfig"))
                    .isEqualTo(tree("service: {name: holdfast, namespace: holdfast-system, port: 443, path: %s}"
                            .formatted(path)));
        });
        assertThat(base.objects().keySet()).noneMatch(key -> key.startsWith("Secret/"));
    }

    @Test
    void validationOfTheOperatorsKindsFailsClosedAndMutationFailsOpen() {
        assertThat(base.entriesThatFailClosed())
                .contains("validate.holdfast.dev")
                .noneMatch(name -> name.endsWith("mutate.holdfast.dev"));
    }

    @Test
    void deletesAndNothingElseStandInTheirOwnConfiguration() {
        assertThat(base.configurations()).hasSize(3).allSatisfy(configuration -> {
            boolean deletes = configuration.at("/metadata/name").asText().equals("holdfast-deletes");
            assertThat(configuration.findValues("operations").stream().flatMap(KustomizationIT::texts))
                    .isNotEmpty()
                    .allMatch(operation -> operation.equals("DELETE") == deletes);
        });
    }

    @Test
    void certManagerInjectsItsCaIntoEveryConfiguration(@TempDir Path overlay) throws IOException {
        assertThat(Rendering.ofComponents(overlay, List.of("cert-manager")).configurations())
                .hasSize(3)
                .extracting(configuration -> configuration
                        .at("/metadata/annotations/cert-manager.io~1inject-ca-from")
                        .asText())
                .containsOnly("holdfast-system/holdfast");
    }

    @Test
    void aksIsToldToLeaveEveryConfigurationAlone() {
        assertThat(base.configurations())
                .extracting(configuration -> configuration.at("/metadata/annotations"))
                .containsOnly(tree("admissions.enforcer/disabled: 'true'"));
    }

    @Test
    void noEntryMatchesPodsStatusOrAWildcard() {
        assertThat(base.entries().values().stream().flatMap(entry -> resources(entry.get("rules"))))
                .isNotEmpty()
                .noneMatch(resource ->
                        resource.contains("*") || resource.contains("/status") || resource.startsWith("pods"));
    }

    @Test
    void onlyEntriesForBuiltInKindsLeaveOutTheSystemNamespaces() {
        JsonNode exclusion = tree("""
                matchExpressions:
                  - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, holdfast-system]}
                """);

        assertThat(base.entries()).allSatisfy((name, entry) -> {
            // The group of a custom kind has a dot. So has that of CRDs, which are in no namespace.
            boolean everywhere = entry.at("/rules/0/apiGroups/0").asText().contains(".");
            assertThat(entry.get("namespaceSelector")).as(name).isEqualTo(everywhere ? null : exclusion);
        });
    }

    @Test
    void everyGuardedKindIsSentAndEveryReadIsGranted() {
        assertThat(base.entries().values().stream().flatMap(entry -> resources(entry.get("rules"))))
                .containsAll(Catalogue.KINDS.stream()
                        .filter(kind -> !kind.entries().isEmpty())
                        .map(kind -> kind.type().qualifiedPlural())
                        .toList());
        assertThat(resources(base.get("ClusterRole/holdfast").get("rules")))
                .filteredOn(resource -> !resource.endsWith("webhookconfigurations.admissionregistration.k8s.io"))
                .containsExactlyInAnyOrderElementsOf(Read.byType(Catalogue.PRODUCTS).values().stream()
                        .filter(read -> read.scope() != Read.Scope.NAME_BY_USER)
                        .map(read -> read.type().qualifiedPlural())
                        .toList());
    }

    @Test
    void withCertManagerNothingMayBeWrittenAndNoSecretRead(@TempDir Path overlay) throws IOException {
        List<JsonNode> rules = Rendering.ofComponents(overlay, List.of("cert-manager")).objects().values().stream()
                .flatMap(object -> object.path("rules").valueStream())
                .toList();

        assertThat(rules.stream().flatMap(rule -> texts(rule.get("verbs")))).containsOnly("get", "list");
        assertThat(rules.stream().flatMap(rule -> texts(rule.get("resources")))).doesNotContain("secrets");
    }

    @Test
    void theOverlayOfTheInstallGuideObservesAndThenEnforcesItsOwnPolicy(@TempDir Path folder) throws IOException {
        String guide = Commands.read(Path.of("docs/install.md"));
        int start = guide.indexOf("resources:\n  - ../k8s\n");
        String base =
                folder.toRealPath().relativize(Path.of("k8s").toRealPath()).toString();
        String overlay = guide.substring(start, guide.indexOf("```", start)).replace("../k8s", base);
        Files.writeString(folder.resolve("policy.yaml"), "builtInExemptions: false\n");

        Files.writeString(folder.resolve("kustomization.yaml"), overlay);
        Rendering observing = Rendering.ofKustomization(folder);
        Files.writeString(folder.resolve("kustomization.yaml"), overlay.replaceAll(".*/observe\n", ""));
        Rendering enforcing = Rendering.ofKustomization(folder);

        assertThat(observing.pod().at("/containers/0/image").asText()).startsWith("registry.example.com/holdfast:");
        assertThat(observing.entriesThatFailClosed()).isEmpty();
        assertThat(observing.policy()).isEqualTo(enforcing.policy());
        assertThat(observing.pod().at("/containers/0/env")).contains(tree("{name: HOLDFAST_OBSERVE, value: 'true'}"));
        assertThat(enforcing.entriesThatFailClosed()).isNotEmpty();
        assertThat(enforcing.policy()).isEqualTo("builtInExemptions: false\n");
        assertThat(enforcing.pod().toString()).doesNotContain("HOLDFAST_OBSERVE");
        assertThat(enforcing.pod().get("volumes"))
                .as("a new policy needs no rollout")
                .isEqualTo(this.base.pod().get("volumes"));
    }

    /** As {@code plural.group}, from webhook rules or RBAC rules. */
    private static Stream<String> resources(JsonNode rules) {
        return rules.valueStream()
                .flatMap(rule -> texts(rule.get("apiGroups"))
                        .flatMap(group -> texts(rule.get("resources"))
                                .map(plural -> group.isEmpty() ? plural : plural + "." + group)));
    }

    private static Stream<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText);
    }
}
