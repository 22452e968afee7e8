package dev.holdfast.admission;

import static dev.holdfast.admission.Rejection.require;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.admission.AdmissionReview.GroupResource;
import dev.holdfast.admission.AdmissionReview.Request;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import java.util.Optional;
import java.util.Set;

/** Puts the API server's requests in the engine's terms. */
final class Requests {
    private static final int LONGEST_NAMESPACE = 63;
    private static final Set<String> OPERATIONS = Set.of("CREATE", "UPDATE", "DELETE", "CONNECT");

    private Requests() {}

    /** Empty for a CONNECT, and for a subresource other than a guarded {@code scale}. */
    static Optional<Change> changeOf(Request request, Engine engine) throws Rejection {
        String operation = request.operation();
        require(OPERATIONS.contains(operation), "The request.operation is not CREATE, UPDATE, DELETE or CONNECT.");
        User user = request.user();
        GroupResource parent = request.resource();
        if (request.subResource().equals("scale") && operation.equals("UPDATE")) {
            Optional<Kind> kind = engine.scaledKind(parent.group(), parent.resource());
            return kind.isEmpty() ? Optional.empty() : Optional.of(scale(request, kind.get(), user));
        }
        if (!request.subResource().isEmpty() || operation.equals("CONNECT")) {
            return Optional.empty();
        }
        Change change = switch (operation) {
            case "CREATE" -> Change.create(resource(request, "object"), user);
            case "UPDATE" -> Change.update(resource(request, "oldObject"), resource(request, "object"), user);
            default -> Change.delete(resource(request, "oldObject"), user);
        };
        return Optional.of(change.with(request.options()));
    }

    private static Change scale(Request request, Kind kind, User user) throws Rejection {
        Resource old = new Resource(kind, resource(request, "oldObject").json());
        Resource scaled = new Resource(kind, resource(request, "object").json());
        require(!scaled.name().isEmpty(), "The Scale has no name.");
        return Change.scale(old, scaled, user);
    }

    private static Resource resource(Request request, String key) throws Rejection {
        if (!((key.equals("object") ? request.object() : request.oldObject()) instanceof ObjectNode object)) {
            throw Rejection.badRequest("The %s review has no request.%s.".formatted(request.operation(), key));
        }
        Kind kind = request.kind().name().isEmpty() ? Resource.of(object).kind() : request.kind();
        require(!kind.name().isEmpty(), "The review has no request.kind.");
        // Older API servers leave the namespace out of the object. A Namespace's request names the object itself.
        if (!request.namespace().isEmpty()
                && !kind.name().equals("Namespace")
                && object.get("metadata") instanceof ObjectNode metadata
                && !metadata.has("namespace")) {
            metadata.put("namespace", request.namespace());
        }
        Resource resource = new Resource(kind, object);
        require(resource.namespace().length() <= LONGEST_NAMESPACE, "The namespace is longer than 63 characters.");
        return resource;
    }
}
