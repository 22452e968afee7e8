package dev.holdfast.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/**
 * The {@code caBundle} fields of one webhook configuration. It changes nothing else, and never creates the
 * configuration. Its methods throw {@link ApiServerException}.
 */
public final class WebhookConfiguration {
    private final NamedObject configuration;

    /** Each entry's bundle in order, {@code ""} where it has none, at one {@code resourceVersion}. */
    public record Bundles(String resourceVersion, List<String> entries) {}

    private WebhookConfiguration(ApiServer server, String resource, String name) {
        configuration = new NamedObject(server, "/apis/admissionregistration.k8s.io/v1", "", resource, name);
    }

    /** The validating and the mutating configuration of this name, and the validating one for deletes. */
    public static List<WebhookConfiguration> all(ApiServer server, String name) {
        return List.of(
                new WebhookConfiguration(server, "validatingwebhookconfigurations", name),
                new WebhookConfiguration(server, "mutatingwebhookconfigurations", name),
                new WebhookConfiguration(server, "validatingwebhookconfigurations", name + "-deletes"));
    }

    /** Empty if there is no such configuration. */
    public Optional<Bundles> read() {
        return configuration.get().map(WebhookConfiguration::bundlesOf);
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
        return configuration.patch(read.resourceVersion(), patch).map(WebhookConfiguration::bundlesOf);
    }

    private static Bundles bundlesOf(JsonNode object) {
        List<String> entries = object.path("webhooks")
                .valueStream()
                .map(entry -> entry.path("clientConfig").path("caBundle").asText(""))
                .map(encoded -> new String(Base64.getDecoder().decode(encoded), ISO_8859_1))
                .toList();
        return new Bundles(object.path("metadata").path("resourceVersion").asText(), entries);
    }

    @Override
    public String toString() {
        return configuration.toString();
    }
}
