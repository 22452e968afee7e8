package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.DEVELOPER;
import static dev.holdfast.engine.Widgets.TYPE;
import static dev.holdfast.engine.Widgets.brief;
import static dev.holdfast.engine.Widgets.creation;
import static dev.holdfast.engine.Widgets.widget;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Query;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.StrictFetcher;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How rules' questions are collected, and what becomes of those that get no answer. */
class QuestionsTest {
    private static final Change WRITE = creation("{}");
    private static final Change DELETE = Change.delete(Manifests.with(widget("{}"), "/metadata/uid", "one"), DEVELOPER);

    private final StrictFetcher cluster = new StrictFetcher(List.of(widget("{colour: red, weight: 1}")));

    @Test
    void anOpenQuestionIsNotAnEmptyAnswer() {
        Engine engine =
                firing(Action.DENY, others -> others.inNamespace(TYPE, "shop").isEmpty());
        Verdict provisional = engine.validate(WRITE, new Answers());

        assertThat(provisional.findings()).isEmpty();
        assertThat(provisional.questions()).map(Question::query).containsExactly(new Query(TYPE, "shop", ""));
        assertThat(engine.validate(WRITE, cluster)).isEqualTo(Verdict.CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shop/a shop/a | get widgets shop/a
            shop/a shop/b | list widgets shop
            shop/a lab/a  | list widgets
            """)
    void theQuestionsAboutATypeShareOneCall(String names, String call) {
        Engine engine = firing(
                Action.DENY,
                others -> Stream.of(names.split(" ", -1))
                        .map(name -> name.split("/", -1))
                        .anyMatch(name -> others.get(TYPE, name[0], name[1]).isPresent()));

        assertThat(engine.validate(WRITE, cluster)).isEqualTo(Verdict.CLEAN);
        assertThat(cluster.calls()).containsExactly(call);
    }

    @Test
    void aRuleSeesOnlyTheDeclaredFields() {
        Engine engine = firing(
                Action.DENY,
                others -> others.get(TYPE, "shop", "w")
                        .filter(other -> other.spec().canonical().equals("{\"colour\":\"red\"}"))
                        .isPresent());

        assertThat(engine.validate(WRITE, cluster).isRefused()).isTrue();
    }

    @Test
    void aTypeThatNoProductDeclaresCannotBeAskedAbout() {
        Engine engine =
                firing(Action.DENY, others -> others.names(ResourceType.CRD).isEmpty());

        assertThat(engine.validate(WRITE, cluster).isUndecided()).isTrue();
        assertThat(cluster.calls()).isEmpty();
    }

    @Test
    void aRuleThatNeverStopsAskingFails() {
        AtomicInteger round = new AtomicInteger();
        Engine engine = firing(Action.DENY, others -> {
            for (int asked = 0; asked <= round.get(); asked++) {
                var unused = others.get(TYPE, "shop", "w" + asked);
            }
            round.incrementAndGet();
            return false;
        });

        assertThat(engine.validate(WRITE, cluster).isUndecided()).isTrue();
    }

    @Test
    void aQuestionThatOnlyAWarningNeedsFailsNoWrite() {
        cluster.failingFor("widgets");
        for (Engine engine : List.of(
                firing(Action.WARN, others -> others.names(TYPE).isEmpty()),
                firing(
                        Action.DENY,
                        others -> others.ifAnswered(() -> others.names(TYPE)).isPresent()))) {
            for (Change change : List.of(WRITE, DELETE)) {
                Verdict verdict = engine.validate(change, cluster);

                assertThat(engine.validate(change, new Answers()).questions())
                        .map(Question::required)
                        .containsExactly(false);
                assertThat(verdict.isRefused() || verdict.isUndecided()).isFalse();
                assertThat(verdict.failures()).map(Failure::effect).containsExactly(Failure.Effect.SKIPPED);
                assertThat(Messages.warnings(verdict)).isEmpty();
            }
        }
    }

    @Test
    void aDeleteThatCouldNotBeCheckedIsRefusedUntilThatObjectIsConfirmed() {
        Engine engine = firing(Action.DENY, others -> others.names(TYPE).isEmpty());
        Verdict verdict = engine.validate(DELETE, cluster.failingFor("widgets"));
        Resource confirmed = Manifests.confirmed(
                DELETE.object(), verdict.refusals().get(0).token().orElseThrow());
        Verdict after = engine.validate(DELETE.with(confirmed), cluster);

        assertThat(Messages.refusal(DELETE, verdict)).contains("cannot list widgets [delete.unchecked]");
        assertThat(brief(after)).containsExactly("delete.unchecked confirmed metadata.name");
        assertThat(after.isUndecided()).isFalse();
        assertThat(engine.validate(DELETE.with(Manifests.with(confirmed, "/metadata/uid", "two")), cluster)
                        .isRefused())
                .isTrue();
    }

    @Test
    void aDeleteThatMustFailOpenIsAdmittedWithAWarning() {
        GuardedKind kind = Widgets.KIND.failingOpenFor(DEVELOPER::equals);
        Verdict verdict = engine(
                        kind,
                        new Probe(Action.DENY, others -> others.names(TYPE).isEmpty()))
                .validate(DELETE, cluster.failingFor("widgets"));

        assertThat(verdict.isRefused() || verdict.isUndecided()).isFalse();
        assertThat(Messages.warnings(verdict)).containsExactly("could not check [widget.probe]: cannot list widgets");
    }

    private static Engine firing(Action action, Predicate<Inventory> condition) {
        return engine(Widgets.KIND, new Probe(action, condition));
    }

    private static Engine engine(GuardedKind kind, Probe rule) {
        Product product = Product.of("widget", "Widgets", "")
                .<Resource>guards(kind, Function.identity(), List.of(rule))
                .reads(Read.of(TYPE, Read.Scope.NAMESPACE, "spec.colour"));
        return new Engine(List.of(product), Policy.DEFAULT, Clock.systemUTC());
    }

    private record Probe(Action action, Predicate<Inventory> condition)
            implements Rule.OnWrite<Resource>, Rule.OnDelete<Resource> {
        @Override
        public RuleInfo info() {
            return RuleInfo.of("widget.probe", action).build();
        }

        @Override
        public void checkWrite(Edit<Resource> edit, Findings findings) {
            check(edit.after(), edit.inventory(), findings);
        }

        @Override
        public void checkDelete(Deletion<Resource> deletion, Findings findings) {
            check(deletion.stored(), deletion.inventory(), findings);
        }

        private void check(Resource object, Inventory inventory, Findings findings) {
            if (condition.test(inventory)) {
                findings.add(Finding.at(object.spec(), "fires"));
            }
        }
    }
}
