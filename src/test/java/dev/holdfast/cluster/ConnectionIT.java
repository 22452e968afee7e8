package dev.holdfast.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Samples;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With each kubeconfig Holdfast is the user that kubectl is, or says why it cannot be. */
@NeedsKubernetes
class ConnectionIT {
    private static final String EXEC =
            "exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: %s}";

    @TempDir
    static Path folder;

    private static ControlPlane plane;
    private static String address;
    private static String token;

    @BeforeAll
    static void start() throws Exception {
        KeyPair keys = KeyPairGenerator.getInstance("EC").generateKeyPair();
        X500Name name = new X500Name("CN=elliptic");
        Instant now = Instant.now();
        writePem("ec.key", "PRIVATE KEY", keys.getPrivate().getEncoded());
        writePem(
                "ec.crt",
                "CERTIFICATE",
                new JcaX509v3CertificateBuilder(
                                name,
                                BigInteger.ONE,
                                Date.from(now.minusSeconds(60)),
                                Date.from(now.plusSeconds(3600)),
                                name,
                                keys.getPublic())
                        .build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate()))
                        .getEncoded());
        plane = ControlPlane.start("--client-ca-file=" + folder.resolve("ec.crt"));
        JsonNode admin = Manifests.tree(Commands.read(plane.kubeconfig()));
        address = admin.at("/clusters/0/cluster/server").asText();
        token = admin.at("/users/0/user/token").asText();
        Samples.write(folder.resolve("ca.crt"), Commands.read(plane.kubeconfig().resolveSibling("ca.crt")));
        Samples.write(folder.resolve("token"), token + "\n");
        String credential =
                "echo '{\"apiVersion\": \"client.authentication.k8s.io/v1\", \"kind\": \"ExecCredential\", \"status\": {\"token\": \"%s\"}}'";
        writePlugin("quiet", credential.formatted(token));
        writePlugin("noisy", "echo 'Warning: a new version is out' >&2; " + credential.formatted(token));
        writePlugin("stale", credential.formatted("expired"));
        writePlugin("failing", "echo 'Please log in' >&2; exit 1");
    }

    @AfterAll
    static void stop() {
        plane.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tokenFile: token                                 | admin
            tokenFile: token, as: ann, as-groups: [db]       | ann
            client-certificate: ec.crt, client-key: ec.key   | elliptic
            ./quiet                                          | admin
            """)
    void isTheUserThatKubectlIs(String user, String expected) {
        Path config = kubeconfig("", user);
        JsonNode byKubectl = Manifests.tree(plane.kubectl("--kubeconfig=" + config, "auth", "whoami", "-o", "json")
                .orFail()
                .out());

        JsonNode found = whoAmI(config, Optional.empty());

        assertThat(found.get("username").asText()).isEqualTo(expected);
        assertThat(found).isEqualTo(byKubectl.at("/status/userInfo"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                               | ./noisy                              | exec plugin "./noisy"
            ''                               | ./missing                            | exec plugin "./missing"
            ''                               | ./failing                            | exec plugin "./failing"
            ''                               | ./stale                              | exec plugin may have expired
            ''                               | tokenFile: token, as: a, as-uid: '1' | as-uid
            ''                               | auth-provider: {name: gcp}           | auth-provider
            proxy-url: 'https://127.0.0.1:1' | tokenFile: token                     | https proxy-url
            """)
    void whatTheLibraryCannotDoIsNamedWithTheWayRound(String cluster, String user, String feature) {
        Cli.Run run = Cli.run("audit", "--kubeconfig", kubeconfig(cluster, user));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(feature, "kubectl proxy").hasLineCount(1);
    }

    @Test
    void aPluginsOutputIsNeverLogged() {
        for (String command : List.of("audit", "serve")) {
            Commands.Result run = HoldfastProcess.run(Map.of(), command, "--kubeconfig=" + kubeconfig("", "./noisy"));

            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(run.out()).doesNotContain(token);
            assertThat(run.err())
                    .contains("exec plugin")
                    .doesNotContain(token)
                    .hasLineCount(1);
        }
    }

    @Test
    void tlsServerNameIsNamedAndWorksThroughKubectlProxy() throws IOException {
        try (Tunnel tunnel = new Tunnel(URI.create(address).getPort())) {
            Path config =
                    kubeconfig("tls-server-name: localhost, proxy-url: '" + tunnel.url() + "'", "tokenFile: token");
            // The tunnel leads to the API server, whose certificate does not have this name.
            Samples.write(config, Commands.read(config).replace(address, "https://api.holdfast.test:6443"));
            assertThat(Cli.run("audit", "--kubeconfig", config).err()).contains("tls-server-name", "kubectl proxy");

            int port = Commands.freePort();
            Path log = folder.resolve("proxy.log");
            Process proxy = Commands.start(
                    List.of(ControlPlane.tool("kubectl"), "--kubeconfig=" + config, "proxy", "--port=" + port),
                    Map.of(),
                    log);
            try {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> Commands.read(log).contains("Starting to serve"));
                Path local = Samples.write(folder.resolve("local"), """
                        clusters: [{name: proxy, cluster: {server: 'http://127.0.0.1:%d'}}]
                        contexts: [{name: proxy, context: {cluster: proxy}}]
                        current-context: proxy
                        """.formatted(port));

                assertThat(whoAmI(local, Optional.empty()).get("username").asText())
                        .isEqualTo("admin");
                assertThat(Cli.run("audit", "--kubeconfig", local).exitCode()).isZero();
            } finally {
                proxy.destroyForcibly().onExit().join();
            }
        }
    }

    @Test
    void theContextIsTheOneAskedForOrNone() {
        Path config = kubeconfig("", "tokenFile: token");

        assertThat(whoAmI(config, Optional.of("other")).get("username").asText())
                .isEqualTo("elliptic");
        assertThatThrownBy(() -> whoAmI(config, Optional.of("broken"))).hasMessageContaining("has no user \"nobody\"");
        assertThat(List.of(
                        Cli.run("audit", "--kubeconfig", config, "--context=typo"),
                        Cli.run("check", "--live", "-", "--kubeconfig", config, "--context=typo"),
                        Cli.run("serve", "--kubeconfig", config, "--context=typo")))
                .allSatisfy(run -> assertThat(run.err()).contains("has no context \"typo\""));
    }

    @Test
    void proxyVariablesCountAsForKubectl() {
        Path config = kubeconfig("", "tokenFile: token");
        Map<String, String> environment =
                Map.of("https_proxy", "http://127.0.0.1:1", "NO_PROXY", "*.svc, a_b,,10.0.0.0/8");
        assertThat(Connection.of(Optional.of(config), Optional.empty(), environment)
                        .config()
                        .getHttpsProxy())
                .as("for a server on loopback")
                .isNull();

        Samples.write(config, Commands.read(config).replace(address, "https://api.holdfast.test"));
        Config remote = Connection.of(Optional.of(config), Optional.empty(), environment)
                .config();
        assertThat(remote.getHttpsProxy()).isEqualTo("http://127.0.0.1:1");
        assertThat(remote.getNoProxy()).containsExactly(".svc", "10.0.0.0/8");
    }

    @Test
    void aPodIgnoresProxyVariables() {
        Map<String, String> pod = Map.of(
                "KUBECONFIG", folder.resolve("none").toString(),
                "KUBERNETES_SERVICE_HOST", "127.0.0.1",
                "KUBERNETES_SERVICE_PORT", String.valueOf(URI.create(address).getPort()),
                "KUBERNETES_CERTS_CA_FILE", folder.resolve("ca.crt").toString(),
                "KUBERNETES_AUTH_SERVICEACCOUNT_TOKEN",
                        Samples.write(folder.resolve("pod-token"), token).toString(),
                "HTTPS_PROXY", "http://127.0.0.1:1",
                "NO_PROXY", "*.svc");

        // It is ready only once it has found its configuration, but the Secret shows that it got through.
        try (HoldfastProcess serve = HoldfastProcess.launch(pod, "--tls-secret=from-pod")) {
            await().atMost(Duration.ofMinutes(2))
                    .failFast(serve.log(), () -> !serve.process().isAlive())
                    .until(() -> plane.call("GET", "/api/v1/namespaces/default/secrets/from-pod")
                            .body()
                            .has("data"));
        }
    }

    private static JsonNode whoAmI(Path config, Optional<String> context) {
        try (ApiServer server = ApiServer.connect(Optional.of(config), context)) {
            String review = server.start(
                            "ask",
                            Duration.ofMinutes(1),
                            client -> client.raw("/apis/authentication.k8s.io/v1/selfsubjectreviews", "POST", "{}"))
                    .get();
            return Manifests.tree(review).at("/status/userInfo");
        }
    }

    /** A user that starts with a dot is an exec plugin. */
    private static Path kubeconfig(String cluster, String user) {
        return Samples.write(folder.resolve("config"), """
                apiVersion: v1
                kind: Config
                current-context: test
                clusters: [{name: test, cluster: {server: '%s', certificate-authority: ca.crt, %s}}]
                users:
                - {name: test, user: {%s}}
                - {name: other, user: {client-certificate: ec.crt, client-key: ec.key}}
                contexts:
                - {name: test, context: {cluster: test, user: test}}
                - {name: other, context: {cluster: test, user: other}}
                - {name: broken, context: {cluster: test, user: nobody}}
                """.formatted(
                        address, cluster, user.startsWith(".") ? EXEC.formatted(user) : user));
    }

    private static void writePlugin(String name, String script) {
        assertThat(Samples.write(folder.resolve(name), "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private static void writePem(String file, String label, byte[] der) {
        Samples.write(
                folder.resolve(file),
                "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
                        .formatted(label, Base64.getMimeEncoder().encodeToString(der)));
    }
}
