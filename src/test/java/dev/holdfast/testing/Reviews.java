package dev.holdfast.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Operation;
import java.nio.file.Path;

/** AdmissionReviews as the API server sends them. */
public final class Reviews {
    public static final String UID = "7d1e5c1a-0000-4000-8000-000000000001";

    private Reviews() {}

    /** A file of {@code examples/reviews}. */
    public static String example(String name) {
        return Commands.read(Path.of("examples/reviews", name + ".json"));
    }

    public static ObjectNode of(Change change) {
        Resource object = change.object();
        ObjectNode review = Manifests.JSON
                .createObjectNode()
                .put("apiVersion", "admission.k8s.io/v1")
                .put("kind", "AdmissionReview");
        ObjectNode request = review.putObject("request")
                .put("uid", UID)
                .put("operation", change.operation().name());
        request.putObject("kind")
                .put("group", object.kind().group())
                .put("kind", object.kind().name());
        request.putObject("userInfo").put("username", change.user().name());
        request.set(change.operation() == Operation.DELETE ? "oldObject" : "object", object.json());
        if (change.old() != null) {
            request.set("oldObject", change.old().json());
        }
        return review;
    }
}
