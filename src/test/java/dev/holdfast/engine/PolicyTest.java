package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.DEVELOPER;
import static dev.holdfast.engine.Widgets.NOW;
import static dev.holdfast.engine.Widgets.brief;
import static dev.holdfast.engine.Widgets.creation;
import static dev.holdfast.engine.Widgets.policy;
import static dev.holdfast.engine.Widgets.update;
import static dev.holdfast.engine.Widgets.widget;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Policy.Mode;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.User;
import dev.holdfast.testing.StrictFetcher;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
    private final Engine observing = Widgets.engine(policy(Mode.WARN, Map.of()));

    @Test
    void warnModeRefusesNothingAndSaysWhatWouldHaveHappened() {
        Verdict verdict = observing.validate(creation("{broken: [a], crash: api}"), Fetcher.NO_CLUSTER);

        assertThat(verdict.isRefused()).isFalse();
        assertThat(verdict.isUndecided()).isFalse();
        assertThat(Messages.warnings(verdict))
                .containsExactly(
                        "spec.broken[0]: would be refused (mode: warn): \"a\" is broken [widget.broken-part] It would break. Do not.",
                        "could not check [widget.crash]: no answer");
        assertThat(brief(observing.validate(
                        Change.delete(widget("{child: {data: true}}"), DEVELOPER), Fetcher.NO_CLUSTER)))
                .containsExactly("widget.owner waived spec.child");
    }

    @Test
    void onlyWarnModeAdmitsAChangeThatCouldNotBePutTogether() {
        Change scale = Change.scale(widget("{replicas: 3}"), widget("{}"), DEVELOPER);
        Fetcher failing = new StrictFetcher(List.of()).failingFor("widgets");

        assertThat(observing.validate(scale, failing).isUndecided()).isFalse();
        assertThat(Widgets.engine().validate(scale, failing).isUndecided()).isTrue();
    }

    @Test
    void warnModeSetsNoNewDefaultButPutsBackOneThatTheOldObjectHad() {
        Mutation fresh = observing.mutate(update("{colour: red}", "{painted: true}"));

        assertThat(fresh.patch()).isEmpty();
        assertThat(Messages.warnings(fresh.verdict()).get(0))
                .startsWith("spec.colour: not set (mode: warn); commit `colour: \"grey\"`");
        assertThat(observing.mutate(update("{colour: grey}", "{painted: true}")).patch())
                .hasSize(1);
    }

    @Test
    void aRuleTakesThePolicysAction() {
        Engine engine = Widgets.engine(policy(
                Mode.ENFORCE,
                Map.of(
                        "widget.noise",
                        Action.DENY,
                        "widget.broken-part",
                        Action.WARN,
                        "widget.crash",
                        Action.OFF,
                        "widget.colour",
                        Action.OFF)));
        Change change = creation("{broken: [a], noise: loud, crash: api, painted: true}");

        assertThat(brief(engine.validate(change, Fetcher.NO_CLUSTER)))
                .containsExactly("widget.noise denied spec.noise", "widget.broken-part warned spec.broken[0]");
        assertThat(engine.validate(change, Fetcher.NO_CLUSTER).failures()).isEmpty();
        assertThat(engine.mutate(change).verdict()).isEqualTo(Verdict.CLEAN);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            widget.*, sh*,  w, CREATE, dev*, *-team, 1, waived
            other.*,  sh*,  w, CREATE, dev*, *-team, 1, denied
            widget.*, sh,   w, CREATE, dev*, *-team, 1, denied
            widget.*, sh*,  v, CREATE, dev*, *-team, 1, denied
            widget.*, sh*,  w, UPDATE, dev*, *-team, 1, denied
            widget.*, sh*,  w, CREATE, ops*, *-team, 1, denied
            widget.*, sh*,  w, CREATE, dev*, admins, 1, denied
            widget.*, sh*,  w, CREATE, dev*, *-team, 0, denied
            """)
    void anExemptionNeedsEveryPartToMatchAndEndsOnTime(
            String rule,
            String namespace,
            String name,
            Operation operation,
            String user,
            String group,
            long secondsLeft,
            String outcome) {
        Instant until = NOW.plusSeconds(secondsLeft);
        Exemption exemption = new Exemption(
                globs(rule),
                globs(namespace),
                globs(name),
                Set.of(operation),
                globs(user),
                globs(group),
                Optional.of(until),
                "");

        assertThat(brief(Widgets.engine(policy(Mode.ENFORCE, Map.of(), exemption))
                        .validate(creation("{broken: [a]}"), Fetcher.NO_CLUSTER)))
                .containsExactly("widget.broken-part " + outcome + " spec.broken[0]");
    }

    @Test
    void anExemptionForAnyUserDoesNotCoverAFileWhichHasNone() {
        Exemption anyUser =
                new Exemption(List.of(), List.of(), List.of(), Set.of(), globs("*"), List.of(), Optional.empty(), "");
        Engine engine = Widgets.engine(policy(Mode.ENFORCE, Map.of(), anyUser));

        assertThat(Messages.warnings(engine.validate(creation("{broken: [a]}"), Fetcher.NO_CLUSTER))
                        .get(0))
                .contains("would be refused (exempted)");
        assertThat(engine.validate(Change.create(widget("{broken: [a]}"), User.UNKNOWN), Fetcher.NO_CLUSTER)
                        .isRefused())
                .isTrue();
        assertThat(brief(
                        engine.validate(Change.delete(widget("{child: {data: true}}"), DEVELOPER), Fetcher.NO_CLUSTER)))
                .isEmpty();
    }

    @Test
    void aVeleroRestoreComesBackAsItWasButVelerosUpdatesAreJudged() {
        User velero = new User("system:serviceaccount:velero:velero-server", List.of());
        Change restore = Change.create(widget("{broken: [a], painted: true}"), velero);
        Engine engine = Widgets.engine();

        assertThat(engine.mutate(restore).patch()).isEmpty();
        assertThat(Messages.warnings(engine.validate(restore, Fetcher.NO_CLUSTER))
                        .get(0))
                .contains("(exempted: a Velero restore)");
        assertThat(engine.validate(Change.update(widget("{}"), restore.object(), velero), Fetcher.NO_CLUSTER)
                        .isRefused())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "a.c, abc, false",
        "a.c, a.c, true",
        "*, '', true",
        "a*, ba, false",
        "*a, ab, false",
        "a*a, a, false",
        "a*b*c, a-b-c, true",
        "a*b*c, a-c, false",
        "*b*b*, b, false",
        "*b*b*, bb, true",
        "a*a*, ab, false"
    })
    void aStarMatchesAnyTextAndNothingElseIsSpecial(String pattern, String text, boolean matches) {
        assertThat(new Glob(pattern).matches(text)).isEqualTo(matches);
    }

    @Test
    void aModeIsLabelledAsThePolicyFileSpellsIt() {
        assertThat(Policy.Mode.values()).extracting(Policy.Mode::label).containsExactly("enforce", "warn");
    }

    private static List<Glob> globs(String pattern) {
        return List.of(new Glob(pattern));
    }
}
