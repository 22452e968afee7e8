package dev.holdfast.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.manifest.Resource;
import dev.holdfast.report.Step;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.User;
import java.util.Optional;

/**
 * A change as the webhook would receive it.
 *
 * @param manifest where its findings are shown: the new manifest, or for a DELETE the old one
 */
record Proposal(Change change, Manifest manifest) {
    /** The API server drops the status of a new object. */
    static Proposal create(Manifest manifest) {
        return new Proposal(
                Change.create(withStatus(manifest.object(), MissingNode.getInstance()), User.UNKNOWN), manifest);
    }

    /** A write cannot change the status. */
    static Proposal update(Resource stored, Resource written, Manifest manifest) {
        return new Proposal(
                Change.update(stored, withStatus(written, stored.status().json()), User.UNKNOWN), manifest);
    }

    static Proposal delete(Resource stored, Manifest manifest) {
        return new Proposal(Change.delete(stored, User.UNKNOWN), manifest);
    }

    Step step() {
        Resource old = change.old();
        if (old != null) {
            return change.object().hasSameSpec(old) ? Step.UNCHANGED : Step.UPDATE;
        }
        return change.operation() == Operation.CREATE ? Step.CREATE : Step.DELETE;
    }

    /** Whether Helm applies it, and so after the manifests beside its release. */
    boolean isOfRelease() {
        return !manifest.origin().release().isEmpty()
                || manifest.object().label("app.kubernetes.io/managed-by").equals("Helm");
    }

    /** What other objects' rules see of it afterwards. A status that only its file gives is the best that is known. */
    Optional<Resource> outcome() {
        return switch (change.operation()) {
            case CREATE -> Optional.of(manifest.object());
            case UPDATE -> Optional.of(change.object());
            case DELETE -> Optional.empty();
        };
    }

    private static Resource withStatus(Resource object, JsonNode status) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        object.json().forEachEntry(tree::set);
        return new Resource(
                object.kind(), status.isMissingNode() ? tree.without("status") : tree.set("status", status));
    }
}
