package dev.holdfast.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.cli.Holdfast;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Help;

class RuleCommandsTest {
    @TempDir
    Path folder;

    private String policy;

    @BeforeEach
    void writePolicy() throws IOException {
        policy = "--policy=" + Files.writeString(folder.resolve("policy.yaml"), """
                mode: warn
                rules:
                  crd.delete-with-objects: off
                  milvus.etcd-endpoints-quoted: {quoting: literal}
                custom:
                  - {id: acme.size, group: batch, kind: Job, neverShrinks: spec.size, action: confirm, message: Ask us.}
                """);
    }

    @Test
    void explainKnowsTheFindingThatOnlyAnAuditMakes() {
        assertThat(run("explain", "audit.token-left-behind").orFail().out())
                .contains("holdfast.dev/confirm", "What to do");
    }

    @Test
    void rulesListsEveryRuleWithItsOwnAction() {
        List<String> rows = rows(run("rules").orFail());

        assertThat(rows.get(0)).isEqualTo("RULE ACTION NOTES");
        assertThat(Catalogue.rules())
                .allSatisfy(rule -> assertThat(rows)
                        .anyMatch(row ->
                                row.startsWith(rule.id() + " " + rule.action().label())));
        assertThat(rows).noneMatch(row -> row.contains("mode: warn"));
    }

    @Test
    void rulesShowsWhatThePolicyChanged() {
        assertThat(rows(run("rules", policy).orFail()))
                .contains(
                        "crd.delete-with-objects off instead of confirm",
                        "milvus.etcd-endpoints-quoted default quoting: literal",
                        "acme.size confirm custom",
                        "The policy has mode: warn, so nothing is refused and no new default is set.");
    }

    @Test
    void rulesPrintsJson() throws IOException {
        JsonNode output = Manifests.JSON.readTree(
                run("rules", policy, "-o", "json").orFail().out());

        assertThat(output.get("mode").asText()).isEqualTo("warn");
        assertThat(output.get("rules").valueStream())
                .map(rule -> String.join(
                        " ",
                        rule.get("id").asText(),
                        rule.get("product").asText(),
                        rule.get("action").asText(),
                        rule.get("ownAction").asText(),
                        rule.get("settings").toString()))
                .hasSize(Catalogue.rules().size() + 1)
                .contains(
                        "crd.delete-with-objects cascade off confirm {}",
                        "milvus.etcd-endpoints-quoted milvus default default {\"quoting\":\"literal\"}",
                        "acme.size custom confirm confirm {}");
    }

    @Test
    void rulesWritesThePages() {
        run("rules", "--write-pages", folder.resolve("pages").toString()).orFail();

        RulePages.render(Catalogue.PRODUCTS)
                .forEach((name, page) ->
                        assertThat(folder.resolve("pages").resolve(name)).hasContent(page));
    }

    @Test
    void explainPrintsEveryRuleAndProductWithinTheTerminalsWidth() {
        for (Product product : Catalogue.PRODUCTS) {
            Result overview = run("explain", product.id()).orFail();
            assertThat(overview.out()).startsWith(product.title()).doesNotContain("|---");
            for (RuleInfo rule : product.rules()) {
                String page = run("explain", rule.id()).orFail().out();

                assertThat(overview.out()).contains(rule.id());
                assertThat(page).startsWith(rule.id()).containsIgnoringWhitespaces(rule.reason(), rule.remedy());
                assertThat(page.lines())
                        .as("only one long word, such as an address, may overflow")
                        .allMatch(line -> line.length() <= TerminalText.WIDTH || line.matches(" *(- )?\\S+"));
            }
        }
    }

    @Test
    void explainFollowsThePolicy() {
        assertThat(run("explain", "crd.delete-with-objects", policy).orFail().out())
                .contains("off (by the policy, instead of confirm)");
        assertThat(run("explain", "acme.size", policy).orFail().out())
                .contains("confirm; only a warning under mode: warn", "`spec.size` of a Job (batch)", "Ask us.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[crd.delete-with-objects]", "crd.delete-with-objects@3f9a1c07"})
    void explainTakesAnIdAsAMessageSpellsIt(String pasted) {
        assertThat(run("explain", pasted).orFail().out()).startsWith("crd.delete-with-objects");
    }

    @Test
    void anUnknownRuleGetsASuggestion() {
        assertThat(run("explain", "crd.delete-with-object"))
                .isEqualTo(
                        new Result(
                                2,
                                "",
                                "holdfast: unknown rule \"crd.delete-with-object\"; did you mean \"crd.delete-with-objects\"?\n"));
    }

    @Test
    void aBadPolicyGivesOneLine() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.yaml"), "mode: 3");

        assertThat(run("rules", "--policy=" + bad))
                .isEqualTo(new Result(
                        2, "", "holdfast: " + bad + ":1: mode: expected enforce or warn, but found a number\n"));
    }

    private static List<String> rows(Result result) {
        return result.out().lines().map(line -> line.replaceAll(" +", " ")).toList();
    }

    private static Result run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Holdfast.commandLine(arguments)
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Result(code, out.toString(), err.toString());
    }
}
