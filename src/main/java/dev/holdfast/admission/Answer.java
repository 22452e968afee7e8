package dev.holdfast.admission;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Json;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An HTTP status with its JSON body: an AdmissionReview, or a Status if there is no verdict. */
record Answer(int code, ObjectNode body) {
    static Answer admitted(String uid, Verdict verdict, ArrayNode patch) {
        ObjectNode response = response(uid, true, verdict);
        if (!patch.isEmpty()) {
            response.put("patchType", "JSONPatch")
                    .put("patch", Base64.getEncoder().encodeToString(Json.bytes(patch)));
        }
        annotate(response, verdict, Outcome.CONFIRMED, judged -> judged.token().orElseThrow());
        annotate(response, verdict, Outcome.WAIVED, JudgedFinding::ruleId);
        return review(response);
    }

    /** With 422, kubectl would hide the message. */
    static Answer refused(String uid, Change change, Verdict verdict) {
        ObjectNode response = response(uid, false, verdict);
        ArrayNode causes = describe(response.putObject("status"), 403, Messages.refusal(change, verdict))
                .putObject("details")
                .put("group", change.object().kind().group())
                .put("kind", change.object().kind().name())
                .put("name", Messages.note(change.object().name()))
                .putArray("causes");
        for (JudgedFinding refusal : verdict.refusals()) {
            causes.addObject()
                    .put("reason", "FieldValueForbidden")
                    .put("field", Messages.safe(refusal.finding().field().toString()))
                    .put("message", Messages.headline(refusal));
        }
        return review(response);
    }

    /** An HTTP error, unlike {@code allowed: false}, leaves the judged to the administrator's failurePolicy. */
    static Answer undecided(Verdict verdict) {
        String causes = verdict.failures().stream().map(Failure::describe).collect(Collectors.joining("; "));
        return error(500, Messages.safe("Holdfast " + causes));
    }

    static Answer error(int code, String message) {
        ObjectNode status =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", "Status");
        return new Answer(code, describe(status, code, message));
    }

    private static ObjectNode response(String uid, boolean allowed, Verdict verdict) {
        ObjectNode response =
                JsonNodeFactory.instance.objectNode().put("uid", uid).put("allowed", allowed);
        List<String> warnings = Messages.warnings(verdict);
        if (!warnings.isEmpty()) {
            warnings.forEach(response.putArray("warnings")::add);
        }
        return response;
    }

    private static void annotate(
            ObjectNode response, Verdict verdict, Outcome outcome, Function<JudgedFinding, String> value) {
        if (verdict.findings().isEmpty()) {
            return;
        }
        String values = verdict.findings().stream()
                .filter(judged -> judged.outcome() == outcome)
                .map(value)
                .distinct()
                .collect(Collectors.joining(","));
        if (!values.isEmpty()) {
            response.withObjectProperty("auditAnnotations").put(outcome.label(), values);
        }
    }

    private static Answer review(ObjectNode response) {
        ObjectNode review = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", ReviewReader.API_VERSION)
                .put("kind", "AdmissionReview");
        return new Answer(200, review.set("response", response));
    }

    private static ObjectNode describe(ObjectNode status, int code, String message) {
        String reason = switch (code) {
            case 400 -> "BadRequest";
            case 403 -> "Forbidden";
            case 404 -> "NotFound";
            case 405 -> "MethodNotAllowed";
            case 408 -> "Timeout";
            case 413 -> "RequestEntityTooLarge";
            case 415 -> "UnsupportedMediaType";
            case 503 -> "ServiceUnavailable";
            default -> "InternalError";
        };
        return status.put("status", "Failure")
                .put("code", code)
                .put("reason", reason)
                .put("message", message);
    }
}
