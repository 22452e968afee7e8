package dev.holdfast.cluster;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.TreeReader;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Asks an API server about kinds that may not be built in. Each question about a kind is asked once. */
public final class ApiDiscovery {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final int NOT_FOUND = 404;
    private static final Pattern API_VERSION = Pattern.compile("([a-z0-9][-a-z0-9.]*/)?[a-z0-9][-a-z0-9]*");

    /** How the API server serves a kind. */
    public record Served(ResourceType type, boolean namespaced) {}

    private final ApiServer server;
    private final Map<String, JsonNode> answers = new HashMap<>();
    private final Map<ResourceType, JsonNode> schemas = new HashMap<>();

    public ApiDiscovery(ApiServer server) {
        this.server = server;
    }

    /** Empty if the kind is not installed in this version. */
    public Optional<Served> find(Kind kind, String apiVersion) {
        if (!API_VERSION.matcher(apiVersion).matches()) {
            return Optional.empty();
        }
        String version = apiVersion.substring(apiVersion.indexOf('/') + 1);
        return ask((kind.group().isEmpty() ? "/api/" : "/apis/") + apiVersion)
                .path("resources")
                .valueStream()
                .filter(resource -> resource.path("kind").asText().equals(kind.name())
                        && !resource.path("name").asText().contains("/"))
                .findFirst()
                .map(resource -> new Served(
                        new ResourceType(kind, version, resource.path("name").asText()),
                        resource.path("namespaced").asBoolean()));
    }

    /** The kind in the version that the server prefers; empty if it is not installed. */
    public Optional<Served> find(Kind kind) {
        if (kind.group().isEmpty()) {
            return find(kind, "v1");
        }
        return ask("/apis/" + ClusterFetcher.encode(kind.group()))
                .path("versions")
                .valueStream()
                .flatMap(version -> find(kind, version.path("groupVersion").asText()).stream())
                .findFirst();
    }

    /** The OpenAPI schema of a custom resource, which any user may read. Missing for a built-in kind. */
    public JsonNode customSchema(ResourceType type) {
        if (!type.isCustom()) {
            return MissingNode.getInstance();
        }
        return schemas.computeIfAbsent(type, this::readSchema);
    }

    /** An object with its {@code managedFields}, which every other read leaves out. */
    public Optional<Resource> getWithOwners(ResourceType type, String namespace, String name) {
        String path = ClusterFetcher.collection(type, namespace) + "/" + ClusterFetcher.encode(name);
        ApiServer.Reply reply = server.get(path, Deadline.after(TIMEOUT), ApiDiscovery::readWhole);
        return bodyOf(reply, "get " + type.qualifiedPlural() + " " + Text.quote(name))
                .map(json -> new Resource(type.kind(), json));
    }

    private JsonNode readSchema(ResourceType type) {
        return server.call("GET", "/openapi/v3/apis/" + type.apiVersion(), null, null, TIMEOUT)
                .body()
                .at("/components/schemas")
                .valueStream()
                .filter(schema -> schema.at("/x-kubernetes-group-version-kind/0/group")
                                .asText()
                                .equals(type.kind().group())
                        && schema.at("/x-kubernetes-group-version-kind/0/kind")
                                .asText()
                                .equals(type.kind().name()))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private JsonNode ask(String path) {
        return answers.computeIfAbsent(
                path,
                unused -> bodyOf(server.call("GET", path, null, null, TIMEOUT), "read " + path)
                        .orElse(MissingNode.getInstance()));
    }

    private static Optional<JsonNode> bodyOf(ApiServer.Reply reply, String purpose) {
        if (!reply.isSuccess() && reply.code() != NOT_FOUND) {
            throw new ApiServerException("cannot " + purpose + ": the API server answered " + reply.describe());
        }
        return reply.isSuccess() ? Optional.of(reply.body()) : Optional.empty();
    }

    /** Reads the top-level fields one by one, so that the tree reader does not know that it is in the metadata. */
    private static ApiServer.Reply readWhole(int code, JsonParser body) throws IOException {
        if (code != 200) {
            return ApiServer.readReply(code, body);
        }
        TreeReader trees = new TreeReader(body);
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        body.nextToken();
        for (String key = body.nextFieldName(); key != null; key = body.nextFieldName()) {
            body.nextToken();
            object.set(key, trees.read());
        }
        return new ApiServer.Reply(code, object);
    }
}
