package dev.holdfast.check;

import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.etcd;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Text;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check --base} against a real repository. */
class CheckBaseTest {
    @TempDir
    Path folder;

    private Repository repository;
    private Path prod;

    @BeforeEach
    void commitTwoClusters() {
        repository = Repository.create(folder.resolve("repository"));
        prod = repository.root().resolve("prod");
        repository.write("prod/db/orders.yaml", cassandra("orders", "east", "west"));
        repository.write("prod/etcd [a]*.yaml", etcd("3.5.18"));
        repository.write("prod/.hidden/etcd.yaml", etcd("3.5.18"));
        repository.write("prod/chart/Chart.yaml", "name: chart\n");
        repository.write("prod/chart/templates/a.yaml", "kind: {{ .Values.kind }}\n");
        repository.write("prod-test/orders.yaml", cassandra("orders", "east"));
        repository.commit();
    }

    @Test
    void theRevisionIsReadAsTheWorkingTreeIs() throws IOException {
        Files.createSymbolicLink(prod.resolve("again.yaml"), Path.of("db/orders.yaml"));
        repository.write("common/search.yaml", Samples.milvus("v2.6.11"));
        Files.createSymbolicLink(prod.resolve("search.yaml"), Path.of("../common/search.yaml"));
        repository.commit();

        Cli.Run run = check("main", prod);

        assertThat(run.operations()).containsExactly("unchanged orders", "unchanged etcd", "unchanged search");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void anEditIsComparedWithTheRevision() {
        Path file = repository.write("prod/etcd [a]*.yaml", etcd("3.5.21"));

        assertThat(check("main", file).rules()).containsExactly("etcd.ephemeral-rollout");
    }

    @Test
    void aDeletedFileOrFolderIsADeletionShownAtItsOldLine() {
        repository.git("rm", "-r", "prod/db");

        for (String path : List.of("", "db", "db/orders.yaml")) {
            Cli.Run run = check("main", prod.resolve(path));
            assertThat(run.operations()).contains("delete orders");
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(run.findings().get(0).get("location"))
                    .isEqualTo(Manifests.tree(
                            "{file: '%s', line: 13, revision: main}".formatted(prod.resolve("db/orders.yaml"))));
        }
    }

    @Test
    void anObjectIsFollowedThroughARenameEvenIfOnlyTheNewPathIsGiven() {
        repository.git("mv", "prod", "live");
        Path renamed = repository.write("live/db/orders.yaml", cassandra("orders", "east"));

        for (Path path : List.of(renamed, repository.root().resolve("live"))) {
            assertThat(check("main", path).rules()).contains("k8ssandra.datacenter-removal");
        }
    }

    @Test
    void anObjectThatARenamedFolderHasLostIsADeletion() {
        repository.write("prod/Kustomization", "patches: [{path: patch.yaml}]\n");
        repository.write("prod/patch.yaml", cassandra("patched", "north"));
        repository.commit();
        repository.git("mv", "prod", "live");
        repository.git("rm", "-rf", "live/db");
        Path live = repository.root().resolve("live");

        assertThat(check("main", live).operations()).containsExactly("unchanged etcd", "delete orders");
        repository.git("rm", "-f", "live/etcd*");
        assertThat(check("main", live).operations()).containsExactly("delete orders", "delete etcd");
    }

    @Test
    void sarifMarksNoLineOfTheRevision() {
        repository.git("rm", "-r", "prod/db");

        assertThat(Cli.run("check", "-o=sarif", "--base", "main", prod)
                        .json()
                        .at("/runs/0/results/0/locations/0/physicalLocation")
                        .fieldNames())
                .toIterable()
                .containsExactly("artifactLocation");
    }

    @Test
    void aNamesakeInAnotherFolderIsNotTheOldSide() {
        repository.write("prod-test/orders.yaml", cassandra("orders", "east", "north"));
        Path fresh = repository.write("dev/orders.yaml", cassandra("orders", "south"));

        assertThat(check("main", fresh).operations()).containsExactly("create orders");
    }

    @Test
    void ofTwoNamesakesThatBothMovedNeitherIsGuessed() {
        repository.git("mv", "prod", "live");
        repository.git("mv", "prod-test", "live-test");

        Cli.Run run = check("main", repository.root().resolve("live-test"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("may have moved from", "prod/db/orders.yaml", "prod-test/orders.yaml");
        assertThat(Cli.json(
                                "check",
                                "--base",
                                "main",
                                repository.root().resolve("live-test"),
                                repository.root().resolve("prod-test"))
                        .operations())
                .containsExactly("unchanged orders");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mian", "", "--all", "main..main", "main:prod", "$(touch marker)", "main\nmain"})
    void aRefThatNamesNoCommitIsAnError(String ref) {
        Cli.Run run = Cli.run("check", "--base=" + ref, prod);

        assertThat(run.err()).contains("--base " + Text.quote(ref) + " names no commit");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aPathThatIsNowhereOrOutsideTheRepositoryIsAnError() {
        Path outside = Samples.write(folder.resolve("outside.yaml"), Samples.milvus("v2.6.11"));

        assertThat(check("main", prod.resolve("typo")).err())
                .contains("error: no such file or folder, nor in \"main\"");
        assertThat(Cli.run("check", "--base", "main", prod, outside).err())
                .contains("error: --base takes paths of one");
        assertThat(check("main", outside).exitCode()).isEqualTo(2);
    }

    private static Cli.Run check(String ref, Path path) {
        return Cli.json("check", "--base", ref, path);
    }
}
