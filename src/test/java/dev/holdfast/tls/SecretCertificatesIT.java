package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.SnapshotFetcher;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Query;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Forwarder;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.tls.SecretCertificates.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives replicas round by round against a real API server. Each test has a namespace and configurations of its own. */
@NeedsKubernetes
class SecretCertificatesIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Lifetimes LIFETIMES = new Lifetimes(Duration.ofDays(100), Duration.ofDays(1000));
    private static final String RBAC = "/apis/rbac.authorization.k8s.io/v1";

    private final ControlPlane plane = GuardedCluster.shared().plane();
    private final String name = GuardedCluster.shared().newNamespace();
    private final String secret = "/api/v1/namespaces/" + name + "/secrets/tls";
    private final PublishedBundles bundles = new PublishedBundles(plane, name);
    private final AtomicInteger errors = new AtomicInteger();
    private volatile Instant now = Instant.now();

    @AutoClose
    private final LogLines log = new LogLines();

    @AutoClose
    private final Forwarder network = new Forwarder();

    @AutoClose
    private ApiServer server;

    private int apiPort;

    @BeforeEach
    void connectThroughTheForwarder(@TempDir Path folder) throws IOException {
        send("POST", "/api/v1/namespaces/" + name + "/serviceaccounts", "metadata: {name: %s}".formatted(name));
        send("POST", RBAC + "/clusterroles", "metadata: {name: %s}".formatted(name));
        send("POST", RBAC + "/clusterrolebindings", """
                metadata: {name: %1$s}
                roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %1$s}
                subjects: [{kind: ServiceAccount, name: %1$s, namespace: %1$s}]
                """.formatted(name));
        Matcher address =
                Pattern.compile("127\\.0\\.0\\.1:(\\d+)").matcher(Commands.read(plane.kubeconfigFor(name, name)));
        assertThat(address.find()).isTrue();
        apiPort = Integer.parseInt(address.group(1));
        network.routeTo(List.of(apiPort));
        server = ApiServer.fromKubeconfig(
                Files.writeString(folder.resolve("kubeconfig"), address.replaceFirst("127.0.0.1:" + network.port())));
        grantAll();
    }

    @Test
    void manyReplicasThatStartTogetherServeOneCertificate() {
        register(bundles.paths());

        List<CompletableFuture<SecretCertificates>> starting = Stream.generate(
                        () -> CompletableFuture.supplyAsync(this::open, task -> new Thread(task).start()))
                .limit(6)
                .toList();
        List<SecretCertificates> replicas =
                starting.stream().map(CompletableFuture::join).toList();
        replicas.forEach(this::poll);

        assertThat(replicas).allMatch(SecretCertificates::isReady);
        assertThat(replicas.stream()
                        .map(replica -> replica.current().credential().chainPem()))
                .containsOnly(stored("tls.crt"));
        assertThat(bundles.distinct()).containsExactly(stored("ca.crt"));
        assertThat(Certificates.readable(stored("ca.crt"))).hasSize(1);
        assertThat(log.errors()).isEmpty();
    }

    @Test
    void aRestartWritesNothing() {
        register(bundles.paths());
        SecretCertificates first = open();
        JsonNode secretBefore = plane.call("GET", secret).body();
        List<JsonNode> before = bundles.configurations();

        SecretCertificates second = open();

        assertThat(second.isReady()).isTrue();
        assertThat(second.current()).isEqualTo(first.current());
        assertThat(plane.call("GET", secret).body()).isEqualTo(secretBefore);
        assertThat(bundles.configurations()).isEqualTo(before);
    }

    @Test
    void waitsForAConfigurationWithoutCreatingOneAndNeedsNoMutatingOne() {
        SecretCertificates replica = open();
        poll(replica);
        assertThat(replica.isReady()).isFalse();

        register(bundles.paths().subList(0, 1));
        poll(replica);

        assertThat(replica.isReady()).isTrue();
        assertThat(bundles.distinct()).containsExactly(stored("ca.crt"));
        assertThat(plane.call("GET", bundles.paths().get(1)).code()).isEqualTo(404);
        assertThat(errors).hasValue(0);
    }

    @Test
    void theConfigurationForDeletesIsEnoughAndTheOthersGetTheBundleWhenTheyReturn() {
        register(bundles.paths().subList(2, 3));
        SecretCertificates replica = open();
        assertThat(replica.isReady()).isTrue();

        register(bundles.paths().subList(0, 2));
        poll(replica);

        assertThat(bundles.distinct()).containsExactly(stored("ca.crt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            create, patch, update | get, patch | missing permission to get secrets "tls" in namespace
            get, patch, update    | get, patch | missing permission to create and patch secrets "tls"
            get, create, update   | get, patch | missing permission to create and patch secrets "tls"
            get, create, patch    | get, patch | missing permission to update secrets "tls"
            get, create, patch, update | patch | missing permission to get mutatingwebhookconfigurations
            get, create, patch, update | get   | missing permission to patch mutatingwebhookconfigurations
            """)
    void namesAMissingPermissionOnceAndIsReadyWhenItIsGranted(String onSecret, String onConfigurations, String line) {
        register(bundles.paths());
        grant(onSecret, onConfigurations);

        SecretCertificates replica = open();
        poll(replica);

        assertThat(replica.isReady()).isFalse();
        assertThat(log.errors()).filteredOn(error -> error.contains(line)).hasSize(1);
        assertThat(errors).hasValue(1);

        grantAll();
        poll(replica);

        assertThat(replica.isReady()).isTrue();
        assertThat(replica.current().credential().chainPem()).isEqualTo(stored("tls.crt"));
    }

    @Test
    void staysReadyThroughAnOutageAndCatchesUpAfterIt() {
        register(bundles.paths());
        SecretCertificates replica = open();
        ServingCertificate before = replica.current();

        network.routeTo(List.of());
        network.hangUp();
        now = now.plus(Duration.ofDays(60));
        poll(replica);

        assertThat(replica.isReady()).isTrue();
        assertThat(replica.current()).isEqualTo(before);
        assertThat(errors).hasValue(1);

        network.routeTo(List.of(apiPort));
        poll(replica);

        assertThat(replica.current().expires()).isAfter(before.expires());
        assertThat(errors).hasValue(1);
    }

    @Test
    void refillsAWipedBundleEvenWhenTheSecretCannotBeRead() {
        register(bundles.paths());
        SecretCertificates replica = open();
        grant("update", "get, patch");

        bundles.wipe();
        poll(replica);

        assertThat(bundles.distinct()).containsExactly(stored("ca.crt"));
    }

    @Test
    void aReplicaThatStartsAfterTheSecretWasDeletedLeavesTheRunningOneTrusted() {
        register(bundles.paths());
        SecretCertificates running = open();
        ServingCertificate served = running.current();
        String oldBundle = stored("ca.crt");

        plane.call("DELETE", secret);
        SecretCertificates starting = open();
        assertThat(bundles.distinct())
                .singleElement()
                .asString()
                .contains(oldBundle)
                .isNotEqualTo(oldBundle);
        poll(running);

        assertThat(starting.isReady()).isFalse();
        assertThat(running.current()).isEqualTo(served);
        assertThat(bundles.distinct()).containsExactly(stored("ca.crt"));
    }

    @Test
    void aCaThatIsTakenOutOfTheSecretLeavesTheConfigurations() {
        register(bundles.paths());
        open();
        String own = stored("ca.crt");
        store("ca.crt", own + ForeignPair.of(ForeignPair.Format.P256_PKCS8).chainPem());
        SecretCertificates replica = open();
        assertThat(Certificates.readable(bundles.distinct().get(0))).hasSize(2);

        store("ca.crt", own);
        poll(open());
        poll(replica);

        assertThat(bundles.distinct()).containsExactly(own);
    }

    private SecretCertificates open() {
        return new SecretCertificates(server, new Names("tls", "holdfast", name), LIFETIMES, () -> now);
    }

    private void poll(SecretCertificates replica) {
        replica.poll(() -> {}, errors::incrementAndGet);
    }

    private String stored(String key) {
        return PublishedBundles.decode(
                plane.call("GET", secret).body().path("data").path(key));
    }

    private void store(String key, String value) {
        JsonNode patch = Manifests.JSON
                .createObjectNode()
                .set("stringData", Manifests.JSON.createObjectNode().put(key, value));
        assertThat(plane.call("PATCH", secret, patch).isSuccess()).isTrue();
    }

    /** The entries have no rules, so they are never called. */
    private void register(List<String> paths) {
        for (String path : paths) {
            send("POST", path.substring(0, path.lastIndexOf('/')), """
                    metadata: {name: %2$s}
                    webhooks:
                      - {name: a.holdfast.dev, sideEffects: None, admissionReviewVersions: [v1],
                         clientConfig: {service: {name: holdfast, namespace: %1$s}}}
                      - {name: b.holdfast.dev, sideEffects: None, admissionReviewVersions: [v1],
                         clientConfig: {service: {name: holdfast, namespace: %1$s}}}
                    """.formatted(
                            name, path.substring(path.lastIndexOf('/') + 1)));
        }
    }

    private void grantAll() {
        grant("get, create, patch, update", "get, patch");
    }

    /** A new marker rule comes with each grant, and shows when the authorizer has seen it. */
    private void grant(String onSecret, String onConfigurations) {
        String marker = UUID.randomUUID().toString();
        send("PATCH", RBAC + "/clusterroles/" + name, """
                rules:
                  - {apiGroups: [''], resources: [secrets], resourceNames: [tls], verbs: [%s]}
                  - {apiGroups: [admissionregistration.k8s.io], resources: ['*'], resourceNames: [%s], verbs: [%s]}
                  - {apiGroups: [''], resources: [namespaces], resourceNames: ['%s'], verbs: [get]}
                """.formatted(
                        onSecret, name + ", " + name + "-deletes", onConfigurations, marker));
        await().atMost(PATIENCE)
                .ignoreException(ApiServerException.class)
                .untilAsserted(() -> new SnapshotFetcher(server, List.of(), kind -> false)
                        .forEach(new Query(ResourceType.NAMESPACE, "", marker), found -> {}));
    }

    private void send(String method, String path, String yaml) {
        ControlPlane.Reply reply = plane.call(method, path, Manifests.tree(yaml));
        assertThat(reply.isSuccess()).as(reply.message()).isTrue();
    }
}
