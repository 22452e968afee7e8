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
import java.util.List;

/** Logs one line of JSON for each request that was not simply admitted. Only the JSON format adds the messages, which quote values. */
public final class ReviewLog {

    public static final String LOGGER = "dev.holdfast.review";

    private static final int LONGEST_MESSAGE = 8000;
    private static final int LONGEST_TEXT = 400;
    private static final int STACK_FRAMES = 8;
    private static final System.Logger LOG = System.getLogger(LOGGER);

    private final LogFormat format;

    public ReviewLog(LogFormat format) {
        this.format = format;
    }

    void reviewed(Webhook webhook, Review review) {
        List<Failure> errors = review.verdict().errors();
        if (review.verdict().findings().isEmpty() && errors.isEmpty()) {
            return;
        }
        ObjectNode line = line(review.outcomeLabel(), webhook)
                .put("uid", text(review.request().uid()));
        Change change = review.change();
        if (change != null) {
            line.put("user", text(change.user().name()))
                    .put("operation", change.operation().name())
                    .put("kind", text(change.object().kind().name()))
                    .put("namespace", text(change.object().namespace()))
                    .put("name", text(change.stableName()))
                    .put("dryRun", review.request().dryRun());
        }
        if (format == LogFormat.JSON) {
            line.put("message", Text.shorten(review.message(), LONGEST_MESSAGE));
        }
        ArrayNode findings = line.putArray("findings");
        for (JudgedFinding judged : review.verdict().findings()) {
            ObjectNode finding = findings.addObject()
                    .put("rule", judged.ruleId())
                    .put("outcome", judged.outcome().label())
                    .put("field", text(judged.finding().field().toString()));
            judged.override().ifPresent(words -> finding.put("override", text(words)));
            if (format == LogFormat.JSON) {
                judged.token().ifPresent(token -> finding.put("token", token));
            }
        }
        for (Failure failure : errors) {
            ObjectNode error = line.withArrayProperty("errors").addObject().put("message", text(failure.describe()));
            if (!(failure.error() instanceof InventoryException)) {
                addStack(error, failure.error());
            }
        }
        write(line);
    }

    void rejected(Webhook webhook, Status status) {
        write(line("rejected", webhook).put("code", status.code()).put("message", status.message()));
    }

    void crashed(Webhook webhook, Throwable error) {
        ObjectNode line = line("error", webhook).put("message", "internal error");
        ObjectNode entry = line.putArray("errors").addObject();
        addStack(entry.put("message", error.getClass().getName()), error);
        write(line);
    }

    private static void write(ObjectNode line) {
        LOG.log(System.Logger.Level.INFO, Json.text(line));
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
