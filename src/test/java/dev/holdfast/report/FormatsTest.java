package dev.holdfast.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final String NAMESPACE = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n";

    @TempDir
    Path folder;

    @Test
    void theManualNamesEveryKeyOfTheJson() {
        String manual = Commands.read(Path.of("docs/check-reference.md"));
        JsonNode json = Cli.json("check", "--old", "examples/manifests/before", "examples/manifests/after")
                .json();

        for (String place : List.of("", "/summary", "/objects/1", "/objects/1/location", "/objects/1/findings/0")) {
            assertThat(json.at(place).fieldNames())
                    .toIterable()
                    .isNotEmpty()
                    .allSatisfy(key -> assertThat(manual).contains("`" + key + "`"));
        }
    }

    @Test
    void colourIsOnlyAddedOnRequestAndNoColorIsHonoured() {
        String plain = rollout("etcd.yaml", "--color=never").out();
        String coloured = rollout("etcd.yaml", "--color=always").out();

        assertThat(plain).doesNotContain("\033");
        assertThat(coloured).contains("\033[1;31merror:");
        assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(plain);
        assertThat(Terminal.allowsColour(Map.of("NO_COLOR", "1"))).isFalse();
        assertThat(Terminal.allowsColour(Map.of("NO_COLOR", ""))).isTrue();
    }

    @Test
    void sarifHasTheRuleThePlaceAndTheToken() {
        JsonNode run = rollout("my etcd.yaml", "-o=sarif").json().at("/runs/0");

        assertThat(run.at("/tool/driver/rules/0/id").asText())
                .isEqualTo(run.at("/results/0/ruleId").asText())
                .isEqualTo("etcd.ephemeral-rollout");
        assertThat(run.at("/results/0/level").asText()).isEqualTo("error");
        assertThat(run.at("/results/0/message/text").asText()).contains("etcd.ephemeral-rollout@");
        JsonNode place = run.at("/results/0/locations/0/physicalLocation");
        assertThat(place.at("/artifactLocation/uri").asText()).endsWith("/my%20etcd.yaml");
        assertThat(place.at("/region/startLine").asInt()).isEqualTo(9);
        assertThat(run.at("/invocations/0/executionSuccessful").asBoolean()).isTrue();
    }

    @Test
    void aFileNameCannotStartALineOrAWorkflowCommandOfItsOwn() {
        String name = "a,line=1%0A\n::stop-commands::x\033.yaml";

        List<String> lines = rollout(name, "-o=github").out().lines().toList();

        assertThat(lines).hasSize(2);
        assertThat(lines.get(0))
                .startsWith("::error file=")
                .contains(
                        "a%2Cline=1%250A%0A%3A%3Astop-commands%3A%3Ax\\u001b.yaml,line=9,title=etcd.ephemeral-rollout::")
                .contains("%0ATo go ahead");
        assertThat(rollout(name, "--color=never").out()).doesNotContain("\n::", "\033");
    }

    @Test
    void anUnreadableInputShowsInEveryFormat() {
        String broken = NAMESPACE + "---\na: [\n";

        assertThat(Cli.runOn(broken, "check", "-").out()).contains("The answer is incomplete.");
        assertThat(Cli.runOn(broken, "check", "-o=github", "-").out())
                .startsWith("::error title=Holdfast::<stdin>:4: ");
        assertThat(Cli.runOn(broken, "check", "-o=sarif", "-").json().at("/runs/0/invocations/0/executionSuccessful"))
                .isEqualTo(BooleanNode.FALSE);
        JsonNode json = Cli.runOn(broken, "check", "-o=json", "-").json();
        assertThat(json.get("exitCode").asInt()).isEqualTo(2);
        assertThat(json.at("/diagnostics/0/location/line").asInt()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github"})
    void noFormatShowsTheValueOfAVariable(String format) {
        Path old = Samples.write(folder.resolve("old.yaml"), Samples.etcd("3.5.21"));

        Cli.Run run = Cli.runOn(
                Samples.etcd("3.5.21").replace("value: \"\"", "value: hunter2"),
                "check",
                "--old",
                old,
                "-o",
                format,
                "-");

        assertThat(run.out() + run.err()).contains("etcd.ephemeral-rollout").doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github"})
    void noFormatShowsASensitiveDefault(String format) {
        Path policy = Samples.write(folder.resolve("policy.yaml"), """
                custom:
                - {id: acme.word, group: batch, kind: Job, default: spec.a.word, value: hunter2, sensitive: true}
                - {id: acme.zone, group: batch, kind: Job, default: spec.a.zone, value: north}
                """);

        Cli.Run run = Cli.runOn(
                "{apiVersion: batch/v1, kind: Job, metadata: {name: a}}",
                "check",
                "--policy",
                policy,
                "-o",
                format,
                "-");

        assertThat(run.out() + run.err()).contains("acme.word", "north").doesNotContain("hunter2");
    }

    private Cli.Run rollout(String fileName, String flag) {
        Path old = Samples.write(folder.resolve("old.yaml"), Samples.etcd("3.5.18"));
        Path changed = Samples.write(folder.resolve(fileName), Samples.etcd("3.5.21"));
        return Cli.run("check", "-n=shop", flag, "--old", old, changed);
    }
}
