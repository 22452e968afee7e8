package dev.holdfast.tls;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.ControlPlane.Reply;
import dev.holdfast.testing.Forwarder;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The shipped installation in a control plane of its own, with two processes in place of the pods. The Service becomes
 * an ExternalName for localhost, and every entry fails closed so that no failed call goes unnoticed.
 */
final class TwoReplicas implements AutoCloseable {
    static final String SECRET = "/api/v1/namespaces/holdfast-system/secrets/holdfast-tls";

    private final ControlPlane plane = ControlPlane.start();
    private final Forwarder service = new Forwarder();
    private final PublishedBundles bundles = new PublishedBundles(plane, "holdfast");
    private final AtomicInteger writes = new AtomicInteger();
    private final Path kubeconfig;
    private List<HoldfastProcess> replicas = List.of();

    TwoReplicas() {
        String manifests = Manifests.documents(
                        plane.run("kustomize", "", "build", "k8s").orFail().out())
                .stream()
                .map(this::onLoopback)
                .collect(Collectors.joining("\n"));
        plane.kubectlOn(manifests, "apply").orFail();
        kubeconfig = plane.kubeconfigFor("holdfast-system", "holdfast");
    }

    /** Starts both at the same moment, and waits until a write passes through each. */
    void start(String... flags) {
        String[] all = Stream.concat(
                        Stream.of("--kubeconfig=" + kubeconfig, "--tls-secret=holdfast-tls"), Stream.of(flags))
                .toArray(String[]::new);
        replicas = List.of(HoldfastProcess.launch(Map.of(), all), HoldfastProcess.launch(Map.of(), all));
        for (HoldfastProcess replica : replicas) {
            service.routeTo(List.of(replica.awaitReady().port()));
            service.hangUp();
            await("a first write").atMost(Duration.ofMinutes(1)).until(() -> write().isSuccess());
        }
        service.routeTo(replicas.stream().map(HoldfastProcess::port).toList());
    }

    void stop() {
        replicas.forEach(HoldfastProcess::close);
    }

    /** A legal write that both webhooks must answer. */
    Reply write() {
        return plane.call(
                "POST",
                "/apis/milvus.io/v1beta1/namespaces/default/milvuses",
                Manifests.tree("{apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: m%d}, spec: {}}"
                        .formatted(writes.incrementAndGet())));
    }

    /** A write whose calls each need a new TLS handshake. For one writer at a time. */
    Reply writeOverNewConnections() {
        service.hangUp();
        return write();
    }

    String storedBundle() {
        return PublishedBundles.decode(plane.call("GET", SECRET).body().at("/data/ca.crt"));
    }

    ControlPlane plane() {
        return plane;
    }

    Forwarder service() {
        return service;
    }

    PublishedBundles bundles() {
        return bundles;
    }

    /** The shipped service account's. */
    Path kubeconfig() {
        return kubeconfig;
    }

    List<HoldfastProcess> replicas() {
        return replicas;
    }

    /** Without the line for each review, which would bury the rest. */
    String logs() {
        return replicas.stream()
                .flatMap(replica -> replica.log().lines())
                .filter(line -> !line.contains("{\"event\":"))
                .collect(Collectors.joining("\n"));
    }

    private String onLoopback(JsonNode manifest) {
        for (JsonNode entry : manifest.path("webhooks")) {
            ((ObjectNode) entry).put("failurePolicy", "Fail");
        }
        return service.inPlaceOfTheService(manifest).toString();
    }

    @Override
    public void close() throws IOException {
        stop();
        service.close();
        plane.close();
    }
}
