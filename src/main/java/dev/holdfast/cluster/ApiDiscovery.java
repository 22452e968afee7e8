package dev.holdfast.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Query;
import io.fabric8.kubernetes.api.model.APIResource;
import io.fabric8.kubernetes.api.model.APIResourceList;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks an API server about kinds that may not be built in. Each question about a kind is asked once. */
public final class ApiDiscovery {
    private static final Pattern API_VERSION = Pattern.compile("([a-z0-9][-a-z0-9.]*/)?[a-z0-9][-a-z0-9]*");

    /** How the API server serves a kind. */
    public record Served(ResourceType type, boolean namespaced) {}

    private final ApiServer server;
    private final Map<String, List<APIResource>> resources = new HashMap<>();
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
        return resources.computeIfAbsent(apiVersion, this::readResources).stream()
                .filter(resource -> kind.name().equals(resource.getKind())
                        && !resource.getName().contains("/"))
                .findFirst()
                .map(resource ->
                        new Served(new ResourceType(kind, version, resource.getName()), resource.getNamespaced()));
    }

    /** The kind in the version that the server prefers; empty if it is not installed. */
    public Optional<Served> find(Kind kind) {
        if (kind.group().isEmpty()) {
            return find(kind, "v1");
        }
        return ask("discover " + kind.group(), client -> client.getApiGroup(ObjectStream.encode(kind.group()))).stream()
                .flatMap(group -> group.getVersions().stream())
                .flatMap(version -> find(kind, version.getGroupVersion()).stream())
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
        Query query = new Query(type, namespace, name);
        return ask(
                        "get " + type.qualifiedPlural() + " " + Text.quote(name),
                        client -> tree(client.raw(ObjectStream.urlOf(client, query))))
                .map(json -> new Resource(type.kind(), json));
    }

    private List<APIResource> readResources(String apiVersion) {
        return ask("discover " + apiVersion, client -> {
                    APIResourceList served = client.getApiResources(apiVersion);
                    // Below a wrong path, a real API server too knows no group.
                    if (served == null && client.getApiResources("v1") == null) {
                        throw new ApiServerException("there is no Kubernetes API at " + client.getMasterUrl());
                    }
                    return served;
                })
                .map(APIResourceList::getResources)
                .orElse(List.of());
    }

    private JsonNode readSchema(ResourceType type) {
        return ask(
                        "read the schema of " + type.qualifiedPlural(),
                        client -> tree(client.raw("/openapi/v3/apis/" + type.apiVersion())))
                .orElse(MissingNode.getInstance())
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

    /** The client gives null for what is not there. */
    private <T> Optional<T> ask(String purpose, Lookup<T> call) {
        return server.start(purpose, ApiServer.PATIENCE, client -> Optional.ofNullable(call.on(client)))
                .get();
    }

    /** The client library gives null for a 404. */
    private interface Lookup<T> {
        @Nullable
        T on(KubernetesClient client) throws Exception;
    }

    private static @Nullable JsonNode tree(@Nullable String json) throws IOException {
        return json == null ? null : Json.mapper().readTree(json);
    }
}
