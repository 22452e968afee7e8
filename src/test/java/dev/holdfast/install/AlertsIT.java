package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsKubernetes
class AlertsIT {
    private static final Path CASES = Path.of("src/test/resources/alerts-test.yaml");

    @Test
    void eachAlertFiresInItsCasesAndInNoOther() {
        assertThat(promtool("test", "rules", CASES.toString())).contains("SUCCESS");
    }

    @Test
    void everyAlertHasACaseInWhichItFiresAndARunbookEntry() {
        JsonNode alerts = tree(Commands.read(Path.of(Rendering.CHART, "alerts.yaml")));
        List<String> firing = tree(Commands.read(CASES)).findValuesAsText("labels");
        String manual = Commands.read(Path.of("docs/monitoring.md"));

        assertThat(alerts.findValuesAsText("alert")).isNotEmpty().allSatisfy(name -> {
            assertThat(firing).contains("{alertname=\"" + name + "\"}");
            assertThat(manual).contains("| `" + name + "` |");
        });
    }

    @Test
    void everyQueryOfTheDashboardIsValid(@TempDir Path folder) throws IOException {
        JsonNode dashboard = tree(Rendering.ofChart("monitoring: {enabled: true}")
                .get("ConfigMap/holdfast-dashboard")
                .at("/data/holdfast.json")
                .asText());
        List<Map<String, String>> rules = dashboard.findValuesAsText("expr").stream()
                .map(query -> Map.of("record", "panel", "expr", query.replace("$__rate_interval", "5m")))
                .toList();
        Path file = folder.resolve("rules.json");
        Manifests.JSON.writeValue(file.toFile(), Map.of("groups", List.of(Map.of("name", "panels", "rules", rules))));

        assertThat(rules).isNotEmpty();
        assertThat(promtool("check", "rules", "--lint=none", file.toString()))
                .contains("SUCCESS: " + rules.size() + " rules found");
    }

    private static String promtool(String... arguments) {
        String program = ControlPlane.tool("promtool");
        assumeTrue(
                Files.isExecutable(Path.of(program)), "promtool is not in KUBEBUILDER_ASSETS; .ci/run puts it there");
        return Commands.run(
                        Stream.concat(Stream.of(program), Stream.of(arguments)).toList(), Map.of(), "")
                .orFail()
                .out();
    }
}
