package dev.holdfast.check;

import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.etcd;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code check} reads, what it passes over, and what it will not take for a pass. */
class CheckInputTest {
    @TempDir
    Path folder;

    @Test
    void aFolderIsReadToAnyDepthWithoutTheFilesThatAreNoManifests() throws IOException {
        write("a/b/etcd.YML", etcd("3.5.21"));
        write("README.md", "kind: [");
        write("capsule.yaml", "{apiVersion: capsule.clastix.io/v1beta2, kind: Tenant}");
        write("values.yaml", "replicas: 3\n");
        write("playbook.yaml", "- hosts: all\n");
        write("tsconfig.json", "{\"a\": 1, /* comment */ \"b\" 2");
        write(".git/etcd.yaml", etcd("3.5.21"));
        write("chart/Chart.yaml", "apiVersion: v2\nname: etcd\n");
        write("chart/templates/a.yaml", "kind: {{ .Values.kind }}\n");
        Files.createSymbolicLink(folder.resolve("link.yaml"), Path.of("a/b/etcd.YML"));
        Files.createSymbolicLink(folder.resolve("loop"), folder);

        Cli.Run run = Cli.json("check", folder, folder.resolve("a"));

        assertThat(run.operations()).containsExactly("create etcd");
        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aListGivesItsItemsWithTheirOwnLines() {
        String list = "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Service}\n-\n"
                + etcd("3.5.21").indent(2);

        Cli.Run run = Cli.runOn(list, "check", "-");

        assertThat(run.out()).contains("<stdin>:40: warning: spec.template.spec.volumes[0]", "skipped 1 ");
    }

    @Test
    void theItemsOfATypedListNeedNotRepeatItsType() {
        Path list = write(
                "a.json",
                "{\"apiVersion\": \"v1\", \"kind\": \"NamespaceList\", \"items\": [{\"metadata\": {\"name\": \"shop\"}}]}");

        assertThat(Cli.json("check", list).operations()).containsExactly("create shop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            kind: Milvus;apiVersion: "hunter2                                       | a.yaml:2: error: a quote is never
            kind: Milvus;apiversion: milvus.io/v1beta1                              | needs apiVersion and kind
            Kind: Milvus;apiVersion: milvus.io/v1beta1                              | needs apiVersion and kind
            kind: Milvus;apiVersion: milvus.io/v1beta1                              | metadata.name is missing
            kind: Milvus;apiVersion: milvus.io/v1beta1;metadata: {name: no}         | a.yaml:3: error: Milvus: metadata.name must be text
            kind: Milvus;apiVersion: milvus.io/v1beta1;metadata: {name: a};spec: [] | spec must be a map
            kind: StatefulSet;metadata: {name: a};spec: {a: /bitnami/etcd}          | needs apiVersion and kind
            kind: TENANT;apiVersion: minio.min.io/v2;metadata: {name: a}            | did you mean apiVersion: minio.min.io/v2, kind: Tenant?
            kind: StatefulSet;apiVersion: v1;metadata: {name: a};spec: {a: /bitnami/etcd} | did you mean apiVersion: apps/v1
            kind: Milvus;apiVersion: milvus.io/v1beta1;metadata: {name: My DB}      | metadata.name is no valid name
            kind: StatefulSet;apiVersion: apps/v1;metadata: {name: a};spec: {replicas: "3", a: /bitnami/etcd} | spec.replicas must be a whole number
            """)
    void aBrokenManifestInAFolderIsAnError(String lines, String complaint) {
        write("a.yaml", lines.replace(';', '\n'));
        write("b.yaml", etcd("3.5.21"));

        assertNoAnswer(Cli.run("check", folder), complaint);
    }

    @Test
    void aBrokenFileDoesNotMakeItsObjectsLookDeleted() {
        Path old = write("old.yaml", cassandra("orders", "east"));

        Cli.Run run = Cli.json("check", "--old", old, write("new.yaml", cassandra("orders", "east") + "\t" + "a: b"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.operations()).isEmpty();
    }

    @Test
    void theSameObjectTwiceIsAWarningInAFolderAndAnErrorInAFile() {
        write("a.yaml", etcd("3.5.18"));
        write("b.yaml", "\n" + etcd("3.5.21"));

        assertThat(Cli.run("check", folder).err())
                .contains("b.yaml:2: warning: StatefulSet \"default/etcd\" is already given at "
                        + folder.resolve("a.yaml:1"));
        assertNoAnswer(
                Cli.runOn(etcd("3.5.18") + "---\n" + etcd("3.5.21"), "check", "-"), "is already given at <stdin>:1");
    }

    @Test
    void anotherVersionOfAGuardedKindIsAWarningInAFolderAndAnErrorIfNamed() {
        Path file = write("a.yaml", "{kind: Tenant, apiVersion: minio.min.io/v1, metadata: {name: a}}");

        assertThat(Cli.run("check", folder).err()).contains("warning: cannot judge Tenant");
        assertNoAnswer(Cli.run("check", file), "error: cannot judge Tenant");
    }

    @Test
    void anInputThatIsNotThereIsNoPass() {
        assertNoAnswer(Cli.run("check", folder), "found no manifests");
        Path manifest = write("etcd.yaml", etcd("3.5.21"));

        assertNoAnswer(Cli.run("check", manifest, folder.resolve("typo")), "typo: error: no such file");
        assertNoAnswer(Cli.run("check", "--old", folder.resolve("typo"), manifest), "no such file");
        assertNoAnswer(Cli.run("check", write("values.yaml", "a: 1")), "no Kubernetes object");
        assertNoAnswer(Cli.runOn("---\n", "check", "-"), "found no manifests in standard input");
        assertNoAnswer(Cli.runOn("", "check", "--old", manifest, "-"), "found no manifests in standard input");
        assertNoAnswer(Cli.runOn("", "check", "--old", "-", manifest), "found no manifests in standard input");
        assertNoAnswer(Cli.run("check", "--policy", folder.resolve("typo"), manifest), "cannot read the policy");
        assertNoAnswer(Cli.run("check", "--live", "--kubeconfig", folder.resolve("typo"), manifest), "does not exist");
    }

    @Test
    void aSideThatIsAnEmptyFileIsAWarning() {
        Path manifest = write("a.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
        Path empty = write("empty.yaml", "");

        assertThat(Cli.run("check", "--old", empty, manifest).err()).contains("every object counts as new");
        assertThat(Cli.run("check", "--old", manifest, empty).err()).contains("every old object counts as deleted");
        assertThat(Cli.run("check", "--strict", "--old", manifest, empty).exitCode())
                .isEqualTo(1);
    }

    @Test
    void whatIsReadOtherwiseThanItsAuthorMayThinkIsAWarning() {
        write("etcd.yaml", etcd("3.5.21") + "  replicas: 1\n");

        assertThat(Cli.run("check", folder).err()).contains("etcd.yaml:37: warning: spec.replicas is written twice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kustomization.yaml", "kustomization.yml", "Kustomization"})
    void aKustomizationThatOnlyListsFilesNeedsNoTool(String name) {
        write("base/etcd.yaml", etcd("3.5.21"));
        write("base/" + name, "resources: [etcd.yaml]\n");
        write("prod/" + name, "kind: Kustomization\nresources: [../base]\npatches: []\n");

        Cli.Run run = Cli.json("check", folder.resolve("prod"));

        assertThat(run.operations()).containsExactly("create etcd");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void anIdenticalRepeatCountsOnceAndAChartsValuesAreNoManifest() {
        write("a.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
        write("b.yaml", "{kind: Namespace, apiVersion: v1, metadata: {name: shop}}");
        write("values.yaml", "kind: StatefulSet\nreplicas: 3\n");

        Cli.Run run = Cli.json("check", folder);

        assertThat(run.operations()).containsExactly("create shop");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void aKeyTwiceInAnItemOfAListIsAWarningForThatItem() {
        String list = "apiVersion: v1\nkind: List\nitems:\n-\n" + (etcd("3.5.21") + "  replicas: 1\n").indent(2) + "-\n"
                + cassandra("orders", "east").indent(2);

        assertThat(Cli.runOn(list, "check", "-").err())
                .contains("<stdin>:41: warning: spec.replicas is written twice")
                .containsOnlyOnce("written twice");
    }

    @Test
    void badUsageIsNamed() {
        assertNoAnswer(Cli.run("check"), "PATH");
        assertNoAnswer(Cli.run("check", ""), "path is empty");
        assertNoAnswer(Cli.run("check", "-n", "", "a"), "not the name of a namespace");
        assertNoAnswer(Cli.run("check", "--chart", "tenant", "a"), "NAME=PATH");
        assertNoAnswer(Cli.run("check", "--chart", "tenant=typo", "a"), "nothing at");
        assertNoAnswer(Cli.run("check", "-o", "xml", "a"), "--output");
        assertNoAnswer(Cli.run("check", "--base", "main", "--old", "a", "b"), "only one of");
        assertNoAnswer(Cli.run("check", "--base", "main", "-"), "no history");
        assertNoAnswer(Cli.run("check", "--old", "-", "-"), "only one of the two sides");
        assertNoAnswer(Cli.run("check", "--kubeconfig", "a", "b"), "needs --live");
    }

    private static void assertNoAnswer(Cli.Run run, String complaint) {
        assertThat(run.err()).contains(complaint).doesNotContain("hunter2", "Exception");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    private Path write(String name, String text) {
        return Samples.write(folder.resolve(name), text);
    }
}
