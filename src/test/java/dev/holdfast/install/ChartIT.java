package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsKubernetes
class ChartIT {
    private static final String CUSTOM_KINDS = """
            customKinds:
              rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets]}]
              failurePolicy: Fail
            """;

    @Test
    void theCommittedManifestsAreCurrent(@TempDir Path folder) throws IOException {
        Commands.run(List.of(".ci/render-manifests", folder.toString()), Map.of(), "")
                .orFail();

        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Path.of("k8s").resolve(folder.relativize(file)))
                            .as("Stale. Run: .ci/generate")
                            .hasSameTextualContentAs(file));
        }
    }

    @Test
    void rendersTheKustomizationByDefault() {
        assertSameObjects(Rendering.ofChart(""), Rendering.ofBase());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cert-manager | certificates: {source: cert-manager}
            reports      | reports: {enabled: true}
            prometheus   | monitoring: {enabled: true}
            observe      | observe: true
            network-policy | networkPolicy: {enabled: true}
            cert-manager observe prometheus | {observe: true, \
            monitoring: {enabled: true}, certificates: {source: cert-manager}}
            """)
    void hasValuesForEachComponent(String components, String values, @TempDir Path overlay) throws IOException {
        assertSameObjects(Rendering.ofChart(values), Rendering.ofComponents(overlay, List.of(components.split(" "))));
    }

    @Test
    void hasTheVersionOfTheBuild() {
        JsonNode chart = tree(Commands.read(Path.of(Rendering.CHART, "Chart.yaml")));

        assertThat(Commands.read(Path.of("pom.xml")))
                .contains("<artifactId>holdfast</artifactId>\n  <version>%s</version>"
                        .formatted(chart.get("appVersion").asText()));
        assertThat(chart.get("version")).isEqualTo(chart.get("appVersion"));
    }

    @Test
    void followsTheReleaseToAnotherNamespace() {
        String values = "certificates: {source: cert-manager}\nmonitoring: {enabled: true}\n" + CUSTOM_KINDS;

        for (String each : List.of("", values)) {
            assertThat(Rendering.template("guards", each).orFail().out())
                    .contains("guards")
                    .doesNotContain(Rendering.NAMESPACE);
        }
    }

    @Test
    void podLabelsCannotTakeThePodsOutOfTheService() {
        assertThat(Rendering.ofChart("podLabels: {sidecar.istio.io/inject: 'false', app.kubernetes.io/name: other}")
                        .get("Deployment/holdfast")
                        .at("/spec/template/metadata/labels"))
                .isEqualTo(tree("{sidecar.istio.io/inject: 'false', app.kubernetes.io/name: holdfast}"));
    }

    @Test
    void theNetworkPolicyOpensEachPortToItsOwnCallers() {
        Rendering chart = Rendering.ofChart("""
                ports: {https: 10270, management: 10271}
                networkPolicy: {enabled: true, webhookFrom: [{ipBlock: {cidr: 192.0.2.0/28}}]}
                """);

        assertThat(chart.get("NetworkPolicy/holdfast").at("/spec/ingress")).isEqualTo(tree("""
                - {ports: [{port: 10270, protocol: TCP}], from: [{ipBlock: {cidr: 192.0.2.0/28}}]}
                - {ports: [{port: 10271, protocol: TCP}], from: [{namespaceSelector: {}}]}
                """));
    }

    @Test
    void passesThePolicyOnAsWritten() {
        String policy = "# Helm would read off as false, and {{ this }} as a template.\nrules: {a.b: off}\n";

        assertThat(Rendering.ofChart("policy: |\n" + policy.indent(2)).policy()).isEqualTo(policy);
    }

    @Test
    void addsTheNamespaceSelectorToTheExclusions() {
        Rendering chart = Rendering.ofChart("namespaceSelector: {matchExpressions: [{key: db, operator: Exists}]}");

        assertThat(chart.entries().get("validate.holdfast.dev").get("namespaceSelector"))
                .isEqualTo(chart.entries().get("mutate.holdfast.dev").get("namespaceSelector"))
                .isEqualTo(tree("matchExpressions: [{key: db, operator: Exists}]"));
        assertThat(chart.entries().get("namespaces.validate.holdfast.dev").get("namespaceSelector"))
                .isEqualTo(tree("""
                        matchExpressions:
                          - {key: db, operator: Exists}
                          - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, holdfast-system]}
                        """));
    }

    @Test
    void givesCustomKindsEntriesOfTheirOwn() {
        Rendering chart = Rendering.ofChart(CUSTOM_KINDS);

        assertThat(List.of("custom.mutate.holdfast.dev", "custom.validate.holdfast.dev"))
                .map(chart.entries()::get)
                .allSatisfy(entry -> {
                    assertThat(entry.get("rules")).containsExactly(tree("""
                            {apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE, UPDATE]}
                            """));
                    assertThat(entry.get("namespaceSelector").toString()).contains("NotIn", "kube-system");
                });
        assertThat(chart.entriesThatFailClosed())
                .contains("custom.validate.holdfast.dev")
                .doesNotContain("custom.mutate.holdfast.dev");
    }

    @Test
    void derivesEntriesAndRightsFromCustomRules() {
        Rendering base = Rendering.ofChart("policy: '# none'");
        Rendering chart = Rendering.ofChart(CUSTOM_KINDS + """
                reports: {enabled: true}
                policy: |
                  custom:
                    - {id: a.keys, group: '', kind: Secret, resource: secrets, neverDeleted: true}
                    - {id: a.one, group: batch, kind: Job, resource: jobs, neverShrinks: spec.parallelism}
                    - {id: a.two, group: batch, kind: Job, resource: jobs, immutable: spec.suspend}
                    - {id: a.tenant, group: minio.min.io, kind: Tenant, resource: tenants, neverDeleted: true}
                    - {id: a.old, group: example.com, kind: Widget, immutable: parameters.size}
                """);

        assertThat(chart.entries().keySet())
                .filteredOn(name -> name.startsWith("a."))
                .containsExactly(
                        "a.keys.custom-deletes.holdfast.dev",
                        "a.keys.custom-tokens.holdfast.dev",
                        "a.one.custom-updates.holdfast.dev");
        assertThat(chart.entriesThatFailClosed())
                .contains("a.keys.custom-deletes.holdfast.dev")
                .doesNotContain("a.keys.custom-tokens.holdfast.dev");
        assertThat(chart.get("ClusterRole/holdfast"))
                .as("no right to Secrets")
                .isEqualTo(base.get("ClusterRole/holdfast"));
        assertThat(chart.get("ClusterRole/holdfast-audit"))
                .asString()
                .contains("jobs")
                .doesNotContain("secrets");
        assertThat(chart.entries().get("custom.validate.holdfast.dev"))
                .asString()
                .contains("object[?'parameters']");
    }

    @Test
    void ignoreOpensTheEntriesOfCustomKindsToo() {
        assertThat(Rendering.ofChart(CUSTOM_KINDS + "failurePolicy: Ignore").entriesThatFailClosed())
                .isEmpty();
    }

    @Test
    void usesAnIssuerOfTheUsersInPlaceOfItsOwnCa() {
        Rendering chart = Rendering.ofChart("""
                certificates: {source: cert-manager, issuerRef: {kind: ClusterIssuer, name: corporate}}
                configurationAnnotations: {admissions.enforcer/disabled: "true"}
                """);

        assertThat(chart.objects().keySet()).noneMatch(key -> key.startsWith("Issuer/") || key.endsWith("-ca"));
        assertThat(chart.get("Certificate/holdfast").at("/spec/issuerRef"))
                .isEqualTo(tree("{kind: ClusterIssuer, name: corporate}"));
        assertThat(chart.configurations())
                .hasSize(3)
                .extracting(configuration -> configuration.at("/metadata/annotations"))
                .containsOnly(tree("""
                        admissions.enforcer/disabled: "true"
                        cert-manager.io/inject-ca-from: holdfast-system/holdfast
                        """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            image: {repository: example.com/h, tag: "1"}   | /containers/0/image                   | example.com/h:1
            image: {pullPolicy: Always}                    | /containers/0/imagePullPolicy         | Always
            imagePullSecrets: [{name: pull}]               | /imagePullSecrets/0/name              | pull
            resources: {limits: {memory: 1Gi}}             | /containers/0/resources/limits/memory | 1Gi
            {hostNetwork: true, ports: {https: 10270}}     | /hostNetwork                          | true
            dnsPolicy: ClusterFirstWithHostNet             | /dnsPolicy                            | ClusterFirstWithHostNet
            ports: {https: 10270}                          | /containers/0/ports/0/containerPort   | 10270
            ports: {https: 10270}                          | /containers/0/env/2/value             | "10270"
            ports: {management: 10271}                     | /containers/0/ports/1/containerPort   | 10271
            ports: {management: 10271}                     | /containers/0/env/3/value             | "10271"
            extraEnv: [{name: A, value: b}]                | /containers/0/env/6                   | {name: A, value: b}
            logFormat: json                                | /containers/0/env/6                   | {name: HOLDFAST_LOG_FORMAT, value: json}
            nodeSelector: {pool: system}                   | /nodeSelector/pool                    | system
            tolerations: [{operator: Exists}]              | /tolerations                          | [{operator: Exists}]
            affinity: {nodeAffinity: {}}                   | /affinity                             | nodeAffinity: {}
            priorityClassName: high                        | /priorityClassName                    | high
            """)
    void putsEachValueInThePod(String values, String pointer, String expected) {
        assertThat(Rendering.ofChart(values).pod().at(pointer)).isEqualTo(tree(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replicaCount: 3                      | replicaCount
            logFormat: yaml                      | logFormat
            networkPolicy: {enabled: true, egress: null} | no pod could reach the API server
            replicas: 0                          | replicas
            failurePolicy: ignore                | failurePolicy
            image: {tag: 1.10}                   | tag
            policy: {mode: warn}                 | policy
            ports: {https: 443}                  | https
            ports: {https: 9000}                 | must differ
            policy: "custom: [{id: a.b, group: apps, resource: '*', neverDeleted: true}]" | is no resource
            policy: "custom: foo"                | must be a list of rules
            policy: "custom: [foo]"              | must be a map with an id
            policy: "custom: [{resource: jobs}]" | must be a map with an id
            policy: "custom: [{id: a.b, labels: [a]}]" | its labels a map
            hostNetwork: true                    | 10250 is the kubelet
            certificates: {issuerRef: {name: a}} | needs certificates.source=cert-manager
            customKinds: {rules: [{apiGroups: [""], apiVersions: [v1], resources: ["*"]}]}         | resources
            customKinds: {rules: [{apiGroups: [""], apiVersions: [v1], resources: [pods/status]}]} | resources
            """)
    void rejectsValuesThatCannotWork(String values, String cause) {
        Commands.Result result = Rendering.template(Rendering.NAMESPACE, values);

        assertThat(result.succeeded()).isFalse();
        assertThat(result.err()).contains(cause);
    }

    /** Helm makes the namespace itself, so the chart has none. */
    private static void assertSameObjects(Rendering chart, Rendering kustomization) {
        Set<String> keys = new TreeSet<>(kustomization.objects().keySet());
        keys.remove("Namespace/" + Rendering.NAMESPACE);
        assertThat(chart.objects().keySet()).containsExactlyElementsOf(keys);
        for (String key : keys) {
            assertThat(chart.get(key)).as(key).isEqualTo(kustomization.get(key));
        }
    }
}
