package dev.holdfast.admission;

import dev.holdfast.admission.AdmissionReview.Request;
import dev.holdfast.admission.AdmissionReview.Response;
import dev.holdfast.engine.Answers;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Kind;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A request with the engine's verdict on it. There is no HTTP here, and nothing is logged or counted.
 *
 * @param change null if the request holds nothing that a rule looks at
 * @param patch in base64; empty if there is nothing to set
 */
record Review(Request request, @Nullable Change change, boolean isGuarded, Verdict verdict, String patch) {
    /** Without a fetcher this never waits, and the verdict may have open questions. */
    static Review of(Webhook webhook, byte[] body, Engine engine, @Nullable Fetcher fetcher) throws Rejection {
        Request request = ReviewJson.read(body);
        Change change = Requests.changeOf(request, engine).orElse(null);
        if (change == null) {
            return new Review(request, null, false, Verdict.CLEAN, "");
        }
        boolean isGuarded = engine.guards(change.object().kind());
        if (webhook == Webhook.MUTATE) {
            Mutation mutation = engine.mutate(change);
            Change mutated = change.with(mutation.result());
            Verdict early = fetcher == null
                    ? engine.validateBeforeSchema(mutated, new Answers())
                    : engine.validateBeforeSchema(mutated, fetcher);
            if (early.isRefused() || !early.questions().isEmpty()) {
                return new Review(request, mutated, isGuarded, early, "");
            }
            String patch =
                    mutation.patch().isEmpty() ? "" : Base64.getEncoder().encodeToString(Json.bytes(mutation.patch()));
            return new Review(request, change, isGuarded, mutation.verdict(), patch);
        }
        Verdict verdict = fetcher == null ? engine.validate(change, new Answers()) : engine.validate(change, fetcher);
        return new Review(request, change, isGuarded, verdict, "");
    }

    /** For a verdict that is not undecided. */
    AdmissionReview response() {
        Status refusal = change != null && verdict.isRefused() ? refusal(change) : null;
        Response response = new Response(
                request.uid(),
                refusal == null,
                Messages.warnings(verdict),
                refusal,
                refusal != null || patch.isEmpty() ? "" : "JSONPatch",
                refusal != null ? "" : patch,
                refusal != null ? Map.of() : auditAnnotations());
        return new AdmissionReview(AdmissionReview.API_VERSION, AdmissionReview.KIND, response);
    }

    /** For a verdict that is undecided. */
    Status error() {
        String causes = verdict.errors().stream().map(Failure::describe).collect(Collectors.joining("; "));
        return Status.error(500, Messages.safe("Holdfast " + causes));
    }

    /** What the client is told: the refusal, the error, or the warnings. */
    String message() {
        if (change != null && verdict.isRefused()) {
            return Messages.refusal(change, verdict);
        }
        return verdict.isUndecided() ? error().message() : String.join("\n", Messages.warnings(verdict));
    }

    String outcomeLabel() {
        if (verdict.isRefused()) {
            return "refused";
        }
        if (verdict.isUndecided()) {
            return "error";
        }
        return patch.isEmpty() ? "allowed" : "patched";
    }

    private Status refusal(Change refused) {
        List<Status.Cause> causes = verdict.refusals().stream()
                .map(refusal -> new Status.Cause(
                        "FieldValueForbidden",
                        Messages.safe(refusal.finding().field().toString()),
                        Messages.headline(refusal)))
                .toList();
        Kind kind = refused.object().kind();
        String name = Messages.note(refused.object().name());
        return Status.forbidden(
                Messages.refusal(refused, verdict), new Status.Details(kind.group(), kind.name(), name, causes));
    }

    private Map<String, String> auditAnnotations() {
        Map<String, String> annotations = new TreeMap<>();
        for (JudgedFinding judged : verdict.findings()) {
            if (judged.outcome() == Outcome.CONFIRMED
                    || judged.outcome() == Outcome.WAIVED
                    || judged.outcome() == Outcome.OVERRIDDEN) {
                String value =
                        judged.outcome() == Outcome.CONFIRMED ? judged.token().orElseThrow() : judged.ruleId();
                annotations.merge(
                        judged.outcome().label(),
                        value,
                        (all, one) -> List.of(all.split(",")).contains(one) ? all : all + "," + one);
            }
            judged.override()
                    .map(Messages::note)
                    .ifPresent(words -> annotations.merge(
                            "override", words, (all, one) -> all.contains(one) ? all : all + "; " + one));
        }
        return annotations;
    }
}
