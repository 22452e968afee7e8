package dev.holdfast.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Location;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.Catalogue;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * SARIF 2.1.0, for code scanning.
 *
 * @param checkout the folder that paths are relative to, if it is not the working directory
 */
public record SarifFormat(Optional<Path> checkout, String toolVersion) {
    public void write(Report report, int exitCode, PrintWriter out) {
        ObjectNode log = JsonNodeFactory.instance
                .objectNode()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ObjectNode driver = run.putObject("tool").putObject("driver").put("name", "Holdfast");
        if (!toolVersion.isEmpty()) {
            driver.put("version", toolVersion);
        }
        describeRules(report, driver.putArray("rules"));
        describeInvocation(report, run.putArray("invocations").addObject().put("exitCode", exitCode));
        ArrayNode results = run.putArray("results");
        for (ObjectReport result : report.results()) {
            result.findings().forEach(located -> describe(result, located, results.addObject()));
        }
        out.println(Json.pretty(log));
    }

    private static void describeRules(Report report, ArrayNode rules) {
        Map<String, RuleInfo> builtIn =
                Catalogue.rules().stream().collect(Collectors.toMap(RuleInfo::id, Function.identity()));
        Set<String> used = report.results().stream()
                .flatMap(result -> result.findings().stream())
                .map(located -> located.judged().ruleId())
                .collect(Collectors.toCollection(TreeSet::new));
        for (String id : used) {
            ObjectNode rule = rules.addObject().put("id", id);
            rule.putObject("shortDescription").put("text", id);
            RuleInfo info = builtIn.get(id);
            if (info != null) {
                rule.putObject("fullDescription").put("text", info.reason());
                rule.putObject("help").put("text", (info.remedy() + " See: holdfast explain " + id).strip());
            }
        }
    }

    private void describeInvocation(Report report, ObjectNode invocation) {
        ArrayNode notifications =
                invocation.put("executionSuccessful", !report.isIncomplete()).putArray("toolExecutionNotifications");
        for (Diagnostic diagnostic : report.diagnostics()) {
            ObjectNode json =
                    notifications.addObject().put("level", diagnostic.level().label());
            json.putObject("message").put("text", diagnostic.message());
            diagnostic
                    .location()
                    .flatMap(this::physical)
                    .ifPresent(place -> json.putArray("locations").addObject().set("physicalLocation", place));
        }
    }

    private void describe(ObjectReport result, LocatedFinding located, ObjectNode json) {
        json.put("ruleId", located.judged().ruleId())
                .put("level", located.level().label());
        // In SARIF's plain text, "[words](target)" is a link.
        json.putObject("message").put("text", result.messageOf(located).replace("](", "\\]("));
        ObjectNode location = json.putArray("locations").addObject();
        located.location().flatMap(this::physical).ifPresent(place -> location.set("physicalLocation", place));
        Identity object = result.object();
        location.putArray("logicalLocations")
                .addObject()
                .put("kind", "resource")
                .put("fullyQualifiedName", object.kind().kubectlName() + "/" + object.qualifiedName());
    }

    private Optional<ObjectNode> physical(Location location) {
        // Code scanning refuses a whole upload for one result without a file.
        return location.pathIn(checkout).or(() -> Optional.of(Path.of("stdin"))).map(path -> {
            ObjectNode place = JsonNodeFactory.instance.objectNode();
            place.putObject("artifactLocation").put("uri", uri(path));
            if (location.hasLineToMark()) {
                place.putObject("region").put("startLine", location.line());
            }
            return place;
        });
    }

    private static String uri(Path path) {
        if (path.isAbsolute()) {
            return path.toUri().toASCIIString();
        }
        return URLEncoder.encode(path.toString(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }
}
