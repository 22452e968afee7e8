package dev.holdfast.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Location;
import java.io.PrintWriter;
import java.util.Optional;

/** For programs. docs/check-reference.md describes it; a key may be added, but only a new version may change or drop one. */
public final class JsonFormat {
    private static final int VERSION = 1;

    private JsonFormat() {}

    public static void write(Report report, int exitCode, PrintWriter out) {
        ObjectNode root =
                JsonNodeFactory.instance.objectNode().put("version", VERSION).put("exitCode", exitCode);
        root.putObject("summary")
                .put("objects", report.results().size())
                .put("databases", report.databases())
                .put("notRendered", report.unrendered())
                .put("passedOver", report.otherKinds())
                .put("errors", report.count(Level.ERROR))
                .put("warnings", report.count(Level.WARNING));
        ArrayNode objects = root.putArray("objects");
        report.results().forEach(result -> describe(result, objects.addObject()));
        ArrayNode diagnostics = root.putArray("diagnostics");
        for (Diagnostic diagnostic : report.diagnostics()) {
            ObjectNode json = diagnostics
                    .addObject()
                    .put("level", diagnostic.level().label())
                    .put("message", diagnostic.message());
            locate(diagnostic.location(), json);
        }
        out.println(Json.pretty(root));
    }

    private static void describe(ObjectReport result, ObjectNode json) {
        json.put("group", result.object().kind().group())
                .put("kind", result.object().kind().name())
                .put("namespace", result.object().namespace())
                .put("name", result.object().name())
                .put("operation", result.step().label())
                .put("verdict", result.verdict())
                .put("source", result.source().isEmpty() ? null : result.source());
        locate(result.location(), json);
        ArrayNode findings = json.putArray("findings");
        result.findings().forEach(located -> describe(located, findings.addObject()));
        json.put("confirmation", result.confirmation().orElse(null)).set("patch", result.patch());
    }

    private static void describe(LocatedFinding located, ObjectNode json) {
        JudgedFinding judged = located.judged();
        json.put("rule", judged.ruleId())
                .put("action", judged.action().label())
                .put("outcome", judged.outcome().label())
                .put("level", located.level().label())
                .put("field", judged.finding().field().toString())
                .put("message", located.headline());
        located.advice().forEach(json.putArray("advice")::add);
        json.put("token", judged.token().orElse(null));
        locate(located.location(), json);
    }

    private static void locate(Optional<Location> place, ObjectNode json) {
        place.ifPresentOrElse(
                location -> json.putObject("location")
                        .put("file", location.file())
                        .put("line", location.line() > 0 ? Integer.valueOf(location.line()) : null)
                        .put("revision", location.revision().isEmpty() ? null : location.revision()),
                () -> json.putNull("location"));
    }
}
