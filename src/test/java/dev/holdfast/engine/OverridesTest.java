package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.NOW;
import static dev.holdfast.engine.Widgets.brief;
import static dev.holdfast.engine.Widgets.creation;
import static dev.holdfast.engine.Widgets.update;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Query;
import dev.holdfast.testing.Manifests;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverridesTest {
    private static final Engine ENGINE = Widgets.engine(Policy.DEFAULT, Optional.of("home"));
    private static final Change BROKEN = creation("{broken: [a]}");
    private static final String DATA = "rule: widget.broken-part, object: shop/w, for: 2h, reason: INC-12";

    @ParameterizedTest
    @ValueSource(strings = {"2h", "24h", "1d", "1h1s", "61m", "3601s", "\"2h\\n\""})
    void anOverrideTurnsADenyIntoAWarning(String lifetime) {
        Verdict verdict = judge(BROKEN, override("override-a", DATA.replace("2h", lifetime)));

        assertThat(brief(verdict)).containsExactly("widget.broken-part overridden spec.broken[0]");
        assertThat(Messages.warnings(verdict)).singleElement().asString().contains("overridden (override-a: INC-12)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2h                       | 1h          | it expired at 2027-01-01T00:00:00Z
            2h                       | 0s          | it expired at 2026-12-31T23:00:00Z
            2h                       | 24h1s       | for=24h1s is longer than 24h
            2h                       | 999999999d  | for=999999999d is longer than 24h
            2h                       | two hours   | for="two hours" is no duration
            2h                       | "2"         | for="2" is no duration
            2h                       | -2h         | for="-2h" is no duration
            for                      | until       | it has no "for"
            INC-12                   | " "         | it has no "reason"
            rule: widget.broken-part | a: b        | it has no "rule"
            object: shop/w           | a: b        | it has no "object"
            shop/w                   | w           | its object must be "shop/w"
            shop/w                   | widget/shop/w | its object must be "shop/w"
            """)
    void theRefusalSaysWhyOneDoesNotCount(String good, String bad, String why) {
        Verdict verdict = judge(BROKEN, override("override-a", DATA.replace(good, bad)));

        assertThat(verdict.isRefused()).isTrue();
        assertThat(Messages.refusal(BROKEN, verdict)).contains("The override override-a does not count: " + why);
    }

    @Test
    void aNameWithoutThePrefixIsToldSo() {
        assertThat(Messages.refusal(BROKEN, judge(BROKEN, override("inc-12", DATA))))
                .contains("its name must begin with override-");
    }

    @ParameterizedTest
    @CsvSource({
        "shop/w, shop/x",
        "shop/w, other/w",
        "shop/w, '\"shop/*\"'",
        "broken-part, size",
        "widget.broken-part, '\"*\"'"
    })
    void oneForSomethingElseIsNeitherUsedNorShown(String good, String other) {
        Verdict verdict = judge(BROKEN, override("override-a", DATA.replace(good, other)));

        assertThat(verdict.isRefused()).isTrue();
        assertThat(verdict.wayAhead())
                .singleElement()
                .asString()
                .startsWith("In an emergency")
                .contains("home");
    }

    @Test
    void oneInAnotherNamespaceDoesNotCount() {
        Resource elsewhere = override("override-a", DATA)
                .edited(json -> json.withObject("/metadata").put("namespace", "shop"));

        assertThat(judge(BROKEN, elsewhere).isRefused()).isTrue();
    }

    @Test
    void anExpiredOneDoesNotHideALiveOneAndOtherRulesStillRefuse() {
        Verdict verdict = judge(
                update("{replicas: 1}", "{replicas: 2, broken: [a]}"),
                override("override-a", DATA.replace("2h", "1s")),
                override("override-b", DATA));

        assertThat(brief(verdict))
                .containsExactly(
                        "widget.size unconfirmed spec.replicas", "widget.broken-part overridden spec.broken[0]");
        assertThat(verdict.wayAhead()).singleElement().asString().startsWith("To go ahead, add");
    }

    @Test
    void itGetsPastARuleThatCrashes() {
        Change crashing = creation("{crash: bug}");

        assertThat(judge(crashing).isUndecided()).isTrue();
        assertThat(judge(crashing, override("override-a", DATA.replace("broken-part", "crash")))
                        .isUndecided())
                .isFalse();
    }

    @Test
    void theyAreReadOnlyForARefusal() {
        Engine observing = Widgets.engine(Widgets.policy(Policy.Mode.WARN, Map.of()), Optional.of("home"));

        assertThat(ENGINE.validate(creation("{noise: loud}"), new Answers()).questions())
                .isEmpty();
        assertThat(observing.validate(BROKEN, new Answers()).questions()).isEmpty();
        assertThat(ENGINE.validate(BROKEN, new Answers()).questions())
                .map(Question::query)
                .containsExactly(new Query(ResourceType.CONFIG_MAP, "home", ""));
    }

    @Test
    void ifTheyCannotBeReadTheRefusalStandsAndSaysSo() {
        Verdict verdict = ENGINE.validate(
                creation("{broken: [a, b]}"),
                questions -> Collections.nCopies(questions.size(), new Answer.Failed("403")));

        assertThat(verdict.isRefused()).isTrue();
        assertThat(Messages.warnings(verdict)).containsExactly("could not check [overrides]: 403");
    }

    private static Verdict judge(Change change, Resource... stored) {
        return ENGINE.validate(change, Fetcher.of(List.of(stored)));
    }

    /** An hour old. */
    private static Resource override(String name, String data) {
        return Manifests.resource(
                "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: home, name: %s, creationTimestamp: '%s'}, data: {%s}}"
                        .formatted(name, NOW.minusSeconds(3600), data));
    }
}
