package dev.holdfast.check;

import static dev.holdfast.check.Fixtures.NAMESPACE;
import static dev.holdfast.check.Fixtures.release;
import static dev.holdfast.check.Fixtures.tenant;
import static dev.holdfast.check.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Layouts in which an edit is easily missed, or blamed on the wrong file. */
@NeedsKubernetes
class CheckLayoutsIT {
    private static final String PATH = System.getenv("KUBEBUILDER_ASSETS") + ":" + System.getenv("PATH");
    private static final String RESHAPED = "minio.pool-immutable";
    private static final String PATCHES =
            "patches: [{target: {kind: Tenant}, patch: '- {op: replace, path: /spec/pools/0/servers, value: %d}'}]";

    @TempDir
    Path folder;

    private Repository repository;

    @BeforeEach
    void start() {
        repository = Repository.create(folder.resolve("repository"));
    }

    @Test
    void aNamespacesDeleteCountsADatabaseWhoseSourceIsUnchanged() {
        repository.write("namespace.yaml", NAMESPACE);
        repository.write("db/store.yaml", tenant(4));
        repository.write("db/kustomization.yaml", "namespace: shop\nresources: [store.yaml]\n");
        repository.commit();
        repository.git("rm", "namespace.yaml");

        assertThat(check("--base=main").rules()).containsExactly("namespace.delete-with-objects");
    }

    @Test
    void aNamespaceThatOneClusterNoLongerListsIsDeletedThere() {
        for (String cluster : List.of("dev", "prod")) {
            repository.write(cluster + "/namespace.yaml", NAMESPACE);
            repository.write(cluster + "/store.yaml", tenant(4));
            repository.write(cluster + "/kustomization.yaml", "resources: [namespace.yaml, store.yaml]\n");
        }
        repository.commit();
        repository.write("prod/kustomization.yaml", "resources: [store.yaml]\n");
        assertThat(check("--base=main").rules()).containsExactly("namespace.delete-with-objects");

        repository.git("rm", "prod/namespace.yaml");
        assertThat(check("--base=main").rules()).containsExactly("namespace.delete-with-objects");
    }

    @Test
    void whatFluxDoesNotPruneIsNotDeleted() {
        repository.write("flux.yaml", flux("path: ./db, prune: false"));
        repository.write("db/store.yaml", tenant(4));
        repository.commit();
        repository.git("rm", "db/store.yaml");

        Cli.Run kept = check("--base=main", "--strict");
        assertThat(kept.err()).contains("stays in the cluster");
        assertThat(kept.exitCode()).isZero();

        repository.write("flux.yaml", flux("path: ./db, prune: true"));
        repository.write("db/other.yaml", NAMESPACE);
        assertThat(check("--base=main").operations()).contains("delete store");
    }

    @ParameterizedTest
    @CsvSource({"annotations, prune, disabled", "labels, prune, Disabled", "annotations, reconcile, disabled"})
    void norIsAnObjectThatIsMarkedToStay(String place, String mark, String value) {
        ObjectNode marked = (ObjectNode) Manifests.tree(tenant(4));
        marked.withObject("/metadata/" + place).put("kustomize.toolkit.fluxcd.io/" + mark, value);
        repository.write("flux.yaml", flux("path: ./db, prune: true"));
        repository.write("db/namespace.yaml", NAMESPACE);
        repository.write("db/store.yaml", marked.toPrettyString());
        repository.commit();
        repository.git("rm", "db/store.yaml");

        Cli.Run kept = check("--base=main", "--strict");
        assertThat(kept.err()).contains("stays in the cluster");
        assertThat(kept.exitCode()).isZero();
    }

    @Test
    void fluxsOwnRootIsFollowedAndAnotherRepositorysIsNamed() {
        repository.write("db/store.yaml", tenant(4));
        repository.write("flux.yaml", flux("path: ./, " + PATCHES.formatted(4)));
        repository.commit();
        repository.write("flux.yaml", flux("path: ./, " + PATCHES.formatted(6)));
        assertThat(check("--base=main").rules()).containsExactly(RESHAPED);

        repository.write("flux.yaml", flux("path: ./elsewhere, " + PATCHES.formatted(6)));
        assertThat(check().err()).contains("flux.yaml:1: warning:", "patches a guarded object");
    }

    @Test
    void anExportsSubfolderFindsItsRoot() {
        Samples.write(folder.resolve("export/clusters/flux.yaml"), flux("path: ./db"));
        Samples.write(folder.resolve("export/db/store.yaml"), tenant(4));
        repository.write("clusters/flux.yaml", flux("path: ./db"));
        repository.write("db/store.yaml", tenant(6));

        assertThat(run("--old=" + folder.resolve("export/clusters"), inside("clusters"))
                        .rules())
                .containsExactly(RESHAPED);
    }

    @Test
    void valuesThatNoReleaseNamesAreRenderedAndOtherToolsThatGiveSomeAreNamed() {
        Fixtures.chart(repository.root().resolve("charts/store"), "1.0.0");
        repository.write("app.yaml", argo("Application", "source: {path: charts/store}"));
        repository.write("charts/store/values-dev.yaml", values(4));
        repository.write("charts/store/envs/prod.yaml", values(4));
        repository.commit();
        repository.write("charts/store/values-dev.yaml", values(6));
        repository.write("charts/store/envs/prod.yaml", values(8));
        assertThat(check("--base=main").rules()).containsExactly(RESHAPED, RESHAPED);

        repository.write("main.tf", "resource \"helm_release\" \"a\" {\n  chart = \"./charts/store\"\n}\n");
        repository.write("helmfile.yaml", "releases: [{name: a, chart: ./charts/store}]\n");
        repository.write("charts/store/fleet.yaml", "helm: {values: {a: 1}}\n");
        repository.write(
                "set.yaml", argo("ApplicationSet", "template: {spec: {source: {path: charts/store, helm: {}}}}"));
        repository.write("unrelated.tf", "resource \"helm_release\" \"b\" {\n  chart = \"./charts/storefront\"\n}\n");
        assertThat(check().err().lines().filter(line -> line.contains("may hold a guarded object")))
                .map(line -> line.replaceFirst(":.*", "").replaceFirst(".*/", ""))
                .containsExactlyInAnyOrder("main.tf", "helmfile.yaml", "fleet.yaml", "set.yaml");
    }

    @Test
    void aDependencyThatAReleaseSwitchesOnOrThatIsPackagedInAnotherVersionIsAskedFor() {
        repository.write(
                "wrap/Chart.yaml",
                "{apiVersion: v2, name: wrap, version: 1.0.0,"
                        + " dependencies: [{name: tenant, version: 2.0.0, repository: 'oci://registry.example', condition: tenant.enabled}]}");
        repository.write("wrap/values.yaml", "tenant: {enabled: false}\n");
        assertThat(check("--strict").exitCode()).isZero();

        repository.write(
                "app.yaml",
                argo("Application", "source: {path: wrap, helm: {valuesObject: {tenant: {enabled: true}}}}"));
        assertThat(check().err()).contains("give --chart tenant=PATH");

        repository.write("wrap/charts/tenant-1.0.0.tgz", "");
        assertThat(check().err()).contains("give --chart tenant=PATH");
    }

    @Test
    void linksToFoldersOfTheRepositoryAreFollowed() throws IOException {
        repository.write("shared/store.yaml", tenant(4));
        repository.write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}");
        for (String name : List.of("cluster/db", "chart/templates/db")) {
            Path link = repository.root().resolve(name);
            Files.createDirectories(link.getParent());
            Files.createSymbolicLink(link, repository.root().resolve("shared"));
        }
        Files.createSymbolicLink(repository.root().resolve("shared/loop"), Path.of(".."));

        assertThat(run(inside("cluster")).operations()).containsExactly("create store");
        assertThat(run(inside("chart")).operations()).containsExactly("create store");
    }

    @Test
    void aConfigMapThatItsKustomizationLeavesOutConfirmsNothing() {
        repository.write("namespace.yaml", NAMESPACE);
        repository.write("store.yaml", tenant(4));
        repository.write("kustomization.yaml", "resources: [namespace.yaml, store.yaml]\n");
        repository.commit();
        repository.git("rm", "store.yaml");
        repository.write("kustomization.yaml", "resources: [namespace.yaml]\n");
        repository.write("confirm.yaml", Fixtures.tokens(check("--base=main").tokens()));

        Cli.Run unlisted = check("--base=main");
        assertThat(unlisted.out()).contains("add it to its kustomization's resources");
        assertThat(unlisted.exitCode()).isOne();

        repository.write("kustomization.yaml", "resources: [namespace.yaml, confirm.yaml]\n");
        assertThat(check("--base=main").exitCode()).isZero();
    }

    @Test
    void aToolsComplaintShowsNoSecretAndNoTemporaryFolder() {
        repository.write("a/store.yaml", tenant(4));
        repository.write(
                "a/kustomization.yaml",
                "resources: [store.yaml]\nsecretGenerator: [{name: env, literals: [password=hunter2, user]}]\n");
        repository.write(
                "values.yaml",
                "{apiVersion: v1, kind: Secret, metadata: {name: values, namespace: b},"
                        + " stringData: {values.yaml: 'password: *hunter2'}}");
        repository.write("b.yaml", release("b", "valuesFrom: [{kind: Secret, name: values}]"));

        Cli.Run run = check("--chart=tenant=" + Fixtures.chart(folder.resolve("tenant"), "1.0.0"));

        assertThat(run.err()).contains("literal source", "unknown anchor");
        assertThat(run.out() + run.err()).doesNotContain("hunter2", "accumulating");
    }

    @Test
    void onlyABrokenFileThatNamesAGuardedKindLeavesNoAnswer() {
        repository.write("store.yaml", tenant(4));
        repository.write("a.yaml", NAMESPACE);
        repository.write("b.yaml", NAMESPACE);
        repository.write("capsule.yaml", "apiVersion: capsule.clastix.io/v1beta2\nkind: Tenant\nspec: [\n");
        repository.write("unused/kustomization.yaml", "kind: Component\n" + PATCHES.formatted(4));
        repository.write("kustomization.yaml", "namespace: shop\nresources: [a.yaml, b.yaml, store.yaml]\n");
        Cli.Run unrelated = check("--strict");
        assertThat(unrelated.operations()).contains("create store");
        assertThat(unrelated.exitCode()).as(unrelated.err()).isZero();

        repository.write("kustomization.yaml", "resources: [store.yaml\n" + PATCHES.formatted(6));
        assertThat(check().exitCode()).isEqualTo(2);
    }

    @Test
    void aSignalEndsTheToolsAndLeavesNoFolder() throws IOException, InterruptedException {
        repository.write("store.yaml", release("store", ""));
        Samples.write(folder.resolve("bin/helm"), "#!/bin/sh\nexec /bin/sleep 600\n")
                .toFile()
                .setExecutable(true);
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Process check = Commands.start(
                CheckProcess.command("--chart=tenant=" + Fixtures.chart(folder.resolve("tenant"), "1.0.0"), inside("")),
                Map.of("PATH", folder.resolve("bin").toString(), "JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary),
                folder.resolve("log"));
        List<ProcessHandle> tools = await().atMost(Duration.ofMinutes(1))
                .until(() -> check.descendants().toList(), all -> !all.isEmpty());

        check.destroy();
        check.waitFor();

        await().atMost(Duration.ofMinutes(1)).until(() -> tools.stream().noneMatch(ProcessHandle::isAlive));
        assertThat(temporary).isEmptyDirectory();
    }

    private static String flux(String spec) {
        return "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: db},"
                + " spec: {sourceRef: {kind: GitRepository, name: flux-system}, " + spec + "}}\n";
    }

    private static String argo(String kind, String spec) {
        return "{apiVersion: argoproj.io/v1alpha1, kind: %s, metadata: {name: store}, spec: {%s}}\n"
                .formatted(kind, spec);
    }

    private String inside(String name) {
        return repository.root().resolve(name).toString();
    }

    private Cli.Run check(String... flags) {
        return run(Stream.concat(Stream.of(flags), Stream.of(inside(""))).toArray(String[]::new));
    }

    private Cli.Run run(String... arguments) {
        return new CheckProcess(PATH, folder).run(arguments);
    }
}
