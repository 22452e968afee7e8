package dev.holdfast.admission;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.engine.Change;
import dev.holdfast.manifest.Kind;
import dev.holdfast.rule.User;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of {@code admission.k8s.io/v1} that Holdfast uses. The record itself is an answer. */
record AdmissionReview(String apiVersion, String kind, Response response) {

    static final String API_VERSION = "admission.k8s.io/v1";
    static final String KIND = "AdmissionReview";

    /**
     * What was left out is empty. The objects stay trees: a typed model of someone else's CRD would drop the fields that
     * it does not know.
     */
    record Request(
            String uid,
            Kind kind,
            GroupResource resource,
            String subResource,
            String namespace,
            String operation,
            User user,
            JsonNode object,
            JsonNode oldObject,
            boolean dryRun,
            Change.Options options) {}

    record GroupResource(String group, String resource) {}

    /** The patch is in base64. */
    @JsonInclude(Include.NON_EMPTY)
    record Response(
            String uid,
            boolean allowed,
            List<String> warnings,
            @Nullable Status status,
            String patchType,
            String patch,
            Map<String, String> auditAnnotations) {}
}
