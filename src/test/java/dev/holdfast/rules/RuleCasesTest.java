package dev.holdfast.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Manifests;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs every case file through the engine as the API server would: mutation, then validation. */
class RuleCasesTest {
    static final List<Case> CASES = Case.all();
    static final List<RuleInfo> RULES = Catalogue.rules().stream()
            .filter(rule -> Case.isSelected(rule.id()))
            .toList();

    private static final Map<String, Outcome> OUTCOMES = Map.of(
            "deny", Outcome.DENIED,
            "confirm", Outcome.UNCONFIRMED,
            "warn", Outcome.WARNED,
            "default", Outcome.DEFAULTED);

    @ParameterizedTest
    @FieldSource("CASES")
    void givesTheExpectedVerdict(Case example) {
        Engine engine = example.engine();
        Mutation mutation = engine.mutate(example.change());
        Change change = example.change().with(mutation.result());
        Verdict verdict = engine.validate(change, example.cluster());
        List<JudgedFinding> own = Stream.concat(mutation.verdict().findings().stream(), verdict.findings().stream())
                .filter(judged -> judged.ruleId().equals(example.rule()))
                .toList();
        String said = String.join("\n", Messages.warnings(mutation.verdict())) + "\n"
                + String.join("\n", Messages.warnings(verdict)) + "\n"
                + (verdict.isRefused() ? Messages.refusal(change, verdict) : "");

        assertThat(mutation.verdict().failures()).isEmpty();
        if (!example.json().has("unreadable")) {
            assertThat(verdict.failures()).isEmpty();
        }
        if (example.fires()) {
            assertFindings(example, own, said);
        } else {
            assertThat(own).as(said).isEmpty();
        }
        switch (example.verdict()) {
            case "confirm" -> assertTokenAdmits(example, change, verdict);
            case "deny" -> assertThat(said).doesNotContain(example.rule() + "@");
            case "warn" -> assertWarningsHoldTheirAdvice(own, said);
            default -> assertThat(verdict.refusals()).as(said).isEmpty();
        }
        assertStored(example.expect(), mutation.result().json());
        example.expect().path("says").forEach(text -> assertThat(said).contains(text.asText()));
        example.expect().path("hides").forEach(text -> assertThat(said).doesNotContain(text.asText()));
        assertThat(said).doesNotContain("is_immutable", "immutable_field", "Optional[", "%s", "%d");
    }

    @ParameterizedTest
    @FieldSource("RULES")
    void everyRuleIsDescribedAndHasACaseWhereItFiresAndANearMiss(RuleInfo rule) {
        assertThat(List.of(rule.when(), rule.reason(), rule.versions())).noneMatch(String::isBlank);
        assertThat(rule.remedy().isBlank()).isEqualTo(rule.action() == Action.DEFAULT);
        assertThat(rule.evidence()).isNotEmpty().noneMatch(String::isBlank);
        assertThat(CASES.stream()
                        .filter(example -> example.rule().equals(rule.id()))
                        .map(Case::verdict))
                .contains(rule.action().label(), "allow");
    }

    @Test
    void everyCaseBelongsToARuleAndHasANameOfItsOwn() {
        assertThat(CASES)
                .map(Case::rule)
                .isSubsetOf(RULES.stream().map(RuleInfo::id).toList());
        assertThat(CASES).map(Case::toString).doesNotHaveDuplicates();
        assertThat(RULES).map(RuleInfo::id).doesNotHaveDuplicates();
    }

    @Test
    void anAuditReportsWhatTheCasesSay() {
        for (Case example :
                CASES.stream().filter(one -> one.expect().has("audit")).toList()) {
            List<String> fields = example.stored().stream()
                    .flatMap(object -> example.engine().audit(object, example.cluster()).findings().stream())
                    .filter(judged -> judged.ruleId().equals(example.rule()))
                    .map(judged -> judged.finding().field().toString())
                    .toList();
            assertThat(fields)
                    .as(example.toString())
                    .containsExactlyElementsOf(example.expect()
                            .get("audit")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
        }
    }

    private static void assertFindings(Case example, List<JudgedFinding> own, String said) {
        assertThat(own).as(said).hasSize(example.expect().path("findings").asInt(1));
        assertThat(own).map(JudgedFinding::outcome).containsOnly(OUTCOMES.get(example.verdict()));
        assertThat(own)
                .as(said)
                .map(judged -> judged.finding().field().toString())
                .contains(example.expect().path("field").asText());
    }

    private static void assertTokenAdmits(Case example, Change change, Verdict verdict) {
        List<JudgedFinding> asking = verdict.refusals().stream()
                .filter(one -> one.token().isPresent())
                .toList();
        String tokens = asking.stream().map(one -> one.token().orElseThrow()).collect(Collectors.joining(","));
        Resource annotated = Manifests.confirmed(change.object(), tokens);
        // A write to /scale takes its token from the stored object.
        Fetcher cluster = change.isScale()
                ? Fetcher.of(example.stored().stream()
                        .map(one -> one.isSameObject(annotated) ? Manifests.confirmed(one, tokens) : one)
                        .toList())
                : example.cluster();
        Verdict confirmed = example.engine().validate(change.with(annotated), cluster);

        assertThat(confirmed.refusals()).isEmpty();
        if (change.operation() != Operation.DELETE) {
            assertThat(asking)
                    .as("a token without a subject would confirm every later change too")
                    .noneMatch(judged -> judged.finding().subject().isEmpty());
        }
    }

    private static void assertWarningsHoldTheirAdvice(List<JudgedFinding> own, String said) {
        for (JudgedFinding judged : own) {
            assertThat(said)
                    .as("a warning has %d characters", Messages.LONGEST_WARNING)
                    .contains(Messages.headline(judged) + " " + String.join(" ", Messages.advice(judged)));
        }
    }

    private static void assertStored(JsonNode expect, JsonNode stored) {
        expect.path("stored")
                .forEachEntry((pointer, value) ->
                        assertThat((Object) stored.at(pointer)).as(pointer).isEqualTo(value));
        expect.path("absent")
                .forEach(pointer -> assertThat(stored.at(pointer.asText()).isMissingNode())
                        .as(pointer.asText())
                        .isTrue());
    }
}
