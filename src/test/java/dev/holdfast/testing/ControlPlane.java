package dev.holdfast.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.tls.DirectoryCertificates;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A real etcd and kube-apiserver on loopback, with RBAC. No controller runs, so nothing is garbage-collected. */
public final class ControlPlane implements AutoCloseable {
    private static final Path CRDS = Path.of("src/test/resources/crds.yaml");

    private final Scratch scratch = Scratch.create();
    private final int port = Commands.freePort();
    private final String token = UUID.randomUUID().toString();
    private final HttpClient client;
    private final Process etcd;
    private final Process apiServer;
    private final Path kubeconfig;

    /** The API server's answer. */
    public record Reply(int code, JsonNode body, List<String> warnings) {
        public boolean isSuccess() {
            return code < 300;
        }

        public String message() {
            return body.path("message").asText();
        }
    }

    private ControlPlane(String... apiServerFlags) {
        DirectoryCertificates.open(scratch.folder());
        client = Https.client(scratch.resolve("ca.crt"));
        kubeconfig = writeKubeconfig("admin", token, "default");
        String store = "http://127.0.0.1:" + Commands.freePort();
        etcd = Commands.start(
                List.of(
                        tool("etcd"),
                        "--data-dir=" + scratch.resolve("etcd"),
                        "--listen-client-urls=" + store,
                        "--advertise-client-urls=" + store,
                        "--listen-peer-urls=http://127.0.0.1:" + Commands.freePort(),
                        "--unsafe-no-fsync"),
                Map.of(),
                scratch.resolve("etcd.log"));
        List<String> command = new ArrayList<>(List.of(
                tool("kube-apiserver"),
                "--etcd-servers=" + store,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--secure-port=" + port,
                "--tls-cert-file=" + scratch.resolve("tls.crt"),
                "--tls-private-key-file=" + scratch.resolve("tls.key"),
                "--token-auth-file=" + scratch.write("tokens.csv", token + ",admin,1,system:masters\n"),
                "--authorization-mode=RBAC",
                "--service-account-issuer=https://localhost",
                "--service-account-key-file=" + scratch.resolve("tls.crt"),
                "--service-account-signing-key-file=" + scratch.resolve("tls.key"),
                "--service-cluster-ip-range=10.96.0.0/16"));
        command.addAll(List.of(apiServerFlags));
        apiServer = Commands.start(command, Map.of(), scratch.resolve("apiserver.log"));
    }

    /** With no CRD. */
    public static ControlPlane startEmpty(String... apiServerFlags) {
        ControlPlane plane = new ControlPlane(apiServerFlags);
        await("kube-apiserver")
                .atMost(Duration.ofMinutes(3))
                .ignoreExceptions()
                .until(() -> plane.call("GET", "/readyz").isSuccess()
                        && plane.call("GET", "/api/v1/namespaces/default").isSuccess());
        return plane;
    }

    /** With small CRDs for the guarded kinds, which accept any spec. */
    public static ControlPlane start(String... apiServerFlags) {
        ControlPlane plane = startEmpty(apiServerFlags);
        plane.installCrds();
        return plane;
    }

    public static String tool(String name) {
        return Path.of(System.getenv("KUBEBUILDER_ASSETS"), name).toString();
    }

    public void installCrds() {
        kubectl("apply", "-f", CRDS.toString()).orFail();
        for (JsonNode crd : Manifests.documents(Commands.read(CRDS))) {
            String path = "/apis/%s/%s/%s"
                    .formatted(
                            crd.at("/spec/group").asText(),
                            crd.at("/spec/versions/0/name").asText(),
                            crd.at("/spec/names/plural").asText());
            await(path)
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> call("GET", path).isSuccess());
        }
    }

    /** The administrator's. */
    public Path kubeconfig() {
        return kubeconfig;
    }

    /** A kubeconfig for an existing service account, whose context has that namespace. */
    public Path kubeconfigFor(String namespace, String serviceAccount) {
        String issued = kubectl("create", "token", serviceAccount, "-n", namespace)
                .orFail()
                .out();
        return writeKubeconfig(serviceAccount, issued.strip(), namespace);
    }

    public Result kubectl(String... arguments) {
        return run("kubectl", "", arguments);
    }

    /** Runs kubectl with {@code -f -} and the manifest as its input. */
    public Result kubectlOn(String manifest, String... arguments) {
        return run(
                "kubectl",
                manifest,
                Stream.concat(Stream.of(arguments), Stream.of("-f", "-")).toArray(String[]::new));
    }

    /** Runs one of the Kubernetes programs, such as helm, against this cluster. */
    public Result run(String program, String input, String... arguments) {
        return Commands.run(
                Stream.concat(Stream.of(tool(program)), Stream.of(arguments)).toList(),
                Map.of(
                        "KUBECONFIG",
                        kubeconfig.toString(),
                        "KUBECACHEDIR",
                        scratch.resolve("cache").toString()),
                input);
    }

    public Reply call(String method, String path) {
        return send(request(path).method(method, BodyPublishers.noBody()));
    }

    /** A PATCH is sent as a merge patch. */
    public Reply call(String method, String path, JsonNode body) {
        return send(request(path)
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                .method(method, BodyPublishers.ofString(body.toString())));
    }

    /** Creates an object as the user whom a {@link GuardedCluster} does not review. */
    public Reply createUnreviewed(String collection, JsonNode object) {
        return send(request(collection)
                .headers("Impersonate-User", GuardedCluster.FIXTURES, "Impersonate-Group", "system:masters")
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(object.toString())));
    }

    /** Reads an answer without parsing it, and returns its size in bytes. */
    public long download(String path) {
        try (InputStream body = client.send(request(path).build(), HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            return body.transferTo(OutputStream.nullOutputStream());
        } catch (IOException | InterruptedException error) {
            throw new AssertionError(error);
        }
    }

    /** Stops or resumes the API server's process, which then hangs as an overloaded one does. */
    public void setFrozen(boolean frozen) {
        String kill = "kill -%s %d".formatted(frozen ? "STOP" : "CONT", apiServer.pid());
        Commands.run(List.of("sh", "-c", kill), Map.of(), "").orFail();
    }

    @Override
    public void close() {
        apiServer.destroyForcibly().onExit().join();
        etcd.destroyForcibly().onExit().join();
        scratch.close();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + port + path))
                .timeout(Duration.ofMinutes(1))
                .header("Authorization", "Bearer " + token);
    }

    private Reply send(HttpRequest.Builder request) {
        HttpResponse<String> response = Https.send(client, request);
        try {
            JsonNode body = response.body().startsWith("{")
                    ? Manifests.JSON.readTree(response.body())
                    : Manifests.JSON.createObjectNode().put("message", response.body());
            return new Reply(response.statusCode(), body, response.headers().allValues("Warning"));
        } catch (JsonProcessingException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Path writeKubeconfig(String name, String credential, String namespace) {
        return scratch.write(
                name + ".kubeconfig", """
                apiVersion: v1
                kind: Config
                current-context: test
                clusters: [{name: test, cluster: {server: 'https://127.0.0.1:%d', certificate-authority: '%s'}}]
                users: [{name: test, user: {token: '%s'}}]
                contexts: [{name: test, context: {cluster: test, user: test, namespace: '%s'}}]
                """.formatted(port, scratch.resolve("ca.crt"), credential, namespace));
    }
}
