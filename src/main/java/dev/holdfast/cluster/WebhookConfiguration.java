package dev.holdfast.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The {@code caBundle} fields of one webhook configuration. It changes nothing else, and never creates the
 * configuration. Its methods throw {@link ApiServerException}.
 */
public final class WebhookConfiguration {
    private static final int UNPROCESSABLE = 422;

    private final ApiServer server;
    private final ResourceType type;
    private final String name;

    /** Each entry's bundle in order, {@code ""} where it has none, at one {@code resourceVersion}. */
    public record Bundles(String resourceVersion, List<String> entries) {}

    private WebhookConfiguration(ApiServer server, String kind, String name) {
        this.server = server;
        this.type = new ResourceType("admissionregistration.k8s.io", "v1", kind, kind.toLowerCase(Locale.ROOT) + "s");
        this.name = name;
    }

    /** The validating and the mutating configuration of this name, and the validating one for deletes. */
    public static List<WebhookConfiguration> all(ApiServer server, String name) {
        return List.of(
                new WebhookConfiguration(server, "ValidatingWebhookConfiguration", name),
                new WebhookConfiguration(server, "MutatingWebhookConfiguration", name),
                new WebhookConfiguration(server, "ValidatingWebhookConfiguration", name + "-deletes"));
    }

    /** Empty if there is no such configuration. */
    public Optional<Bundles> read() {
        return get().map(WebhookConfiguration::bundlesOf);
    }

    public boolean mutates() {
        return type.kind().name().startsWith("Mutating");
    }

    /** None if there is no such configuration. */
    public List<Node> entries() {
        return get().map(WebhookConfiguration::entriesOf).orElse(List.of());
    }

    /** Gives every entry this bundle. Empty, with nothing written, if the configuration has changed since it was read. */
    public Optional<Bundles> write(Bundles read, String bundle) {
        ArrayNode patch = JsonNodeFactory.instance.arrayNode();
        String encoded = Base64.getEncoder().encodeToString(bundle.getBytes(ISO_8859_1));
        for (int index = 0; index < read.entries().size(); index++) {
            patch.addObject()
                    .put("op", "add")
                    .put("path", "/webhooks/" + index + "/clientConfig/caBundle")
                    .put("value", encoded);
        }
        // Unlike a "test" operation, this makes the server answer a concurrent edit with a plain conflict.
        patch.addObject()
                .put("op", "add")
                .put("path", "/metadata/resourceVersion")
                .put("value", read.resourceVersion());
        try {
            return Optional.of(bundlesOf(server.upkeep(
                    "patch " + this, client -> in(client).patch(PatchContext.of(PatchType.JSON), Json.text(patch)))));
        } catch (ApiServerException failure) {
            // An edit may remove a place that the patch points to, which the server notices before the version.
            if (failure.isOvertaken() || (failure.code() == UNPROCESSABLE && !read().equals(Optional.of(read)))) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private Optional<GenericKubernetesResource> get() {
        return server.upkeep(
                "get " + this, client -> Optional.ofNullable(in(client).get()));
    }

    /** Untyped, because the typed models cost start-up time and memory. */
    private Resource<GenericKubernetesResource> in(KubernetesClient client) {
        return client.genericKubernetesResources(ObjectStream.definitionOf(type, false))
                .withName(name);
    }

    private static List<Node> entriesOf(GenericKubernetesResource object) {
        return new Node(Json.mapper().valueToTree(object.getAdditionalProperties()), FieldPath.ROOT)
                .get("webhooks")
                .items();
    }

    private static Bundles bundlesOf(GenericKubernetesResource object) {
        List<String> entries = entriesOf(object).stream()
                .map(entry -> entry.get("clientConfig", "caBundle").text())
                .map(encoded -> new String(Base64.getDecoder().decode(encoded), ISO_8859_1))
                .toList();
        return new Bundles(object.getMetadata().getResourceVersion(), entries);
    }

    @Override
    public String toString() {
        return type.plural() + " " + Text.quote(name);
    }
}
