package dev.holdfast.admission;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of {@code admission.k8s.io/v1} that Holdfast uses. A string or list that was left out is empty. */
@JsonInclude(Include.NON_NULL)
record AdmissionReview(
        String apiVersion,
        String kind,
        @Nullable Request request,
        @Nullable Response response) {
    static final String API_VERSION = "admission.k8s.io/v1";
    static final String KIND = "AdmissionReview";

    /** The objects stay trees: a typed model of someone else's CRD would drop the fields that it does not know. */
    record Request(
            String uid,
            @Nullable GroupKind kind,
            @Nullable GroupResource resource,
            String subResource,
            String namespace,
            String operation,
            @Nullable UserInfo userInfo,
            @Nullable JsonNode object,
            @Nullable JsonNode oldObject,
            boolean dryRun,
            @Nullable Options options) {}

    record GroupKind(String group, String kind) {}

    record GroupResource(String group, String resource) {}

    record UserInfo(String username, List<String> groups) {}

    /** DeleteOptions has the first two; CreateOptions and UpdateOptions have the last. */
    record Options(String propagationPolicy, @Nullable Boolean orphanDependents, String fieldManager) {}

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
