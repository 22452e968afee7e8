package dev.holdfast.install;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Https;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Does the kubelet's part for the installed Deployment: runs Holdfast with its arguments, variables, policy volume
 * and service account, and waits for its probes. Only the addresses and the volume's place are changed.
 */
final class LocalPod implements AutoCloseable {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final int managementPort = Commands.freePort();
    private final JsonNode container;
    private final Path log;
    private final Process process;

    LocalPod(ControlPlane plane, Path root) throws IOException {
        this(plane, root, Commands.freePort());
    }

    LocalPod(ControlPlane plane, Path root, int port) throws IOException {
        JsonNode pod = plane.call("GET", "/apis/apps/v1/namespaces/holdfast-system/deployments/holdfast")
                .body()
                .at("/spec/template/spec");
        container = pod.at("/containers/0");
        mountPolicy(plane, pod, root);

        Map<String, String> environment = new HashMap<>();
        for (JsonNode variable : container.get("env")) {
            String value = variable.get("value").asText();
            environment.put(variable.get("name").asText(), value.startsWith("/") ? root + value : value);
        }
        environment.replace("HOLDFAST_BIND", "127.0.0.1");
        environment.replace("HOLDFAST_PORT", String.valueOf(port));
        environment.replace("HOLDFAST_MANAGEMENT_PORT", String.valueOf(managementPort));

        List<String> command =
                new ArrayList<>(List.of(Path.of("holdfast").toAbsolutePath().toString()));
        container.get("args").forEach(argument -> command.add(argument.asText()));
        command.add("--kubeconfig="
                + plane.kubeconfigFor(
                        Rendering.NAMESPACE, pod.get("serviceAccountName").asText()));
        log = root.resolve("log");
        process = Commands.start(command, environment, log);
    }

    void awaitProbes() {
        for (String probe : List.of("startupProbe", "livenessProbe", "readinessProbe")) {
            String path = container.get(probe).at("/httpGet/path").asText();
            await(probe).atMost(Duration.ofMinutes(3)).until(() -> !process.isAlive() || answers(path));
        }
        if (!process.isAlive()) {
            throw new AssertionError("the pod exited:\n" + Commands.read(log));
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void mountPolicy(ControlPlane plane, JsonNode pod, Path root) throws IOException {
        String configMap = policyItem(pod.get("volumes")).at("/configMap/name").asText();
        String mountPath =
                policyItem(container.get("volumeMounts")).get("mountPath").asText();
        Path folder = Files.createDirectories(Path.of(root + mountPath));
        JsonNode data = plane.call("GET", "/api/v1/namespaces/holdfast-system/configmaps/" + configMap)
                .body()
                .get("data");
        for (Map.Entry<String, JsonNode> file : data.properties()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().asText());
        }
    }

    private static JsonNode policyItem(JsonNode list) {
        return list.valueStream()
                .filter(item -> item.get("name").asText().equals("policy"))
                .findFirst()
                .orElseThrow();
    }

    private boolean answers(String path) {
        URI address = URI.create("http://127.0.0.1:" + managementPort + path);
        try {
            return Https.send(CLIENT, HttpRequest.newBuilder(address)).statusCode() == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }
}
