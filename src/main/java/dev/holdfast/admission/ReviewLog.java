package dev.holdfast.admission;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.InventoryException;
import java.util.Arrays;
import java.util.function.Consumer;

/** Counts every request, and logs one line of JSON for each that was not simply admitted. No field's value is logged. */
final class ReviewLog {
    private static final int LONGEST_TEXT = 400;
    private static final int STACK_FRAMES = 8;

    private final Metrics metrics;
    private final Consumer<String> log;

    ReviewLog(Metrics metrics, Consumer<String> log) {
        this.metrics = metrics;
        this.log = log;
    }

    void reviewed(Webhook webhook, Ruling ruling, long nanos) {
        metrics.record(webhook, ruling, nanos);
        if (ruling.verdict().findings().isEmpty() && ruling.verdict().failures().isEmpty()) {
            return;
        }
        ObjectNode line = line(ruling.outcomeLabel(), webhook).put("uid", text(ruling.uid()));
        Change change = ruling.change();
        if (change != null) {
            line.put("user", text(change.user().name()))
                    .put("operation", change.operation().name())
                    .put("kind", text(change.object().kind().name()))
                    .put("namespace", text(change.object().namespace()))
                    .put("name", text(change.stableName()))
                    .put("dryRun", ruling.dryRun());
        }
        ArrayNode findings = line.putArray("findings");
        for (JudgedFinding judged : ruling.verdict().findings()) {
            findings.addObject()
                    .put("rule", judged.ruleId())
                    .put("outcome", judged.outcome().label())
                    .put("field", text(judged.finding().field().toString()));
        }
        for (Failure failure : ruling.verdict().failures()) {
            ObjectNode error = line.withArrayProperty("errors").addObject().put("message", text(failure.describe()));
            if (!(failure.error() instanceof InventoryException)) {
                addStack(error, failure.error());
            }
        }
        log.accept(Json.text(line));
    }

    void rejected(Webhook webhook, Rejection rejection) {
        metrics.countError(rejection.code() < 500 ? Metrics.ErrorCause.BAD_REQUEST : Metrics.ErrorCause.OVERLOADED);
        log.accept(Json.text(
                line("rejected", webhook).put("code", rejection.code()).put("message", rejection.sentence())));
    }

    void crashed(Webhook webhook, Throwable error) {
        metrics.countError(Metrics.ErrorCause.RULE);
        ObjectNode line = line("error", webhook);
        addStack(
                line.putArray("errors")
                        .addObject()
                        .put("message", error.getClass().getName()),
                error);
        log.accept(Json.text(line));
    }

    private static ObjectNode line(String event, Webhook webhook) {
        return JsonNodeFactory.instance.objectNode().put("event", event).put("webhook", webhook.label());
    }

    private static void addStack(ObjectNode entry, Throwable error) {
        ArrayNode stack = entry.putArray("stack");
        Arrays.stream(error.getStackTrace()).limit(STACK_FRAMES).forEach(frame -> stack.add(frame.toString()));
    }

    private static String text(String value) {
        return Text.escape(Text.shorten(value, LONGEST_TEXT));
    }
}
