package dev.holdfast.tls;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** An administrator's view of the three webhook configurations of one name. */
record PublishedBundles(ControlPlane plane, String name) {
    static String decode(JsonNode base64) {
        return new String(Base64.getDecoder().decode(base64.asText("")), US_ASCII);
    }

    /** The different bundles among all entries; {@code ""} for an entry with none. */
    List<String> distinct() {
        return configurations().stream()
                .flatMap(configuration -> configuration.path("webhooks").valueStream())
                .map(entry -> decode(entry.at("/clientConfig/caBundle")))
                .distinct()
                .toList();
    }

    /** Replaces each configuration with itself less its bundles, as a GitOps sync does. */
    void wipe() {
        for (String path : paths()) {
            JsonNode configuration = plane.call("GET", path).body();
            configuration
                    .path("webhooks")
                    .forEach(entry -> ((ObjectNode) entry.get("clientConfig")).remove("caBundle"));
            ControlPlane.Reply reply = plane.call("PUT", path, configuration);
            assertThat(reply.isSuccess()).as(reply.message()).isTrue();
            assertThat(reply.body().findValues("caBundle")).isEmpty();
        }
    }

    List<JsonNode> configurations() {
        return paths().stream().map(path -> plane.call("GET", path).body()).toList();
    }

    List<String> paths() {
        return Stream.of("validating%s", "mutating%s", "validating%s-deletes")
                .map(path -> "/apis/admissionregistration.k8s.io/v1/" + path.formatted("webhookconfigurations/" + name))
                .toList();
    }
}
