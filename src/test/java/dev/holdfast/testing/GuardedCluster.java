package dev.holdfast.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A control plane with the shipped manifests, whose webhook entries call a real Holdfast that runs under the shipped
 * service account. Every entry fails closed, unless a test asks otherwise, so that a crash cannot pass for an admission.
 */
public record GuardedCluster(ControlPlane plane, HoldfastProcess holdfast, boolean alwaysFailsClosed)
        implements AutoCloseable {
    /** {@code kubectl --as=fixtures --as-group=system:masters} skips the webhook, to store a faulty object. */
    public static final String FIXTURES = "fixtures";

    private static final AtomicInteger NAMESPACES = new AtomicInteger();
    private static GuardedCluster shared;

    /** One for all tests that keep to namespaces of their own. It lives until the JVM ends. */
    public static synchronized GuardedCluster shared() {
        if (shared == null) {
            shared = start();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** One for a test that needs other flags for {@code serve}, or that changes the whole cluster. */
    public static GuardedCluster start(String... flags) {
        return start(true, UnaryOperator.identity(), flags);
    }

    /** One whose entries keep their failure policies. The route may give Holdfast another kubeconfig for its own. */
    public static GuardedCluster withShippedFailurePolicies(UnaryOperator<Path> route) {
        return start(false, route);
    }

    private static GuardedCluster start(boolean alwaysFailsClosed, UnaryOperator<Path> route, String... flags) {
        ControlPlane plane = ControlPlane.start();
        try {
            return guard(plane, alwaysFailsClosed, route, flags);
        } catch (RuntimeException | AssertionError failure) {
            plane.close();
            throw failure;
        }
    }

    private static GuardedCluster guard(
            ControlPlane plane, boolean alwaysFailsClosed, UnaryOperator<Path> route, String... flags) {
        List<JsonNode> manifests = Manifests.documents(
                plane.run("kustomize", "", "build", "k8s").orFail().out());
        apply(plane, manifests.stream().filter(manifest -> !manifest.has("webhooks")));
        String kubeconfig = "--kubeconfig=" + route.apply(plane.kubeconfigFor("holdfast-system", "holdfast"));
        GuardedCluster cluster = new GuardedCluster(
                plane,
                HoldfastProcess.start(
                        Stream.concat(Stream.of(kubeconfig), Stream.of(flags)).toArray(String[]::new)),
                alwaysFailsClosed);
        // holdfast-deletes goes first, so the validating configuration that is awaited is the later one.
        apply(
                plane,
                manifests.stream()
                        .filter(manifest -> manifest.has("webhooks"))
                        .sorted(Comparator.comparing(manifest ->
                                manifest.at("/metadata/name").asText().equals("holdfast")))
                        .map(cluster::pointedAtHoldfast));
        cluster.awaitRegistration();
        return cluster;
    }

    /** Creates a namespace that no other test uses, and returns its name. */
    public String newNamespace() {
        String name = "test-" + NAMESPACES.incrementAndGet();
        ControlPlane.Reply reply =
                plane.call("POST", "/api/v1/namespaces", Manifests.tree("metadata: {name: " + name + "}"));
        if (!reply.isSuccess()) {
            throw new AssertionError(reply.message());
        }
        return name;
    }

    /** A copy of a webhook configuration whose entries call this process. */
    public JsonNode pointedAtHoldfast(JsonNode configuration) {
        String bundle = Base64.getEncoder()
                .encodeToString(Commands.read(holdfast.authority()).getBytes(StandardCharsets.UTF_8));
        JsonNode copy = configuration.deepCopy();
        for (JsonNode hook : copy.get("webhooks")) {
            ObjectNode entry = (ObjectNode) hook;
            String url = holdfast.url() + entry.at("/clientConfig/service/path").asText();
            if (alwaysFailsClosed) {
                entry.put("failurePolicy", "Fail");
            }
            entry.putObject("clientConfig").put("url", url).put("caBundle", bundle);
            entry.withArrayProperty("matchConditions")
                    .addObject()
                    .put("name", "not-a-fixture")
                    .put("expression", "request.userInfo.username != '" + FIXTURES + "'");
        }
        return copy;
    }

    @Override
    public void close() {
        holdfast.close();
        plane.close();
    }

    /** The API server learns of a configuration through a watch, a moment after it has stored it. */
    private void awaitRegistration() {
        JsonNode probe =
                Manifests.tree("{apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: probe}, spec: {}}");
        await("the webhook's registration").atMost(Duration.ofMinutes(1)).until(() -> {
            plane.call("POST", "/apis/milvus.io/v1beta1/namespaces/default/milvuses?dryRun=All", probe);
            return Stream.of("validate", "mutate")
                    .allMatch(hook -> holdfast.metric("holdfast_reviews_total", hook) > 0);
        });
    }

    private static void apply(ControlPlane plane, Stream<JsonNode> manifests) {
        plane.kubectlOn(manifests.map(JsonNode::toString).collect(Collectors.joining("\n")), "apply")
                .orFail();
    }
}
