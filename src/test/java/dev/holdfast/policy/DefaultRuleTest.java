package dev.holdfast.policy;

import static dev.holdfast.policy.CustomPolicy.creation;
import static dev.holdfast.policy.CustomPolicy.update;
import static dev.holdfast.policy.CustomPolicy.widget;
import static dev.holdfast.policy.CustomPolicy.withRule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Mutation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultRuleTest {
    private static final String POOL_RULE =
            "{id: acme.rule, group: acme.example, kind: Widget, default: 'spec.pools[name].class', value: fast%s}";
    private static final Change GROWN = update(
            "{pools: [{name: without}, {name: had, class: fast}]}",
            "{pools: [{name: added}, {name: had}, {name: without}]}");
    private static final String ONLY_NEW_SET =
            "{pools: [{name: added, class: fast}, {name: had, class: fast}, {name: without}]}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}             | {a: {b: 3}}
            {a: null}      | {a: {b: 3}}
            {a: {b: null}} | {a: {b: 3}}
            {a: {c: 1}}    | {a: {c: 1, b: 3}}
            {a: {b: 0}}    | {a: {b: 0}}
            {a: {b: ""}}   | {a: {b: ""}}
            {a: text}      | {a: text}
            {a: [{}]}      | {a: [{}]}
            """)
    void onlyAMissingOrNullFieldIsSet(String spec, String result) {
        assertResult(withRule("default: spec.a.b, value: 3"), creation(spec), result);
    }

    @Test
    void theWarningGivesTheLineToCommit() {
        Mutation mutation = withRule("default: spec.pull, value: IfNotPresent, message: Nodes are offline.")
                .engine()
                .mutate(creation("{}"));

        assertThat(Messages.warnings(mutation.verdict()))
                .containsExactly(
                        "spec.pull: set by Holdfast; commit `pull: \"IfNotPresent\"` [acme.rule] Nodes are offline.");
    }

    @Test
    void everyItemIsSetAndNoListIsMadeUp() {
        CustomPolicy policy = pools("", "");

        assertResult(
                policy,
                GROWN,
                "{pools: [{name: added, class: fast}, {name: had, class: fast}, {name: without, class: fast}]}");
        assertResult(policy, creation("{}"), "{}");
    }

    @Test
    void newOnlySparesWhatIsStoredWithoutTheField() {
        assertResult(pools("", ", newOnly: true"), GROWN, ONLY_NEW_SET);
    }

    @Test
    void aDefaultNeverTripsARuleThatFreezesItsField() {
        CustomPolicy policy = CustomPolicy.of("custom: [" + POOL_RULE.formatted("")
                + ", {id: acme.frozen, group: acme.example, kind: Widget, immutable: 'spec.pools[name]'}]");

        assertResult(policy, GROWN, ONLY_NEW_SET);
        assertThat(policy.validate(GROWN.with(widget(ONLY_NEW_SET))).findings()).isEmpty();
    }

    @Test
    void warnModeOnlyPutsBackWhatTheOldItemHad() {
        assertResult(
                pools("mode: warn", ""), GROWN, "{pools: [{name: added}, {name: had, class: fast}, {name: without}]}");
    }

    @Test
    void aDefaultCanBeSwitchedOffInEitherSection() {
        assertResult(pools("", ", action: off"), creation("{pools: [{}]}"), "{pools: [{}]}");
        assertResult(pools("rules: {acme.rule: off}", ""), creation("{pools: [{}]}"), "{pools: [{}]}");
    }

    private static CustomPolicy pools(String rest, String keys) {
        return CustomPolicy.of(rest + "\ncustom: [" + POOL_RULE.formatted(keys) + "]");
    }

    private static void assertResult(CustomPolicy policy, Change change, String spec) {
        Mutation mutation = policy.engine().mutate(change);

        assertThat(mutation.verdict().failures()).isEmpty();
        assertThat((Object) mutation.result().json()).isEqualTo(widget(spec).json());
        assertThat(policy.engine().mutate(change.with(mutation.result())).patch())
                .isEmpty();
    }
}
