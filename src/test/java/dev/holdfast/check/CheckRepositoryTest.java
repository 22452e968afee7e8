package dev.holdfast.check;

import static dev.holdfast.check.Fixtures.NAMESPACE;
import static dev.holdfast.check.Fixtures.tenant;
import static dev.holdfast.check.Fixtures.tokens;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code check} makes of a repository's untidiness, where no tool is needed. */
class CheckRepositoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            main.tf       | resource "helm_release" "a" {;  chart = "tenant";}                    | Terraform
            db.libsonnet  | { apiVersion: 'k8ssandra.io/v1alpha1', kind: 'K8ssandraCluster' }     | jsonnet
            helmfile.yaml | releases:;- {name: a, chart: minio/tenant}                            | helmfile
            play.yaml     | - k8s: {definition: {apiVersion: milvus.io/v1beta1, kind: Milvus}}    | Ansible
            values.yaml   | tenant: {pools: [{volumesPerServer: 4}]}                              | helm template -f
            up.sh         | helm upgrade --install a bitnami/etcd                                 | programs are not run
            db.yaml       | apiVersion: milvus.io/v1beta1;kind: Milvus;{% if a %};spec: 1         | template
            db.yaml       | apiVersion: milvus.io/v1beta1;kind: Milvus;sops: {version: 3}         | encrypted
            milvus.yaml   | $ANSIBLE_VAULT                                                        | encrypted
            set.yaml      | apiVersion: argoproj.io/v1alpha1;kind: ApplicationSet;spec: {template: {chart: tenant}} | another tool
            app.yaml      | apiVersion: argoproj.io/v1alpha1;kind: Application;spec: {source: {chart: tenant}} | --chart tenant=PATH
            Chart.yaml    | name: a;dependencies: [{name: tenant, repository: 'https://a.example'}] | is not checked
            """)
    void whatMayHoldAGuardedObjectGetsOneWarning(String name, String lines, String cure) {
        write("new/other/" + name, lines.replace(';', '\n'));
        write("new/namespace.yaml", NAMESPACE);

        Cli.Run run = Cli.run("check", "--strict", folder);

        assertThat(run.err().lines()).singleElement().asString().contains(name, "warning", cure);
        assertThat(run.out()).startsWith("Checked 0 databases and 1 other object");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            main.tf            | resource "helm_release" "a" { chart = "nginx" }
            kustomization.yaml | namespace: web;resources: ['https://a.example/web.yaml']
            Chart.yaml         | name: a;dependencies: [{name: redis, repository: 'https://a.example'}]
            release.yaml       | apiVersion: helm.toolkit.fluxcd.io/v2;kind: HelmRelease;spec: {chart: {spec: {chart: redis}}}
            service.yaml       | apiVersion: v1;kind: Service;metadata:;  name: {{ .name }}
            broken.yaml        | apiVersion: v1;kind: "Service
            set.yaml           | apiVersion: apps/v1;kind: StatefulSet;metadata: {name: A};spec: {replicas: x}
            namespace.yaml     | apiVersion: v1;kind: Namespace;metadata: {name: a, labels: {a: true}}
            """)
    void whatCannotHoldOneNeitherWarnsNorEndsTheRun(String name, String lines) {
        write("old/store.yaml", tenant(4));
        write("new/store.yaml", tenant(6));
        write("new/other/" + name, lines.replace(';', '\n'));

        Cli.Run run = compare();

        assertThat(run.rules()).containsExactly("minio.pool-immutable");
        assertThat(run.err()).doesNotContain("warning:", "error:");
    }

    @Test
    void aBrokenGuardedFileLeavesTheOthersJudged() {
        write("old/store.yaml", tenant(4));
        write("new/store.yaml", tenant(6));
        write("new/search.yaml", "kind: Milvus\napiVersion: \"");

        Cli.Run run = compare();

        assertThat(run.rules()).containsExactly("minio.pool-immutable");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void theSameObjectInSeveralClustersIsSeveralObjects() {
        for (String side : List.of("old", "new")) {
            write(side + "/a/store.yaml", tenant(4));
            write(side + "/b/store.yaml", tenant(side.equals("old") ? 4 : 6));
            write(side + "/c/store.yaml", tenant(8));
        }
        write("old/d/store.yaml", tenant(8));

        Cli.Run run = compare();

        assertThat(run.operations())
                .containsExactly("unchanged store", "update store", "unchanged store", "delete store");
        assertThat(run.findings().get(0).at("/location/file").asText()).endsWith("new/b/store.yaml");
    }

    @Test
    void whatAKustomizationNoLongerListsIsDeleted() {
        for (String side : List.of("old", "new")) {
            write(side + "/store.yaml", tenant(4));
            write(side + "/namespace.yaml", NAMESPACE);
        }
        write("old/kustomization.yaml", "resources: [namespace.yaml, store.yaml]");
        write("new/kustomization.yaml", "resources: [namespace.yaml]");

        assertThat(compare().operations()).contains("delete store");
    }

    @Test
    void anObjectThatMayHaveMovedIntoWhatWasNotRenderedIsNotTakenForDeleted() {
        write("old/store.yaml", tenant(4));
        write("new/release.yaml", Fixtures.release("store", ""));

        Cli.Run run = compare();

        assertThat(run.operations()).isEmpty();
        assertThat(run.err()).contains("is deleted, unless it is now in");
    }

    @Test
    void aDeletedReleaseThatCannotBeRenderedIsAWarning() {
        write("old/release.yaml", Fixtures.release("store", ""));
        write("new/namespace.yaml", NAMESPACE);

        assertThat(compare().err()).contains("release.yaml:1: warning: on the old side, HelmRelease");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${SERVERS}", "$SERVERS", "{{ servers }}", "\"{{ servers }}\"", "<SERVERS>", "__SERVERS__"})
    void aPlaceholderHidesItsOwnFieldAndNoOther(String placeholder) {
        write("old/store.yaml", tenant(6));
        write("new/store.yaml", tenant(placeholder));
        Cli.Run run = compare();

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("store.yaml:8: warning", "not checked: spec.pools[0].servers.");

        write("new/store.yaml", tenant(placeholder).replace("volumesPerServer: 1", "volumesPerServer: 2"));
        assertThat(compare().findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.get("field").asText()).endsWith("volumesPerServer"));
    }

    @Test
    void mendingWhatHoldfastDeniesIsAWarningAndOtherRefusalsStand() {
        write("old/orders.yaml", Samples.cassandra("orders", "DC_1", "west"));
        write("new/orders.yaml", Samples.cassandra("orders", "dc1", "west"));
        Cli.Run mended = compare();

        assertThat(mended.exitCode()).isZero();
        assertThat(mended.findings().toString()).contains("probably never ran", "k8ssandra.name-invalid");

        write("new/orders.yaml", Samples.cassandra("orders", "dc1", "west").replace("4.1.8", "3.11.17"));
        assertThat(compare().findings())
                .filteredOn(finding -> finding.get("level").asText().equals("error"))
                .extracting(finding -> finding.get("rule").asText())
                .contains("k8ssandra.server-upgrade-path");

        write("new/orders.yaml", Samples.cassandra("orders", "DC_1"));
        assertThat(compare().exitCode()).as("the sound datacenter goes").isEqualTo(1);
    }

    @Test
    void aRefusalSaysThatFilesHaveNoStatus() {
        write("old/orders.yaml", Samples.cassandra("orders", "east", "west"));
        write("new/orders.yaml", Samples.cassandra("orders", "east"));

        assertThat(compare().err()).contains("files have no status", "will look at the status");
    }

    @Test
    void theConfigMapConfirmsAManifestOnlyOnceItIsMerged() {
        write("old/store.yaml", tenant(4, "pool-1"));
        write("new/store.yaml", tenant(4));
        String confirmation = tokens(compare().tokens());

        write("new/confirm.yaml", confirmation);
        Cli.Run early = compare();
        write("old/confirm.yaml", confirmation);

        assertThat(early.exitCode()).isEqualTo(1);
        assertThat(early.out()).contains("merge it first");
        assertThat(compare().exitCode()).isZero();
    }

    @Test
    void theConfigMapThatItPrintsConfirmsADelete() {
        write("old/store.yaml", tenant(4) + "---\n" + Samples.cassandra("orders", "east"));
        write("new/store.yaml", tenant(4));
        String advice = compare().json().at("/objects/1/confirmation").asText();

        write("new/confirm.yaml", advice.substring(advice.indexOf("{apiVersion")));

        assertThat(compare().exitCode()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github"})
    void aRunnersCommandStaysText(String format) {
        write("old/store.yaml", tenant(4));
        write("new/##[error]a.yaml", tenant(4).replace("pool-0", "'##[error]b ##vso[task.complete]'"));
        write("new/##[error]c.yaml", "kind: Milvus\napiVersion: \"");

        Cli.Run run = Cli.run("check", "-o", format, "--old", folder.resolve("old"), folder.resolve("new"));

        assertThat(run.out() + run.err()).contains("error]b", "error]c").doesNotContain("##[", "##vso[");
        if (format.equals("json")) {
            assertThat(run.json().toString()).contains("##[error]b");
        }
    }

    @Test
    void aSarifResultFromStandardInputHasALocation() {
        assertThat(Cli.runOn(tenant(3), "check", "-o=sarif", "-")
                        .json()
                        .at("/runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo("stdin");
    }

    private Cli.Run compare() {
        return Cli.json("check", "--old", folder.resolve("old"), folder.resolve("new"));
    }

    private void write(String name, String text) {
        Samples.write(folder.resolve(name), text);
    }
}
