package dev.holdfast.cluster;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Query;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import io.fabric8.kubernetes.client.dsl.internal.OperationSupport;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * Reads the objects of a query while they arrive, and passes on some fields of each as compact JSON. The client's own
 * {@code list()} would hold the whole body, and then a tree of ten times its size.
 */
record ObjectStream(Query query, Fields fields, Visitor visitor) {
    interface Visitor {
        void visit(byte[] object) throws IOException;
    }

    static ResourceDefinitionContext definitionOf(ResourceType type, boolean namespaced) {
        return new ResourceDefinitionContext.Builder()
                .withGroup(type.kind().group())
                .withVersion(type.version())
                .withKind(type.kind().name())
                .withPlural(type.plural())
                .withNamespaced(namespaced)
                .build();
    }

    static String urlOf(KubernetesClient client, Query query) throws IOException {
        return ((OperationSupport) client.genericKubernetesResources(definitionOf(query.type(), true)))
                .getResourceUrl(encode(query.namespace()), query.name().isEmpty() ? null : encode(query.name()))
                .toString();
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    String purpose() {
        return (query.name().isEmpty() ? "list " : "get ") + query.type().qualifiedPlural();
    }

    /** Returns the token of the next page, or {@code ""}. A type that is not installed has no objects. */
    String read(KubernetesClient client, String parameters)
            throws IOException, ExecutionException, InterruptedException {
        for (String version : versions(client)) {
            ResourceType type =
                    new ResourceType(query.type().kind(), version, query.type().plural());
            Optional<String> next =
                    readAt(client, urlOf(client, new Query(type, query.namespace(), query.name())) + parameters);
            if (next.isPresent()) {
                return next.get();
            }
        }
        return "";
    }

    /** A policy names no version, and not every version of a group serves each of its kinds. */
    private List<String> versions(KubernetesClient client) throws IOException {
        ResourceType type = query.type();
        if (!type.version().isEmpty()) {
            return List.of(type.version());
        }
        if (type.kind().group().isEmpty()) {
            return List.of("v1");
        }
        String group = client.raw("/apis/" + encode(type.kind().group()));
        return group == null
                ? List.of()
                : Json.mapper().readTree(group).path("versions").findValuesAsText("version");
    }

    /** Empty if nothing is there. */
    private Optional<String> readAt(KubernetesClient client, String url)
            throws IOException, ExecutionException, InterruptedException {
        HttpClient http = client.getHttpClient();
        HttpRequest request = http.newHttpRequestBuilder()
                .uri(url)
                .header("Accept", "application/json")
                .timeout(client.getConfiguration().getRequestTimeout(), TimeUnit.MILLISECONDS)
                .build();
        var pending = http.sendAsync(request, InputStream.class);
        HttpResponse<InputStream> response;
        try {
            response = pending.get();
        } finally {
            pending.cancel(true);
        }
        if (!response.isSuccessful()) {
            var status = OperationSupport.createStatus(response, client.getKubernetesSerialization());
            if (response.code() == HTTP_NOT_FOUND) {
                return Optional.empty();
            }
            throw OperationSupport.requestFailure(request, status);
        }
        // Closing the body closes its connection, so one that was read to its end is left open.
        Closeable unfinished = response.body();
        try (JsonParser body = Json.parser(response.body()).disable(JsonParser.Feature.AUTO_CLOSE_SOURCE)) {
            String next = readBody(body);
            response.body().transferTo(OutputStream.nullOutputStream());
            unfinished = () -> {};
            return Optional.of(next);
        } catch (IOException unreadable) {
            throw new ApiServerException(
                    unreadable instanceof JsonProcessingException
                            ? "the API server's answer is not valid JSON"
                            : "the API server's answer broke off");
        } finally {
            unfinished.close();
        }
    }

    private String readBody(JsonParser body) throws IOException {
        if (body.nextToken() == JsonToken.START_OBJECT && !query.name().isEmpty()) {
            visit(body);
            return "";
        }
        String next = "";
        boolean isList = false;
        for (String key = body.nextFieldName(); key != null; key = body.nextFieldName()) {
            boolean opensList = body.nextToken() == JsonToken.START_ARRAY;
            isList |= key.equals("items");
            if (key.equals("items") && opensList) {
                while (body.nextToken() != JsonToken.END_ARRAY) {
                    visit(body);
                }
            } else if (key.equals("metadata")) {
                next = body.<JsonNode>readValueAsTree().path("continue").asText();
            } else {
                body.skipChildren();
            }
        }
        if (!isList) {
            throw new ApiServerException("the API server's answer is not what was asked for");
        }
        return next;
    }

    private void visit(JsonParser body) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator kept = Json.mapper().createGenerator(bytes)) {
            copy(fields, body, kept);
        }
        visitor.visit(bytes.toByteArray());
    }

    /** As {@link Fields#keptOf}, but with no tree of the rest. */
    private static void copy(Fields fields, JsonParser from, JsonGenerator to) throws IOException {
        if (fields.keys().isEmpty() || from.currentToken().isScalarValue()) {
            to.copyCurrentStructure(from);
            return;
        }
        to.copyCurrentEvent(from);
        while (!from.nextToken().isStructEnd()) {
            Optional<Fields> below = Optional.of(fields);
            if (from.currentToken() == JsonToken.FIELD_NAME) {
                below = fields.below(from.currentName());
                if (below.isPresent()) {
                    to.copyCurrentEvent(from);
                }
                from.nextToken();
            }
            if (below.isPresent()) {
                copy(below.get(), from, to);
            } else {
                from.skipChildren();
            }
        }
        to.copyCurrentEvent(from);
    }
}
