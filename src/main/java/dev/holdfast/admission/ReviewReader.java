package dev.holdfast.admission;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.JsonParsers;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.TreeReader;
import dev.holdfast.rule.User;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Turns a request's body into a {@link Review}, or says what is wrong with it. */
final class ReviewReader {
    static final String API_VERSION = "admission.k8s.io/v1";

    private static final int LONGEST_NAMESPACE = 63;
    private static final Set<String> OPERATIONS = Set.of("CREATE", "UPDATE", "DELETE", "CONNECT");
    private static final JsonParsers JSON = new JsonParsers(Limits.NESTING);

    private ReviewReader() {}

    static Review read(byte[] body, Engine engine) throws Rejection {
        Node review = new Node(parse(body), FieldPath.ROOT);
        require(review.isMap(), "The body is not a JSON object.");
        if (!review.get("apiVersion").text().equals(API_VERSION)) {
            throw Rejection.badRequest("The apiVersion is %s, and only %s is supported."
                    .formatted(review.get("apiVersion").show(), API_VERSION));
        }
        require(review.get("kind").text().equals("AdmissionReview"), "The kind is not AdmissionReview.");
        Node request = review.get("request");
        require(request.isMap(), "The review has no request.");
        String uid = request.get("uid").text();
        require(!uid.isEmpty(), "The review has no request.uid.");
        String operation = request.get("operation").text();
        require(OPERATIONS.contains(operation), "The request.operation is not CREATE, UPDATE, DELETE or CONNECT.");

        String subresource = request.get("subResource").text();
        if (subresource.equals("scale") && operation.equals("UPDATE")) {
            return readScale(uid, request, engine);
        }
        if (!subresource.isEmpty() || operation.equals("CONNECT")) {
            return new Review.Unguarded(uid);
        }
        Change change = switch (operation) {
            case "CREATE" -> Change.create(resource(request, "object"), user(request));
            case "UPDATE" -> Change.update(resource(request, "oldObject"), resource(request, "object"), user(request));
            default -> Change.delete(resource(request, "oldObject"), user(request));
        };
        return new Review.OfChange(uid, change, request.get("dryRun").isTrue());
    }

    private static Review readScale(String uid, Node request, Engine engine) throws Rejection {
        Optional<Kind> kind = engine.scaledKind(
                request.get("resource", "group").text(),
                request.get("resource", "resource").text());
        if (kind.isEmpty()) {
            return new Review.Unguarded(uid);
        }
        Resource old = new Resource(kind.get(), resource(request, "oldObject").json());
        Resource scaled = new Resource(kind.get(), resource(request, "object").json());
        require(!scaled.name().isEmpty() && !scaled.namespace().isEmpty(), "The Scale has no name or namespace.");
        return new Review.OfChange(
                uid,
                Change.scale(old, scaled, user(request)),
                request.get("dryRun").isTrue());
    }

    private static Resource resource(Node request, String key) throws Rejection {
        if (!(request.get(key).json() instanceof ObjectNode object)) {
            throw Rejection.badRequest("The %s review has no request.%s."
                    .formatted(request.get("operation").text(), key));
        }
        // Older API servers leave the namespace out of the object. A Namespace's request names the object itself.
        Node kind = request.get("kind");
        String namespace = request.get("namespace").text();
        if (!namespace.isEmpty()
                && !kind.get("kind").text().equals("Namespace")
                && object.get("metadata") instanceof ObjectNode metadata
                && !metadata.has("namespace")) {
            metadata.put("namespace", namespace);
        }
        Resource resource = kind.get("kind").isSet()
                ? new Resource(
                        new Kind(kind.get("group").text(), kind.get("kind").text()), object)
                : Resource.of(object);
        require(!resource.kind().name().isEmpty(), "The review has no request.kind.");
        require(resource.namespace().length() <= LONGEST_NAMESPACE, "The namespace is longer than 63 characters.");
        return resource;
    }

    private static User user(Node request) {
        Node user = request.get("userInfo");
        return new User(
                user.get("username").text(),
                user.get("groups").items().stream().map(Node::text).toList());
    }

    // Jackson's own messages quote the input, which may be secret.
    private static JsonNode parse(byte[] body) throws Rejection {
        try (JsonParser parser = JSON.of(body)) {
            require(parser.nextToken() != null, "The body is empty.");
            JsonNode tree = new TreeReader(parser, Limits.TOKENS, Limits.LIST_ITEMS).read();
            require(isAtEnd(parser), "The body has trailing text after the JSON value.");
            return tree;
        } catch (TreeReader.TooLargeException dense) {
            throw new Rejection(413, "The body has " + dense.getMessage() + ".");
        } catch (StreamConstraintsException excessive) {
            throw Rejection.badRequest(
                    excessive.getOriginalMessage().toLowerCase(Locale.ROOT).contains("nesting depth")
                            ? "The body's nesting is deeper than the limit of " + Limits.NESTING + " levels."
                            : "The body has a number that is too long, or too many keys with one hash.");
        } catch (IOException malformed) {
            JsonLocation at = malformed instanceof JsonProcessingException json ? json.getLocation() : null;
            throw Rejection.badRequest("The body is not valid JSON"
                    + (at == null ? "." : " (line %d, column %d).".formatted(at.getLineNr(), at.getColumnNr())));
        }
    }

    private static boolean isAtEnd(JsonParser parser) {
        try {
            return parser.nextToken() == null;
        } catch (IOException trailing) {
            return false;
        }
    }

    private static void require(boolean holds, String otherwise) throws Rejection {
        if (!holds) {
            throw Rejection.badRequest(otherwise);
        }
    }
}
