package dev.holdfast.audit;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What {@code audit} says of a database's loss, and its reports, under the CronJob's account. No Flux controller runs:
 * the tests write the states that one leaves.
 */
@NeedsKubernetes
class OnCallIT {
    private static final String HOME = "holdfast-system";
    private static final String KUSTOMIZE = "kustomize.toolkit.fluxcd.io";
    private static final String QUEUED = "delete.queued";
    private static final String REFUSED =
            " delete failed: admission webhook \"deletes.validate.holdfast.dev\" denied the request: no;";
    private static final Map<String, String> FLUX_KINDS =
            Map.of("Kustomization", KUSTOMIZE + "/v1", "HelmRelease", "helm.toolkit.fluxcd.io/v2");

    private static ControlPlane plane;
    private static Path account;
    private static int namespaces;

    private final String namespace = "team-" + ++namespaces;

    @BeforeAll
    static void installTheReports() {
        plane = ControlPlane.start();
        // The namespace's Pod Security level would warn of the CronJob.
        plane.kubectl(
                        "apply",
                        "--warnings-as-errors",
                        "-f=k8s/namespace.yaml",
                        "-f=k8s/rbac.yaml",
                        "-f=k8s/components/reports/rbac-audit.yaml",
                        "-f=k8s/components/reports/reports.yaml")
                .orFail();
        install("flux-crds.yaml");
        account = plane.kubeconfigFor(HOME, "holdfast-reports");
    }

    @AfterAll
    static void stop() {
        plane.close();
    }

    @BeforeEach
    void makeANamespace() {
        plane.kubectl("create", "namespace", namespace).orFail();
    }

    @Test
    void theCronJobPublishesOneReportForEachGuardedObjectAndKeepsItTrue() {
        String longName = "t".repeat(250);
        create(tenant("store", "{}"));
        create(Samples.etcd("3.5.21"));
        create(Samples.etcd("3.5.21").replace("etcd", "web"));
        create(Samples.cassandra("orders", "east").replace("name: orders", "name: " + longName));
        Commands.Result withoutCrd = runCronJob();
        assertThat(withoutCrd.err()).contains("serves no PolicyReport", "kubectl apply -f https://");
        assertThat(withoutCrd.exitCode()).isEqualTo(2);
        install("report-crd.yaml");

        Commands.Result run = runCronJob();

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out() + run.err()).doesNotContain("unstable");
        assertThat(run.err()).doesNotContain("could not read", "cannot list");
        List<JsonNode> stored = items(kubectl("get", "policyreports", "-o=json"));
        assertThat(stored)
                .map(report -> report.at("/scope/name").asText())
                .containsExactlyInAnyOrder("store", "etcd", longName);
        assertThat(report("tenant-store").get("summary"))
                .isEqualTo(tree("{pass: 1, fail: 0, warn: 0, error: 0, skip: 0}"));
        assertThat(report("statefulset-etcd").findValuesAsText("rule")).containsExactly("etcd.ephemeral-storage");
        assertThat(report("statefulset-etcd").at("/summary/warn").asInt()).isOne();
        String printed = Cli.run("audit", "--kubeconfig", account, "-n", namespace, "-o", "policyreport")
                .out();
        assertThat(items(printed))
                .map(OnCallIT::content)
                .containsExactlyInAnyOrderElementsOf(
                        stored.stream().map(OnCallIT::content).toList());
        assertThat(Cli.run("audit", "--kubeconfig", account, "-n", namespace, "--publish", "--strict")
                        .exitCode())
                .isOne();

        assertThat(Cli.run("check", "examples/manifests/after", "-o", "policyreport")
                        .err())
                .contains("only audit prints one");

        kubectl("delete", "tenant/store");
        create(tenant("store", "{}").replace("configuration: {name: env}", ""));
        runCronJob();

        assertThat(report("tenant-store").get("summary"))
                .isEqualTo(tree("{pass: 0, fail: 1, warn: 0, error: 0, skip: 0}"));
        assertThat(report("tenant-store").at("/metadata/ownerReferences"))
                .isEqualTo(tree("[{apiVersion: minio.min.io/v2, kind: Tenant, name: store, uid: '%s'}]"
                        .formatted(kubectl("get", "tenant/store", "-o=jsonpath={.metadata.uid}"))));
        Cli.Run asWebhook =
                Cli.run("audit", "--kubeconfig", plane.kubeconfigFor(HOME, "holdfast"), "-n", namespace, "--publish");
        assertThat(asWebhook.err()).contains("3 reports not published", "HTTP 403");
        assertThat(asWebhook.exitCode()).isEqualTo(2);
    }

    @Test
    void volumesAreCountedOnceForEachDatabaseByItsTopmostObject() {
        create(tenant("store", "{}"));
        create(Samples.milvus("v2.5.4"));
        create(Samples.etcd("3.5.21").replaceFirst("name: etcd", "name: search-etcd"));
        create(Samples.etcd("3.5.21"));
        create(Samples.cassandra("orders", "west"));
        create(
                "{apiVersion: cassandra.datastax.com/v1beta1, kind: CassandraDatacenter, metadata: {name: west, labels: {k8ssandra.io/cluster-name: orders}}, spec: {}}");
        claim("0-store-a-0", "{v1.min.io/tenant: store}", "Delete");
        claim("1-store-a-0", "{v1.min.io/tenant: store}", "Retain");
        claim("data-search-etcd-0", "{app.kubernetes.io/instance: search-etcd}", "Delete");
        claim("export-search-minio-0", "{release: search-minio}", "Delete");
        claim("search-data", "{}", "Delete");
        claim("data-etcd-0", "{}", "Delete");
        claim("server-data-west-0", "{cassandra.datastax.com/datacenter: west}", "Delete");
        claim("uploads", "{}", "Delete");

        Cli.Run run = audit();

        assertThat(messages(run, "delete.volumes-not-retained"))
                .map(message -> message.replaceAll("metadata.name: would lose | with the claims.*", ""))
                .containsExactlyInAnyOrder(
                        "store 1 of its 2 volumes",
                        "search 3 of its 3 volumes",
                        "etcd 1 of its 1 volume",
                        "orders 1 of its 1 volume");
        runAdvice(run, "delete.volumes-not-retained");
        assertThat(audit().rules()).doesNotContain("delete.volumes-not-retained");
    }

    @Test
    void unretainedVolumesFailNoStrictAudit() {
        create(tenant("store", "{}"));
        claim("0-store-a-0", "{v1.min.io/tenant: store}", "Delete");

        Cli.Run run = Cli.run("audit", "--kubeconfig", account, "-n", namespace, "--strict");

        assertThat(run.out()).contains("note: metadata.name: would lose");
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aDeleteTokenIsLiveOnTheObjectOrInTheConfigMapUntilItIsSpentOrExpires() {
        create(Samples.etcd("3.5.21"));
        String token = deleteToken();
        kubectl(
                "create",
                "configmap",
                "holdfast-confirm",
                "--from-literal=tokens=" + token,
                "--from-literal=until=2999-01-01T00:00:00Z");
        assertThat(messages(audit(), LeftoverTokens.ID))
                .singleElement()
                .asString()
                .contains("delete is confirmed by " + token + " in the ConfigMap");

        kubectl("patch", "configmap/holdfast-confirm", "-p", "{\"data\": {\"until\": \"2001-01-01T00:00:00Z\"}}");
        assertThat(messages(audit(), LeftoverTokens.ID)).isEmpty();

        kubectl("annotate", "statefulset/etcd", "holdfast.dev/confirm=" + token);
        assertThat(messages(audit(), LeftoverTokens.ID))
                .singleElement()
                .asString()
                .contains("delete is confirmed by " + token + " in the object");

        kubectl("annotate", "statefulset/etcd", "holdfast.dev/spent=" + token);
        assertThat(messages(audit(), LeftoverTokens.ID))
                .singleElement()
                .asString()
                .contains("still holds");
    }

    @Test
    void whatACustomRuleKeepsIsAuditedAsADatabaseIs(@TempDir Path folder) throws IOException {
        Path policy = Files.writeString(folder.resolve("policy.yaml"), """
                custom:
                  - {id: acme.roles, group: rbac.authorization.k8s.io, kind: Role, resource: roles, neverDeleted: true}
                  - {id: acme.keys, group: '', kind: Secret, resource: secrets, neverDeleted: true}
                """);
        create("{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: 'acme:reader', labels: %s}}"
                .formatted(labelsOf("HelmRelease")));
        flux("HelmRelease", "{}", "{conditions: [{reason: UninstallFailed}]}");

        Cli.Run run = Cli.run(
                "audit", "--kubeconfig", plane.kubeconfig(), "-n", namespace, "--policy", policy, "-o", "policyreport");

        assertThat(items(run.out())).singleElement().satisfies(report -> {
            assertThat(report.findValuesAsText("rule")).containsExactly(QUEUED);
            assertThat(report.at("/metadata/name").asText())
                    .isEqualTo("holdfast-role-" + report.at("/scope/uid").asText());
        });
        assertThat(run.err()).contains("custom rules on a Secret are not audited");
    }

    @Test
    void overridesAreListedInForceOrNot() {
        for (String lifetime : List.of("2h", "0s")) {
            plane.kubectl(
                            "create",
                            "configmap",
                            "override-" + lifetime,
                            "-n",
                            HOME,
                            "--from-literal=rule=minio.pool-immutable",
                            "--from-literal=object=" + namespace + "/store",
                            "--from-literal=for=" + lifetime,
                            "--from-literal=reason=INC-12")
                    .orFail();
        }

        Cli.Run run = audit();

        assertThat(messages(run, "audit.override-left-behind"))
                .satisfiesExactly(
                        expired -> assertThat(expired).contains("override-0s", "it expired at"),
                        live -> assertThat(live).contains("override-2h", "until 2", "INC-12"));
        assertThat(Cli.json("audit", "--kubeconfig", account, "-n", "default").rules())
                .isEmpty();
        runAdvice(run, "audit.override-left-behind");
        assertThat(audit().rules()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kustomization | {prune: true}                                   | false |                 |
            Kustomization | {force: true}                                   | false |                 | delete.flux-force
            Kustomization | {force: true, kubeConfig: {secretRef: {name: a}}} | false |               |
            Kustomization | {prune: true}                                   | true  |                 | delete.queued
            Kustomization | {deletionPolicy: WaitForTermination}            | true  |                 | delete.queued
            Kustomization | {prune: false}                                  | true  |                 |
            Kustomization | {prune: true, deletionPolicy: Orphan}           | true  |                 |
            Kustomization | {prune: true, suspend: true}                    | true  |                 |
            HelmRelease   | {upgrade: {remediation: {strategy: rollback}}}  | false | UpgradeFailed   |
            HelmRelease   | {upgrade: {remediation: {strategy: uninstall}}} | false |                 | delete.flux-uninstall
            HelmRelease   | {}                                              | false | UninstallFailed | delete.queued
            HelmRelease   | {}                                              | true  |                 | delete.queued
            HelmRelease   | {suspend: true}                                 | true  | UninstallFailed |
            """)
    void whatManagesADatabaseMayDeleteIt(String kind, String spec, boolean deleted, String reason, String rule) {
        create(tenant("store", labelsOf(kind)));
        flux(kind, spec, "{conditions: [{reason: %s}]}".formatted(reason));
        if (deleted) {
            plane.kubectl("delete", kind, namespace, "-n", "default", "--wait=false")
                    .orFail();
        }

        Cli.Run run = audit();

        assertThat(run.rules()).isEqualTo(Stream.ofNullable(rule).toList());
        assertThat(run.exitCode()).isEqualTo(QUEUED.equals(rule) ? 1 : 0);
    }

    @Test
    void refusedPrunesShowUntilTheyAreCalledOff() {
        create(tenant("store", labelsOf("Kustomization")));
        create(Samples.cassandra("kept", "north"));
        String message =
                "delete failed, errors: Tenant/%1$s/store%2$sSecret/%1$s/env%2$sService/%1$s/web delete failed: timeout;Namespace/%1$s%2$s"
                        .formatted(namespace, REFUSED);
        flux(
                "Kustomization",
                "{prune: true}",
                "{conditions: [{type: Ready, reason: PruneFailed, message: '%s'}]}".formatted(message));

        Cli.Run run = audit();

        assertThat(messages(run, QUEUED))
                .map(text -> text.replaceAll(" .* is trying to prune | \\[.*", " ")
                        .replace(namespace, "NS")
                        .strip())
                .containsExactlyInAnyOrder(
                        "kept Namespace \"NS\"",
                        "store Tenant \"NS/store\"",
                        "store Namespace \"NS\"",
                        "NS Secret \"NS/env\"");
        runAdvice(run, QUEUED);
        assertThat(messages(audit(), QUEUED)).singleElement().asString().contains("Secret");
    }

    @Test
    void aKustomizationThatHasNotReachedItsPruneIsNoAllClear() {
        create(tenant("store", labelsOf("Kustomization")));
        flux("Kustomization", "{prune: true}", "{lastAppliedRevision: a, lastAttemptedRevision: b}");

        assertThat(audit().err()).contains("has not applied its last revision");
    }

    private Cli.Run audit() {
        return Cli.json("audit", "--kubeconfig", account, "-n", namespace);
    }

    /** With its own arguments, but for the policy's mount. */
    private static Commands.Result runCronJob() {
        JsonNode arguments = tree(plane.kubectl("get", "cronjob/holdfast-reports", "-n", HOME, "-o=json")
                        .orFail()
                        .out())
                .at("/spec/jobTemplate/spec/template/spec/containers/0/args");
        return HoldfastProcess.run(
                Map.of(),
                Stream.concat(
                                arguments
                                        .valueStream()
                                        .map(word -> word.asText().replace("/etc/holdfast/policy/", "k8s/")),
                                Stream.of("--kubeconfig=" + account))
                        .toArray(String[]::new));
    }

    /** Each with its object's name in front. */
    private static List<String> messages(Cli.Run run, String rule) {
        return run.json()
                .get("objects")
                .valueStream()
                .flatMap(object -> object.get("findings")
                        .valueStream()
                        .filter(finding -> finding.get("rule").asText().equals(rule))
                        .map(finding -> object.get("name").asText() + " "
                                + finding.get("message").asText()))
                .toList();
    }

    /** Pastes the offered commands into a shell. */
    private static void runAdvice(Cli.Run run, String rule) {
        run.findings().stream()
                .filter(finding -> finding.get("rule").asText().equals(rule))
                .map(finding -> finding.at("/advice/1").asText())
                .filter(remedy -> remedy.contains("run  kubectl"))
                .map(remedy -> ControlPlane.tool("kubectl") + remedy.split("run  kubectl", 2)[1])
                .forEach(command -> Commands.run(
                                List.of("sh", "-c", command),
                                Map.of("KUBECONFIG", plane.kubeconfig().toString()),
                                "")
                        .orFail());
    }

    private String deleteToken() {
        Resource etcd = Resource.of(tree(kubectl("get", "statefulset/etcd", "-o=json")));
        return new Engine(Catalogue.PRODUCTS, Policy.DEFAULT, Clock.systemUTC())
                .validate(Change.delete(etcd, User.UNKNOWN), Fetcher.NO_CLUSTER)
                .refusals()
                .get(0)
                .token()
                .orElseThrow();
    }

    private static String tenant(String name, String labels) {
        return """
                apiVersion: minio.min.io/v2
                kind: Tenant
                metadata: {name: %s, labels: %s}
                spec:
                  configuration: {name: env}
                  pools:
                    - name: a
                      servers: 2
                      volumesPerServer: 2
                      volumeClaimTemplate:
                        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
                """.formatted(name, labels);
    }

    private String labelsOf(String kind) {
        return "{%1$s/name: %2$s, %1$s/namespace: default}"
                .formatted(FLUX_KINDS.get(kind).split("/", 2)[0], namespace);
    }

    private void flux(String kind, String spec, String status) {
        plane.kubectlOn(
                        "apiVersion: %s\nkind: %s\nmetadata: {name: %s, finalizers: [example.com/flux]}\nspec: %s\nstatus: %s"
                                .formatted(FLUX_KINDS.get(kind), kind, namespace, spec, status),
                        "create")
                .orFail();
    }

    private void claim(String name, String labels, String reclaimPolicy) {
        String volume = namespace + "-" + name;
        String claims = "/api/v1/namespaces/%s/persistentvolumeclaims".formatted(namespace);
        assertThat(List.of(
                        plane.call(
                                "POST",
                                "/api/v1/persistentvolumes",
                                tree(
                                        "{metadata: {name: %s}, spec: {persistentVolumeReclaimPolicy: %s, accessModes: [ReadWriteOnce], capacity: {storage: 1Ti}, csi: {driver: example.com, volumeHandle: a}}}"
                                                .formatted(volume, reclaimPolicy))),
                        plane.call(
                                "POST",
                                claims,
                                tree(
                                        "{metadata: {name: %s, labels: %s}, spec: {volumeName: %s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}"
                                                .formatted(name, labels, volume))),
                        plane.call("PATCH", claims + "/" + name + "/status", tree("{status: {phase: Bound}}"))))
                .allMatch(ControlPlane.Reply::isSuccess);
    }

    private JsonNode report(String name) {
        return tree(kubectl("get", "policyreport/holdfast-" + name, "-o=json"));
    }

    private static List<JsonNode> items(String list) {
        return tree(list).get("items").valueStream().toList();
    }

    private static JsonNode content(JsonNode report) {
        ObjectNode copy = report.deepCopy();
        copy.get("results").forEach(result -> ((ObjectNode) result).remove("timestamp"));
        return copy.retain("scope", "summary", "results");
    }

    private static void install(String crds) {
        Path file = Path.of("src/test/resources/audit", crds);
        plane.kubectl("create", "-f", file.toString()).orFail();
        for (JsonNode crd : Manifests.documents(Commands.read(file))) {
            String version = "/apis/%s/%s"
                    .formatted(
                            crd.at("/spec/group").asText(),
                            crd.at("/spec/versions/0/name").asText());
            await(version)
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> plane.call("GET", version).isSuccess());
        }
    }

    private void create(String manifest) {
        plane.kubectlOn(tree(manifest).toString(), "create", "-n", namespace).orFail();
    }

    private String kubectl(String... arguments) {
        return plane.kubectl(Stream.concat(Stream.of("-n", namespace), Stream.of(arguments))
                        .toArray(String[]::new))
                .orFail()
                .out();
    }
}
