package dev.holdfast.admission;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kubernetes' Status: the body of an HTTP error, or the reason for a refusal. */
@JsonInclude(Include.NON_NULL)
record Status(
        @Nullable String apiVersion,
        @Nullable String kind,
        String status,
        int code,
        String reason,
        String message,
        @Nullable Details details) {

    record Details(String group, String kind, String name, List<Cause> causes) {}

    record Cause(String reason, String field, String message) {}

    /** With 422, kubectl would hide the message. */
    static Status forbidden(String message, Details details) {
        return new Status(null, null, "Failure", 403, "Forbidden", message, details);
    }

    /** An HTTP error, unlike {@code allowed: false}, leaves the decision to the administrator's failurePolicy. */
    static Status error(int code, String message) {
        String reason = switch (code) {
            case 400 -> "BadRequest";
            case 404 -> "NotFound";
            case 405 -> "MethodNotAllowed";
            case 408 -> "Timeout";
            case 413 -> "RequestEntityTooLarge";
            case 415 -> "UnsupportedMediaType";
            case 503 -> "ServiceUnavailable";
            default -> "InternalError";
        };
        return new Status("v1", "Status", "Failure", code, reason, message, null);
    }
}
