package dev.holdfast.check;

import static dev.holdfast.check.Fixtures.release;
import static dev.holdfast.check.Fixtures.tenant;
import static dev.holdfast.check.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} with the real git, helm and kustomize. */
@NeedsKubernetes
class CheckRenderingIT {
    private static final String TOOLS = System.getenv("KUBEBUILDER_ASSETS");

    @TempDir
    Path folder;

    private Repository repository;
    private String chart;
    private String path = TOOLS + ":" + System.getenv("PATH");

    @BeforeEach
    void start() {
        repository = Repository.create(folder.resolve("repository"));
        chart = "--chart=tenant=" + Fixtures.chart(folder.resolve("tenant"), "1.0.0");
    }

    @Test
    void eachFormIsJudgedAtTheLineThatWasEdited() {
        writeEveryForm(4);
        repository.commit();
        writeEveryForm(6);

        Cli.Run run = check("--base", "main", chart);

        assertThat(run.err()).doesNotContain("warning:", "error:");
        assertThat(places(run))
                .containsExactlyInAnyOrder(
                        "prod/store overlays/prod/servers.yaml:3",
                        "staging/store overlays/staging/kustomization.yaml:11",
                        "inflated/inflated inflated/kustomization.yaml:10",
                        "default/tenant local/values-prod.yaml:3",
                        "default/wrapper wrapper/values.yaml:4",
                        "target/named flux/inline.yaml:11",
                        "from/from flux/from/values.yaml:3",
                        "post/post flux/post.yaml:11",
                        "varied/store apps/store.yaml:8",
                        "argo/object argo/object.yaml:12",
                        "argo-files/files argo/values/store.yaml:3",
                        "argo-set/set argo/set.yaml:10");
        assertThat(run.rules()).containsOnly("minio.pool-immutable");
        assertThat(run.operations()).allMatch(operation -> operation.startsWith("update"));
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(repository.git("status", "--porcelain", "--ignored")).doesNotContain("??");
    }

    @Test
    void onlyWhatChangedIsRenderedAndANewOverlayIsNew() {
        writeEveryForm(4);
        repository.commit();
        repository.write("overlays/dev/kustomization.yaml", "namespace: dev\nresources: [../../base]\n");

        assertThat(check("--base", "main", chart).operations()).containsExactly("create store");
        assertThat(run(
                                "--base",
                                "main",
                                repository.root().resolve("overlays/dev").toString())
                        .operations())
                .containsExactly("create store");

        repository.git("mv", "overlays/prod", "overlays/live");
        repository.write("overlays/live/servers.yaml", "- {op: replace, path: /spec/pools/0/servers, value: 6}\n");
        assertThat(run(
                                "--base",
                                "main",
                                repository.root().resolve("overlays/live").toString())
                        .rules())
                .containsExactly("minio.pool-immutable");
    }

    @Test
    void aReleaseIsConfirmedByTheConfigMapThatIsPrintedAndAChartsChanceIsNoChange() {
        repository.write(
                "store.yaml", release("store", "values: {pools: [{name: a, servers: 4}, {name: b, servers: 4}]}"));
        repository.write("other.yaml", release("other", "values: {unused: 1}"));
        repository.commit();
        repository.write("store.yaml", release("store", "values: {pools: [{name: a, servers: 4}]}"));
        repository.write("other.yaml", release("other", "values: {unused: 2}"));
        Cli.Run refused = check("--base", "main", chart);
        String advice = refused.json()
                .at("/objects/1/confirmation")
                .asText()
                .lines()
                .findFirst()
                .orElseThrow();

        repository.write("confirm.yaml", advice.substring(advice.indexOf("{apiVersion")));

        assertThat(refused.operations()).containsExactly("unchanged other", "update store");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(check("--base", "main", chart).exitCode()).isZero();
    }

    @Test
    void anotherProgramsFaultsDoNotStopABuild() {
        String web = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}\n";
        repository.write("store.yaml", tenant(3));
        repository.write("web.yaml", web);
        repository.write("again.yaml", web);
        repository.write("broken.yaml", "kind: \"Service");
        repository.write(
                "kustomization.yaml", "namespace: prod\nresources: [store.yaml, web.yaml, again.yaml, broken.yaml]\n");

        Cli.Run run = check();

        assertThat(places(run)).containsExactly("prod/store store.yaml:7");
        assertThat(run.err())
                .contains("note: the kustomization is built without")
                .doesNotContain("holdfast-");
    }

    @Test
    void nothingIsDownloadedWithoutFetchAndNoPluginRuns() throws IOException {
        Path served = Files.createDirectory(folder.resolve("served"));
        List<String> requests = Collections.synchronizedList(new ArrayList<>());
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().getPath());
            byte[] body = Files.readAllBytes(
                    served.resolve(exchange.getRequestURI().getPath().substring(1)));
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        try {
            String url = "http://127.0.0.1:" + server.getAddress().getPort();
            helm("package", folder.resolve("tenant").toString(), "--destination", served.toString());
            helm("repo", "index", served.toString());
            Samples.write(served.resolve("tenant.yaml"), tenant(4));
            Samples.write(served.resolve("schema.json"), "{}");
            repository.write("remote/kustomization.yaml", "Resources: ['%s/tenant.yaml']\n".formatted(url));
            repository.write(
                    "release.yaml",
                    release("store", "")
                            + "---\n{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: minio}, spec: {url: '%s'}}\n"
                                    .formatted(url));
            Fixtures.chart(repository.root().resolve("local"), "1.0.0");
            repository.write("local/values.schema.json", "{\"$ref\": \"%s/schema.json\"}".formatted(url));
            Path marker = folder.resolve("ran");
            repository
                    .write("plugin/run.sh", "#!/bin/sh\ntouch " + marker + "\n")
                    .toFile()
                    .setExecutable(true);
            repository.write("plugin/store.yaml", tenant(4));
            repository.write(
                    "plugin/exec.yaml",
                    "{apiVersion: a/v1, kind: A, metadata: {name: a, annotations: {config.kubernetes.io/function: 'exec: {path: ./run.sh}'}}}");
            repository.write(
                    "plugin/patch.yaml",
                    "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: '%s/tenant.yaml'}"
                            .formatted(url));
            repository.write(
                    "plugin/kustomization.yaml", "resources: [store.yaml]\ntransformers: [exec.yaml, patch.yaml]\n");

            Cli.Run offline = check();
            assertThat(requests).isEmpty();
            assertThat(offline.operations()).hasSize(2);
            assertThat(offline.err().lines())
                    .hasSize(3)
                    .allMatch(line -> line.contains("warning")
                            && (line.contains("--fetch") || line.contains("plugins are not run")));

            assertThat(check("--fetch").operations()).hasSize(4);
            assertThat(requests).containsExactlyInAnyOrder("/tenant.yaml", "/index.yaml", "/tenant-1.0.0.tgz");
            assertThat(marker).doesNotExist();
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aFileOutsideTheRepositoryIsNotIncluded() throws IOException {
        Path outside = Samples.write(folder.resolve("tenant.yaml"), tenant(4));
        repository.write("kustomization.yaml", "namespace: a\nresources: [../tenant.yaml, link.txt, own.yaml]\n");
        repository.write("own.yaml", tenant(4).replace("store", "own"));
        Files.createSymbolicLink(repository.root().resolve("link.txt"), outside);

        Cli.Run run = check();

        assertThat(run.operations()).containsExactly("create own");
        assertThat(run.err()).contains("warning", "\"../tenant.yaml\" (not in the repository)");
    }

    @Test
    void eachReleaseGetsItsVersionOfAChartAndAnUpgradeWithoutItIsAWarning() {
        repository.write("store.yaml", release("store", ""));
        repository.commit();
        repository.write("store.yaml", release("store", "").replace("1.0.0", "2.0.0"));
        assertThat(check("--base", "main", chart).err()).contains("warning", "the change of version is not checked");

        Path second = Fixtures.chart(folder.resolve("second"), "2.0.0");
        Samples.write(second.resolve("values.yaml"), values(6));
        Path packages = folder.resolve("packages");
        helm("package", second.toString(), folder.resolve("tenant").toString(), "--destination", packages.toString());
        assertThat(places(check("--base", "main", "--chart=tenant=" + packages)))
                .containsExactly("store/store store.yaml:1");
    }

    @Test
    void aToolThatHangsOrIsMissingIsNamed() throws IOException {
        repository.write("store.yaml", release("store", ""));
        repository.write("overlay/kustomization.yaml", "namespace: a\nresources: [store.yaml]\n");
        repository.write("overlay/store.yaml", tenant(4));
        Path bin = folder.resolve("bin");
        Samples.write(bin.resolve("helm"), "#!/bin/sh\nexec /bin/sleep 600\n")
                .toFile()
                .setExecutable(true);
        Files.createSymbolicLink(bin.resolve("kubectl"), Path.of(TOOLS, "kubectl"));
        path = bin.toString();

        Cli.Run run = check(chart, "--render-timeout=5", "--strict");
        assertThat(run.err())
                .contains(
                        "store.yaml:1: warning: HelmRelease \"store/store\" is not checked: helm was stopped after 5 s");
        assertThat(run.operations()).as("built by kubectl").containsExactly("create store");
        assertThat(run.exitCode()).isEqualTo(1);

        Files.delete(bin.resolve("helm"));
        Files.delete(bin.resolve("kubectl"));
        assertThat(check(chart).err()).contains("helm could not be started", "kustomize could not be started");
    }

    private void writeEveryForm(int servers) {
        repository.write("base/kustomization.yaml", "resources: [store.yaml]\n");
        repository.write("base/store.yaml", tenant(8));
        repository.write(
                "overlays/prod/kustomization.yaml",
                "namespace: prod\nresources: [../../base]\npatches: [{path: servers.yaml, target: {kind: Tenant}}]\n");
        repository.write(
                "overlays/prod/servers.yaml",
                "- op: replace\n  path: /spec/pools/0/servers\n  value: " + servers + "\n");
        repository.write("overlays/staging/kustomization.yaml", """
                namespace: staging
                resources: [../../base]
                patches:
                  - target: {kind: Tenant}
                    patch: |
                      - op: add
                        path: /spec/serviceAccountName
                        value: store
                      - op: replace
                        path: /spec/pools/0/servers
                        value: %d
                """.formatted(servers));
        repository.write("inflated/kustomization.yaml", """
                namespace: inflated
                helmCharts:
                  - name: other
                  - name: tenant
                    version: 1.0.0
                    releaseName: inflated
                    valuesInline:
                """ + values(servers).indent(6));

        Fixtures.chart(repository.root().resolve("local"), "0.1.0");
        repository.write("local/values-prod.yaml", values(servers));
        repository.write("wrapper/Chart.yaml", """
                {apiVersion: v2, name: wrapper, version: 1.0.0, dependencies: [
                  {name: tenant, alias: store, version: 1.0.0, repository: 'https://a.example'},
                  {name: redis, version: 1.0.0, repository: 'https://a.example'}]}
                """);
        repository.write("wrapper/values.yaml", "store:\n" + values(servers).indent(2));

        repository.write(
                "flux/inline.yaml",
                release(
                        "inline",
                        "targetNamespace: target\nreleaseName: named\nvalues:\n"
                                + values(servers).indent(2)));
        repository.write("flux/from/release.yaml", release("from", "valuesFrom: [{kind: ConfigMap, name: values}]"));
        repository.write("flux/from/values.yaml", values(servers));
        repository.write("flux/from/kustomization.yaml", """
                resources: [release.yaml]
                configMapGenerator: [{name: values, namespace: from, files: [values.yaml], options: {disableNameSuffixHash: true}}]
                """);
        repository.write("flux/post.yaml", release("post", """
                postRenderers:
                  - kustomize:
                      patches:
                        - target: {kind: Tenant}
                          patch: |
                            - {op: replace, path: /spec/pools/0/servers, value: %d}
                """.formatted(servers)));
        repository.write("apps/store.yaml", tenant("${SERVERS}"));
        repository.write(
                "cluster/settings.yaml",
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {SERVERS: '%d'}}"
                        .formatted(servers));
        repository.write("cluster/apps.yaml", """
                apiVersion: kustomize.toolkit.fluxcd.io/v1
                kind: Kustomization
                metadata: {name: apps}
                spec:
                  sourceRef: {kind: GitRepository, name: own}
                  path: ./apps
                  targetNamespace: varied
                  postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}
                """);

        String application = """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: %s}
                spec:
                  destination: {namespace: %s}
                  sources:
                    - chart: tenant
                      helm:
                """;
        repository.write(
                "argo/object.yaml",
                application.formatted("object", "argo")
                        + ("valuesObject:\n" + values(servers).indent(2)).indent(8));
        repository.write(
                "argo/files.yaml",
                application.formatted("files", "argo-files")
                        + "        valueFiles: [$own/argo/values/store.yaml]\n    - ref: own\n");
        repository.write("argo/values/store.yaml", values(servers));
        repository.write(
                "argo/set.yaml",
                application.formatted("set", "argo-set")
                        + "values: 'pools: [{name: pool-0, servers: 8}]'\nparameters: [{name: 'pools[0].servers', value: '%d'}]"
                                .formatted(servers)
                                .indent(8));
    }

    private List<String> places(Cli.Run run) {
        return run.json()
                .get("objects")
                .valueStream()
                .flatMap(object -> object.get("findings")
                        .valueStream()
                        .map(finding -> "%s/%s %s:%s"
                                .formatted(
                                        object.get("namespace").asText(),
                                        object.get("name").asText(),
                                        repository
                                                .root()
                                                .relativize(Path.of(finding.at("/location/file")
                                                        .asText())),
                                        finding.at("/location/line"))))
                .toList();
    }

    private Cli.Run check(String... flags) {
        return run(Stream.concat(Stream.of(flags), Stream.of(repository.root().toString()))
                .toArray(String[]::new));
    }

    private Cli.Run run(String... arguments) {
        return new CheckProcess(path, folder).run(arguments);
    }

    private static void helm(String... arguments) {
        Commands.run(
                        Stream.concat(Stream.of(TOOLS + "/helm"), Stream.of(arguments))
                                .toList(),
                        Map.of(),
                        "")
                .orFail();
    }
}
