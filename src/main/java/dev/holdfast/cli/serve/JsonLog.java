package dev.holdfast.cli.serve;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.admission.ReviewLog;
import dev.holdfast.manifest.Json;
import io.quarkus.logging.LoggingFilter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import org.jboss.logmanager.ExtLogRecord;

/** Rewrites each log line as one JSON object. Quarkus's JSON format would nest a review's fields in a string. */
@LoggingFilter(name = JsonLog.NAME)
public final class JsonLog implements Filter {

    static final String NAME = "json";

    /** Before Quarkus starts. It holds back earlier lines until then, so they are rewritten too. */
    static void enable() {
        System.setProperty("quarkus.log.console.filter", NAME);
        System.setProperty("quarkus.log.console.format", "%s%n");
        System.setProperty("quarkus.console.color", "false");
    }

    @Override
    @SuppressWarnings("deprecation") // getFormattedMessage: a filter has no formatter to ask.
    public boolean isLoggable(LogRecord logged) {
        ExtLogRecord entry = (ExtLogRecord) logged;
        ObjectNode line = Json.mapper()
                .createObjectNode()
                .put("time", entry.getInstant().toString())
                .put("level", entry.getLevel().getName());
        if (ReviewLog.LOGGER.equals(entry.getLoggerName())) {
            line.setAll(fieldsOf(entry.getMessage()));
        } else {
            line.put("message", entry.getFormattedMessage());
        }
        if (entry.getThrown() != null) {
            StringWriter trace = new StringWriter();
            entry.getThrown().printStackTrace(new PrintWriter(trace));
            line.put("exception", trace.toString());
        }
        entry.setMessage(Json.text(line), ExtLogRecord.FormatStyle.NO_FORMAT);
        return true;
    }

    private static ObjectNode fieldsOf(String review) {
        try {
            return Json.mapper().readValue(review, ObjectNode.class);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
