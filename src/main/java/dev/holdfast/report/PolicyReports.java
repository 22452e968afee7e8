package dev.holdfast.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Kubernetes policy working group's format, which Policy Reporter and kubectl show. */
public final class PolicyReports {
    public static final ResourceType TYPE =
            new ResourceType("wgpolicyk8s.io", "v1alpha2", "PolicyReport", "policyreports");

    private static final String SOURCE = "holdfast";
    private static final int LONGEST_NAME = 253;
    private static final Pattern DNS_SUBDOMAIN = Pattern.compile("[a-z0-9]++(?:(?:-++|\\.)[a-z0-9]++)*+");

    private PolicyReports() {}

    /** The report on one stored object, which owns it so that the garbage collector removes it. */
    public static Resource of(Resource object, ResourceType type, ObjectReport found, Instant now) {
        String uid = object.metadata().get("uid").text();
        String prefix = SOURCE + "-" + type.kind().name().toLowerCase(Locale.ROOT) + "-";
        String name = prefix + object.name();
        // Some kinds allow names that a report cannot have, such as the Role "system:reader".
        boolean fits =
                name.length() <= LONGEST_NAME && DNS_SUBDOMAIN.matcher(name).matches();
        ObjectNode reference = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", type.apiVersion())
                .put("kind", type.kind().name())
                .put("name", object.name())
                .put("uid", uid);
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", TYPE.apiVersion())
                .put("kind", TYPE.kind().name());
        ObjectNode metadata = json.putObject("metadata")
                .put("name", fits ? name : prefix + uid)
                .put("namespace", object.namespace());
        metadata.putObject("labels").put("app.kubernetes.io/managed-by", SOURCE);
        metadata.putArray("ownerReferences").add(reference);
        json.set("scope", reference.deepCopy().put("namespace", object.namespace()));
        ObjectNode summary = json.putObject("summary");
        ArrayNode results = json.putArray("results");
        describe(found, results, now);
        for (String result : List.of("pass", "fail", "warn", "error", "skip")) {
            summary.put(
                    result,
                    results.valueStream()
                            .filter(one -> one.get("result").asText().equals(result))
                            .count());
        }
        return new Resource(TYPE.kind(), json);
    }

    /** As a List, which kubectl takes. */
    public static void write(Report report, PrintWriter out) {
        ObjectNode list =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", "List");
        list.putArray("items")
                .addAll(report.policyReports().stream().map(Resource::json).toList());
        out.println(Json.pretty(list));
    }

    private static void describe(ObjectReport found, ArrayNode results, Instant now) {
        if (!found.decided()) {
            add(results, "audit.valid", "error", "A rule could not be run. The audit's own output says why.", now);
        } else if (found.findings().stream().allMatch(located -> located.level() == Level.NOTE)) {
            add(results, "audit.valid", "pass", "No rule finds a fault.", now);
        }
        for (LocatedFinding located : found.findings()) {
            String message = Stream.concat(Stream.of(located.headline()), located.advice().stream())
                    .collect(Collectors.joining("\n"));
            String severity = switch (located.level()) {
                case ERROR -> "high";
                case WARNING -> "medium";
                case NOTE -> "info";
            };
            add(results, located.judged().ruleId(), located.level() == Level.ERROR ? "fail" : "warn", message, now)
                    .put("severity", severity)
                    .putObject("properties")
                    .put("field", located.judged().finding().field().toString());
        }
    }

    /** Viewers group by policy, which is the first part of a rule's id. */
    private static ObjectNode add(ArrayNode results, String ruleId, String result, String message, Instant now) {
        ObjectNode entry = results.addObject()
                .put("source", SOURCE)
                .put("policy", ruleId.split("\\.", 2)[0])
                .put("rule", ruleId)
                .put("result", result)
                .put("message", message);
        entry.putObject("timestamp").put("seconds", now.getEpochSecond()).put("nanos", 0);
        return entry;
    }
}
