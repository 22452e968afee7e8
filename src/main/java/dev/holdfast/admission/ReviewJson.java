package dev.holdfast.admission;

import static dev.holdfast.admission.Rejection.require;

import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.holdfast.admission.AdmissionReview.GroupResource;
import dev.holdfast.admission.AdmissionReview.Request;
import dev.holdfast.engine.Change;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.User;
import java.util.ArrayList;
import java.util.List;

/** Reads the request of an AdmissionReview, or says what is wrong with it. Null counts as left out. */
final class ReviewJson {
    private ReviewJson() {}

    static Request read(byte[] body) throws Rejection {
        Node review = new Node(BodyTree.read(body), FieldPath.ROOT);
        require(review.isMap(), "The body is not a JSON object.");
        Node version = review.get("apiVersion");
        if (!text(version).equals(AdmissionReview.API_VERSION)) {
            throw Rejection.badRequest("The apiVersion is %s, and only %s is supported."
                    .formatted(version.show(), AdmissionReview.API_VERSION));
        }
        require(text(review.get("kind")).equals(AdmissionReview.KIND), "The kind is not AdmissionReview.");
        require(!review.get("request").isAbsent(), "The review has no request.");
        Request request = request(map(review.get("request")));
        require(!request.uid().isEmpty(), "The review has no request.uid.");
        return request;
    }

    private static Request request(Node request) throws Rejection {
        Node kind = map(request.get("kind"));
        Node resource = map(request.get("resource"));
        return new Request(
                text(request.get("uid")),
                new Kind(text(kind.get("group")), text(kind.get("kind"))),
                new GroupResource(text(resource.get("group")), text(resource.get("resource"))),
                text(request.get("subResource")),
                text(request.get("namespace")),
                text(request.get("operation")),
                user(map(request.get("userInfo"))),
                request.get("object").json(),
                request.get("oldObject").json(),
                isTrue(request.get("dryRun")),
                options(map(request.get("options"))));
    }

    private static User user(Node info) throws Rejection {
        if (info.isAbsent()) {
            return User.UNKNOWN;
        }
        List<String> groups = new ArrayList<>();
        for (Node group : typed(info.get("groups"), JsonNodeType.ARRAY).items()) {
            if (!group.isAbsent()) {
                groups.add(text(group));
            }
        }
        return new User(text(info.get("username")), groups);
    }

    /** CreateOptions and UpdateOptions have the field manager, and DeleteOptions the other two. */
    private static Change.Options options(Node options) throws Rejection {
        boolean byPolicy = text(options.get("propagationPolicy")).equals("Orphan");
        return new Change.Options(
                text(options.get("fieldManager")), isTrue(options.get("orphanDependents")) || byPolicy);
    }

    private static String text(Node field) throws Rejection {
        return typed(field, JsonNodeType.STRING).text();
    }

    private static boolean isTrue(Node field) throws Rejection {
        return typed(field, JsonNodeType.BOOLEAN).isTrue();
    }

    private static Node map(Node field) throws Rejection {
        return typed(field, JsonNodeType.OBJECT);
    }

    private static Node typed(Node field, JsonNodeType type) throws Rejection {
        if (!field.isAbsent() && field.json().getNodeType() != type) {
            throw Rejection.badRequest("The review's " + field + " has the wrong type.");
        }
        return field;
    }
}
