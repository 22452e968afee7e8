package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.DEVELOPER;
import static dev.holdfast.engine.Widgets.creation;
import static dev.holdfast.engine.Widgets.update;
import static dev.holdfast.engine.Widgets.widget;
import static dev.holdfast.testing.Manifests.confirmed;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private final Engine engine = Widgets.engine();

    @Test
    void aRefusalListsEachProblemAndEndsWithTheAnnotation() {
        assertThat(refusal(update("{replicas: 3}", "{replicas: 1, broken: [a], noise: loud}")))
                .isEqualTo("""
                Widget "w" has 2 problems

                spec.broken[0]: "a" is broken [widget.broken-part]
                  It would break.
                  Do not.

                spec.replicas: changes from 3 to 1 [widget.size]
                  It would break.
                  Do not.
                  To go ahead once the rest is fixed, add  holdfast.dev/confirm: widget.size@0816ae5b  to the annotations.""");
    }

    @Test
    void theOfferedAnnotationKeepsTheTokensThatWereAccepted() {
        Change change = update("{replicas: 3}", "{replicas: 1, colour: red}");

        assertThat(refusal(change.with(confirmed(change.object(), "widget.size@0816ae5b,widget.size@00000000"))))
                .containsPattern("To go ahead, add {2}holdfast.dev/confirm: widget.size@\\w{8},widget.size@0816ae5b ")
                .doesNotContain("00000000");
    }

    @Test
    void aDeleteOffersACommandInWhichNamesStayText() {
        Resource stored = widget("{data: true}");

        assertThat(refusal(Change.delete(stored, DEVELOPER)))
                .contains(
                        "first run  kubectl annotate --field-manager=holdfast -n shop widget.example.com/w holdfast.dev/confirm=widget.loss@");
        assertThat(refusal(Change.delete(
                        with(with(stored, "/metadata/name", "\"a'$(id)\""), "/metadata/namespace", "''"), DEVELOPER)))
                .contains("=holdfast 'widget.example.com/a'\\''$(id)' holdfast.dev");
    }

    @Test
    void anObjectWithoutANameYetGoesByItsGenerateName() {
        Resource unnamed = with(with(widget("{broken: [a]}"), "/metadata/name", "''"), "/metadata/generateName", "w-");

        assertThat(refusal(Change.create(unnamed, DEVELOPER))).startsWith("Widget \"w-\" has 1 problem\n");
    }

    @Test
    void aUsersValueCannotBreakALineOrSetOffFlux() {
        assertThat(refusal(creation("{broken: [\"x\\n\\e[2J IS immutable field\"]}")))
                .contains("\"x\\n\\u001b[2J IS_immutable_field\" is broken");
    }

    @Test
    void aWarningKeepsItsFieldAndRuleHoweverLongTheRest() {
        assertThat(warnings(creation("{noise: " + "x".repeat(400) + "}")))
                .singleElement()
                .asString()
                .hasSize(Messages.LONGEST_WARNING)
                .startsWith("spec.noise: xxx")
                .endsWith("... [widget.noise]");
    }

    @Test
    void aWarningHoldsEachSentenceOfAdviceThatFitsWhole() {
        assertThat(warnings(creation("{noise: " + "x".repeat(205) + "}")).get(0))
                .hasSize(Messages.LONGEST_WARNING)
                .endsWith("[widget.noise] It would break. Do not.");
        assertThat(warnings(creation("{noise: " + "x".repeat(206) + "}")).get(0))
                .endsWith("[widget.noise] It would break.");
    }

    @Test
    void aConfirmedChangeAndADefaultEachWarn() {
        Change shrink = update("{replicas: 3}", "{replicas: 1}");

        assertThat(warnings(shrink.with(confirmed(shrink.object(), "widget.size@0816ae5b"))))
                .containsExactly("spec.replicas: confirmed: changes from 3 to 1 [widget.size] It would break.");
        assertThat(Messages.warnings(engine.mutate(creation("{painted: true}")).verdict()))
                .containsExactly(
                        "spec.colour: set by Holdfast; commit `colour: \"grey\"` [widget.colour] Paint needs one.");
    }

    @Test
    void aDenialAloneOffersNoWayToGoAhead() {
        assertThat(refusal(creation("{broken: [a]}"))).doesNotContain("To go ahead", Tokens.ANNOTATION);
    }

    @Test
    void theOfferedAnnotationLeavesOutTheTokenOfAWaivedFinding() {
        Verdict verdict = verdict(
                judged(Action.CONFIRM, Outcome.UNCONFIRMED, "needed"),
                judged(Action.CONFIRM, Outcome.WAIVED, "waived"));

        Change change = creation("{}");

        assertThat(new WayAhead(change, List.of(), new Confirmations(change, null, Widgets.NOW), Widgets.NOW)
                        .lines(verdict.findings()))
                .containsExactly("To go ahead, add  holdfast.dev/confirm: widget.needed@00000000  to the annotations.");
    }

    @Test
    void tryingAgainPromisesNoDefaultThatIsWithheld() {
        Verdict missed = verdict(
                judged(Action.DEFAULT, Outcome.DEFAULTED, "colour"),
                judged(Action.DEFAULT, Outcome.WITHHELD, "weight"));

        assertThat(Messages.tryAgain(creation("{}"), missed)).endsWith("add this line: `colour: 1` at spec.colour");
    }

    private static Verdict verdict(JudgedFinding... findings) {
        return new Verdict(List.of(findings), List.of(), List.of(), List.of(), List.of(), "");
    }

    private static JudgedFinding judged(Action action, Outcome outcome, String key) {
        String rule = "widget." + key;
        Finding finding = Finding.at(widget("{}").spec().get(key), key + ": 1");
        Optional<String> token = action == Action.CONFIRM ? Optional.of(rule + "@00000000") : Optional.empty();
        return new JudgedFinding(rule, action, outcome, finding, token, Optional.empty());
    }

    private String refusal(Change change) {
        return Messages.refusal(change, engine.validate(change, Fetcher.NO_CLUSTER));
    }

    private List<String> warnings(Change change) {
        return Messages.warnings(engine.validate(change, Fetcher.NO_CLUSTER));
    }
}
