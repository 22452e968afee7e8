package dev.holdfast.cluster;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.cluster.ApiServer.Reply;
import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.ObjectSet;
import dev.holdfast.engine.Question;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.TreeReader;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.rule.Query;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Answers the questions of one review from the API server, afresh: a cache could miss a write that was acknowledged a
 * moment ago. Lists are read as a stream, and only the fields asked for are kept.
 */
public final class ClusterFetcher implements Fetcher {
    private static final int PAGE_SIZE = 500;
    private static final int NOT_FOUND = 404;

    private final ApiServer server;
    private final Deadline deadline;

    /** All questions together get the budget, counted from now. */
    public ClusterFetcher(ApiServer server, Duration budget) {
        this.server = server;
        this.deadline = Deadline.after(budget);
    }

    @Override
    public List<Answer> fetch(List<Question> questions) {
        return questions.stream().map(this::answer).toList();
    }

    private Answer answer(Question question) {
        Query query = question.query();
        List<Resource> found = new ArrayList<>();
        Consumer<Resource> keep = object ->
                found.add(new Resource(object.kind(), question.fields().keptOf(object.json())));
        try {
            if (query.name().isEmpty()) {
                list(query.type(), collection(query.type(), query.namespace()), keep);
            } else {
                get(query.type(), query.namespace(), query.name()).ifPresent(keep);
            }
            return new Answer.Found(ObjectSet.of(found));
        } catch (InventoryException failure) {
            return new Answer.Failed(String.valueOf(failure.getMessage()));
        }
    }

    public Optional<Resource> get(ResourceType type, String namespace, String name) {
        try {
            Reply reply = server.get(collection(type, namespace) + "/" + encode(name), deadline, ApiServer::readReply);
            return isFound(reply) ? Optional.of(new Resource(type.kind(), reply.body())) : Optional.empty();
        } catch (ApiServerException failure) {
            throw new InventoryException("cannot get " + type.qualifiedPlural() + ": " + failure.getMessage());
        }
    }

    /** Visits the objects of a namespace, or of all if it is empty, a page at a time. */
    public void forEach(ResourceType type, String namespace, Consumer<Resource> visitor) {
        String firstPage = collection(type, namespace) + "?limit=" + PAGE_SIZE;
        String next = list(type, firstPage, visitor);
        while (!next.isEmpty()) {
            next = list(type, firstPage + "&continue=" + encode(next), visitor);
        }
    }

    /** Visits one list, and returns the token of its next page, if any. */
    private String list(ResourceType type, String path, Consumer<Resource> visitor) {
        try {
            Reply reply = server.get(
                    path,
                    deadline,
                    (code, body) -> code == 200
                            ? new Reply(code, readList(type, body, visitor))
                            : ApiServer.readReply(code, body));
            // A type that is not installed has no objects.
            return isFound(reply) ? reply.body().path("continue").asText() : "";
        } catch (ApiServerException failure) {
            throw new InventoryException("cannot list " + type.qualifiedPlural() + ": " + failure.getMessage());
        }
    }

    /** Returns the list's own metadata. */
    private static JsonNode readList(ResourceType type, JsonParser body, Consumer<Resource> visitor)
            throws IOException {
        TreeReader trees = new TreeReader(body);
        JsonNode metadata = MissingNode.getInstance();
        boolean isList = false;
        body.nextToken();
        for (String key = body.nextFieldName(); key != null; key = body.nextFieldName()) {
            boolean opensList = body.nextToken() == JsonToken.START_ARRAY;
            isList |= key.equals("items");
            if (key.equals("items") && opensList) {
                while (body.nextToken() != JsonToken.END_ARRAY) {
                    visitor.accept(new Resource(type.kind(), trees.read()));
                }
            } else if (key.equals("metadata")) {
                metadata = trees.read();
            } else {
                body.skipChildren();
            }
        }
        if (!isList) {
            throw new ApiServerException("the API server's answer is not a list");
        }
        return metadata;
    }

    private static boolean isFound(Reply reply) {
        if (!reply.isSuccess() && reply.code() != NOT_FOUND) {
            throw new ApiServerException("the API server answered " + reply.describe());
        }
        return reply.isSuccess();
    }

    static String collection(ResourceType type, String namespace) {
        return (type.kind().group().isEmpty() ? "/api/" : "/apis/")
                + type.apiVersion()
                + (namespace.isEmpty() ? "" : "/namespaces/" + encode(namespace))
                + "/"
                + type.plural();
    }

    static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
