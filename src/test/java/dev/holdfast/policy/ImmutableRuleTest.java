package dev.holdfast.policy;

import static dev.holdfast.policy.CustomPolicy.creation;
import static dev.holdfast.policy.CustomPolicy.update;
import static dev.holdfast.policy.CustomPolicy.withRule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Outcome;
import dev.holdfast.testing.Manifests;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImmutableRuleTest {
    private final CustomPolicy plain = withRule("immutable: spec.a, action: confirm");
    private final CustomPolicy pools = withRule("immutable: 'spec.pools[name].size', action: confirm");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            {a: x}            | {a: z}             | cannot change from "x" to "z"
            {}                | {a: 0}             | cannot change from unset to 0
            {a: x}            | {a: ""}            | cannot change from "x" to unset
            {a: "1.10"}       | {a: "1.1"}         | cannot change from "1.10" to "1.1"
            {a: 1Gi}          | {a: 1G}            | cannot change from "1Gi" to "1G"
            {a: false}        | {a: "false"}       | cannot change from false to "false"
            {}                | {a: {b: 1}}        | cannot be set after creation
            {a: [x]}          | {}                 | cannot be removed
            {a: [x, z]}       | {a: [z, x, w]}     | cannot change, but differs at [0], [1], [2]
            {a: {c: 1, b: 1}} | {a: {b: {d: 2}}}   | cannot change, but differs at b.d, b, c
            """)
    void aChangeIsFound(String before, String after, String summary) {
        assertThat(plain.headlines(before, after)).containsExactly("spec.a: " + summary + " [acme.rule]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: x, b: 1}         | {a: x, b: 2}
            {a: 1024Mi}          | {a: 1Gi}
            {a: 0.5}             | {a: 500m}
            {a: 2}               | {a: "2"}
            {}                   | {a: null}
            {a: ""}              | {}
            {a: {b: 1}}          | {a: {status: {}, b: 1, c: [], metadata: {creationTimestamp: null}}}
            {a: [{cpu: 1000m}]}  | {a: [{cpu: "1"}]}
            """)
    void whatAnOperatorRespellsIsNoChange(String before, String after) {
        assertThat(plain.headlines(before, after)).isEmpty();
    }

    @Test
    void aCreateMaySetAnything() {
        assertThat(plain.validate(creation("{a: x}")).findings()).isEmpty();
    }

    @Test
    void itemsMayBeAddedRemovedAndMoved() {
        assertThat(pools.headlines(
                        "{pools: [{name: a, size: 1}, {name: b, size: 2}]}",
                        "{pools: [{name: b, size: 2}, {name: c, size: 3}]}"))
                .isEmpty();
    }

    @Test
    void itemsArePairedByNestedKeysAtEveryLevel() {
        CustomPolicy policy = withRule("immutable: 'spec.dcs[metadata.name].racks[name].labels[\"a.b/zone\"]'");

        assertThat(policy.headlines(
                        "{dcs: [{metadata: {name: west}, racks: [{name: r1, labels: {a.b/zone: x}}]}]}",
                        "{dcs: [{}, {metadata: {name: west}, racks: [{name: r1, labels: {a.b/zone: z}}]}]}"))
                .containsExactly("spec.dcs[1].racks[0].labels[\"a.b/zone\"]:"
                        + " cannot change from \"x\" to \"z\" (in \"west\", \"r1\") [acme.rule]");
    }

    @Test
    void itemsWithTheSameKeyOrNoneArePairedInOrder() {
        assertThat(pools.headlines(
                        "{pools: [{size: 1}, {size: 2}, {name: a, size: 3}, {name: a, size: 4}]}",
                        "{pools: [{name: a, size: 3}, {size: 1}, {size: 5}, {name: a, size: 4}]}"))
                .containsExactly("spec.pools[2].size: cannot change from 2 to 5 [acme.rule]");
    }

    @Test
    void aPathThatEndsInItemsFreezesEachItem() {
        assertThat(withRule("immutable: 'spec.pools[name]'")
                        .headlines("{pools: [{name: a, size: 1}]}", "{pools: [{name: a, size: 2}, {name: b}]}"))
                .containsExactly("spec.pools[0]: cannot change, but differs at size (in \"a\") [acme.rule]");
    }

    @Test
    void oneChangeIsFoundAmongFiftyThousandReversedItems() {
        List<String> items = IntStream.range(0, 50_000)
                .mapToObj(index -> "{name: p" + index + ", size: 1}")
                .toList();
        String reversed = IntStream.range(1, items.size())
                .mapToObj(index -> items.get(items.size() - index))
                .collect(Collectors.joining(",\n"));

        assertThat(pools.headlines(
                        "{pools: [" + String.join(",\n", items) + "]}", "{pools: [" + reversed + ", {name: p0}]}"))
                .containsExactly("spec.pools[49999].size: cannot change from 1 to unset (in \"p0\") [acme.rule]");
    }

    @Test
    void aTokenFollowsTheItemAndItsValuesAndNotItsPosition() {
        String before = "{pools: [{name: a, size: 1Gi}, {name: b, size: 1Gi}]}";
        String token = pools.token(before, "{pools: [{name: a, size: 2Gi}]}");

        assertThat(pools.token(before, "{pools: [{name: c}, {name: a, size: 2048Mi}]}"))
                .isEqualTo(token);
        assertThat(pools.token(before, "{pools: [{name: a, size: 3Gi}]}")).isNotEqualTo(token);
        assertThat(pools.token(before, "{pools: [{name: b, size: 2Gi}]}")).isNotEqualTo(token);
    }

    @Test
    void theTokenAdmitsTheChange() {
        Change change = update("{a: {b: 1}}", "{a: {b: 2}}");
        Change confirmed = change.with(Manifests.confirmed(change.object(), plain.token("{a: {b: 1}}", "{a: {b: 2}}")));

        assertThat(plain.validate(confirmed).findings())
                .extracting(JudgedFinding::outcome)
                .containsExactly(Outcome.CONFIRMED);
        assertThat(plain.token("{a: {b: 1}}", "{a: {b: 3}}")).isNotEqualTo(plain.token("{a: {b: 1}}", "{a: {b: 2}}"));
    }

    @Test
    void aRefusalGivesTheTeamsMessageWithoutTheWordsThatMakeFluxRecreate() {
        CustomPolicy policy = withRule("immutable: spec.a, message: This is immutable. Ask us.");
        Change change = update("{a: x}", "{a: z}");

        assertThat(Messages.refusal(change, policy.validate(change))).isEqualTo("""
                Widget "w" has 1 problem

                spec.a: cannot change from "x" to "z" [acme.rule]
                  This cluster's Holdfast policy fixes the field at creation.
                  This is_immutable. Ask us.""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mode: enforce                                                | DENIED
            mode: warn                                                   | WAIVED
            rules: {acme.rule: warn}                                     | WARNED
            exemptions: [{rules: [acme.*], namespaces: [shop]}]          | WAIVED
            exemptions: [{rules: [acme.rule], namespaces: [lab]}]        | DENIED
            exemptions: [{names: [w], until: 2020-01-01T00:00:00Z}]      | DENIED
            """)
    void theRestOfThePolicyAppliesToACustomRule(String rest, Outcome outcome) {
        CustomPolicy policy = CustomPolicy.of(
                rest + "\ncustom: [{id: acme.rule, group: acme.example, kind: Widget, immutable: spec.a}]");

        assertThat(policy.validate(update("{a: x}", "{a: z}")).findings())
                .extracting(JudgedFinding::outcome)
                .containsExactly(outcome);
    }
}
