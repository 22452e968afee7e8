package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.DEVELOPER;
import static dev.holdfast.engine.Widgets.brief;
import static dev.holdfast.engine.Widgets.creation;
import static dev.holdfast.engine.Widgets.update;
import static dev.holdfast.engine.Widgets.widget;
import static dev.holdfast.testing.Manifests.resource;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.User;
import dev.holdfast.testing.StrictFetcher;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every rule. */
class EngineTest {
    private final Engine engine = Widgets.engine();

    @Test
    void anUpdateThatLeavesTheSpecEqualGetsNoFindingAndNoPatch() {
        Resource faulty = widget("{noise: loud, painted: true, weight: 1}");
        Resource relabelled = with(widget("{weight: 1.0, painted: true, noise: loud}"), "/metadata/labels/a", "b");
        Change change = Change.update(faulty, relabelled, DEVELOPER);

        assertThat(engine.validate(change, Fetcher.NO_CLUSTER)).isEqualTo(Verdict.CLEAN);
        assertThat(engine.mutate(change).patch()).isEmpty();
    }

    @Test
    void anyWriteToATerminatingObjectIsAdmitted() {
        Resource dying = with(widget("{data: true, broken: [a]}"), "/metadata/deletionTimestamp", "x");
        Change change = Change.update(dying, widget("{broken: [b], painted: true}"), DEVELOPER);

        assertThat(engine.validate(change, Fetcher.NO_CLUSTER)).isEqualTo(Verdict.CLEAN);
        assertThat(engine.mutate(change).patch()).isEmpty();
        assertThat(engine.validate(Change.delete(dying, DEVELOPER), Fetcher.NO_CLUSTER))
                .isEqualTo(Verdict.CLEAN);
        assertThat(engine.audit(dying, Fetcher.of(List.of()))).isEqualTo(Verdict.CLEAN);
    }

    @Test
    void aDeletionTimestampThatOnlyTheWriterClaimsExemptsNothing() {
        Resource claimed = with(widget("{broken: [a]}"), "/metadata/deletionTimestamp", "x");

        assertThat(engine.validate(Change.create(claimed, DEVELOPER), Fetcher.NO_CLUSTER)
                        .isRefused())
                .isTrue();
        assertThat(engine.validate(Change.update(widget("{}"), claimed, DEVELOPER), Fetcher.NO_CLUSTER)
                        .isRefused())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "system:serviceaccount:kube-system:namespace-controller",
                "system:serviceaccount:kube-system:generic-garbage-collector",
                "system:kube-controller-manager"
            })
    void theCleanUpControllersMayDeleteAndNothingMore(String name) {
        User controller = new User(name, List.of());

        assertThat(engine.validate(Change.delete(widget("{data: true}"), controller), Fetcher.NO_CLUSTER))
                .isEqualTo(Verdict.CLEAN);
        assertThat(engine.validate(Change.delete(widget("{data: true}"), DEVELOPER), Fetcher.NO_CLUSTER)
                        .isRefused())
                .isTrue();
        assertThat(engine.validate(Change.create(widget("{broken: [a]}"), controller), Fetcher.NO_CLUSTER)
                        .isRefused())
                .isTrue();
    }

    @Test
    void anUpdateReportsOnlyTheFaultsThatAreNewWhereverTheOldOnesMoved() {
        assertThat(brief(engine.validate(update("{broken: [a]}", "{broken: [b, a]}"), Fetcher.NO_CLUSTER)))
                .containsExactly("widget.broken-part denied spec.broken[0]");
    }

    @Test
    void anAuditReportsTheFaultsThatTheRatchetHides() {
        Resource stored = widget("{broken: [a], alone: true, noise: loud}");
        Fetcher others = Fetcher.of(List.of(stored));

        assertThat(brief(engine.audit(stored, others)))
                .containsExactly("widget.broken-part denied spec.broken[0]", "widget.rival denied spec.alone");
        assertThat(brief(engine.audit(widget("{broken: [a], scrap: true}"), others)))
                .isEmpty();
    }

    @Test
    void aRuleThatDoesNotApplyAndAnObjectThatIsNotJudgedGiveNothing() {
        Change copy =
                Change.create(with(widget("{broken: [a], painted: true}"), "/metadata/labels/copy", "x"), DEVELOPER);

        assertThat(brief(engine.validate(creation("{broken: [a], scrap: true}"), Fetcher.NO_CLUSTER)))
                .isEmpty();
        assertThat(brief(engine.validate(copy, Fetcher.NO_CLUSTER))).isEmpty();
        assertThat(engine.mutate(copy).patch()).isEmpty();
    }

    @Test
    void allFindingsComeInOneAnswerWithDenialsFirst() {
        assertThat(brief(engine.validate(
                        update("{replicas: 3}", "{replicas: 1, noise: loud, broken: [a, b]}"), Fetcher.NO_CLUSTER)))
                .containsExactly(
                        "widget.broken-part denied spec.broken[0]",
                        "widget.broken-part denied spec.broken[1]",
                        "widget.size unconfirmed spec.replicas",
                        "widget.noise warned spec.noise");
    }

    @Test
    void findingsPastTheLimitAreFoldedIntoOneWhoseSubjectCoversThemAll() {
        int limit = FindingCollector.LIMIT;
        Finding last = lastOfBroken(limit + 5);

        assertThat(engine.validate(brokenParts(limit + 5), Fetcher.NO_CLUSTER).findings())
                .hasSize(limit + 1);
        assertThat(last.summary()).isEqualTo(limit + " is broken (and 4 more like it)");
        assertThat(last.subject()).isNotEqualTo(lastOfBroken(limit + 6).subject());
        assertThat(lastOfBroken(limit + 1).summary()).isEqualTo(limit + " is broken");
    }

    @Test
    void withoutAClusterOnlyARuleThatAsksForOneIsSkipped() {
        Verdict verdict = engine.validate(creation("{alone: true}"), Fetcher.NO_CLUSTER);

        assertThat(verdict.skipped()).containsExactly("widget.rival");
        assertThat(Messages.warnings(verdict)).singleElement().asString().contains("no cluster", "[widget.rival]");
        assertThat(engine.validate(creation("{}"), Fetcher.NO_CLUSTER).skipped())
                .isEmpty();
    }

    @Test
    void aRuleThatThrowsLeavesTheChangeUndecidedWithoutQuotingTheException() {
        Verdict verdict = engine.validate(creation("{crash: hunter2}"), Fetcher.NO_CLUSTER);

        assertThat(verdict.isUndecided()).isTrue();
        assertThat(verdict.failures())
                .map(Failure::describe)
                .containsExactly("could not check [widget.crash]: internal error (java.lang.IllegalStateException)");
        assertThat(engine.validate(creation("{}"), Fetcher.NO_CLUSTER).isUndecided())
                .isFalse();
    }

    @Test
    void aRefusalStandsWhenAnotherRuleFails() {
        Verdict verdict = engine.validate(creation("{crash: api, broken: [a]}"), Fetcher.NO_CLUSTER);

        assertThat(verdict.isRefused()).isTrue();
        assertThat(verdict.isUndecided()).isFalse();
        assertThat(Messages.warnings(verdict)).containsExactly("could not check [widget.crash]: no answer");
    }

    @Test
    void aRuleCanAskWhetherAnotherDeleteWouldBeRefused() {
        assertThat(deleteWithChild("{data: true}").isRefused()).isTrue();
        assertThat(deleteWithChild("{data: false}")).isEqualTo(Verdict.CLEAN);
        assertThat(brief(deleteWithChild("{crash: api}")))
                .containsExactly("delete.unchecked unconfirmed metadata.name");
    }

    @Test
    void anUnknownKindIsAdmittedUntouched() {
        Resource namesake = resource("{apiVersion: other.org/v1, kind: Widget, spec: {broken: [a], painted: true}}");

        assertThat(engine.validate(Change.create(namesake, DEVELOPER), Fetcher.NO_CLUSTER))
                .isEqualTo(Verdict.CLEAN);
        assertThat(engine.mutate(Change.create(namesake, DEVELOPER)).patch()).isEmpty();
        assertThat(engine.guards(namesake.kind())).isFalse();
        assertThat(engine.guards(new Kind("example.com", "Widget"))).isTrue();
    }

    @Test
    void aDeleteIsNeverPatched() {
        assertThat(engine.mutate(Change.delete(widget("{painted: true}"), DEVELOPER))
                        .patch())
                .isEmpty();
    }

    @Test
    void onlyARefusalThatAMissedDefaultWouldHavePreventedSaysToTryAgain() {
        Verdict verdict = engine.validate(
                update("{painted: true, colour: grey}", "{painted: true, replicas: 1, broken: [a]}"),
                Fetcher.NO_CLUSTER);

        assertThat(verdict.refusals())
                .map(refusal -> refusal.finding().remedy())
                .containsExactly(
                        "Do not.",
                        "Do not.",
                        "Holdfast's defaults were not set on this write. "
                                + "Try again, or add this line: `colour: \"grey\"` at spec.colour");
    }

    @Test
    void aScaleIsJudgedAsAnUpdateOfTheStoredObject() {
        Fetcher stored = new StrictFetcher(List.of(widget("{replicas: 7, broken: [old], noise: loud}")));
        Change change = Change.scale(widget("{replicas: 3}"), widget("{}"), DEVELOPER);
        Verdict verdict = engine.validate(change, stored);

        assertThat(Messages.refusal(change, verdict))
                .contains("has 1 problem", "spec.replicas: changes from 3 to 0", "kubectl annotate");
        assertThat(brief(verdict)).contains("widget.noise warned spec.noise");
        assertThat(engine.validate(change, Fetcher.of(List.of()))).isEqualTo(Verdict.CLEAN);
        assertThat(engine.validate(change, Fetcher.NO_CLUSTER).skipped()).containsExactly("scale");
    }

    private Verdict deleteWithChild(String child) {
        return engine.validate(Change.delete(widget("{child: " + child + "}"), DEVELOPER), Fetcher.NO_CLUSTER);
    }

    private Finding lastOfBroken(int count) {
        List<JudgedFinding> findings =
                engine.validate(brokenParts(count), Fetcher.NO_CLUSTER).findings();
        return findings.get(findings.size() - 1).finding();
    }

    private static Change brokenParts(int count) {
        return creation("{broken: " + IntStream.range(0, count).boxed().toList() + "}");
    }
}
