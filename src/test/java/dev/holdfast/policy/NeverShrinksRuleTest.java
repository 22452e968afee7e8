package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeverShrinksRuleTest {
    private final CustomPolicy policy = CustomPolicy.withRule("neverShrinks: spec.a, action: confirm");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            {a: 3}    | {a: 2}      | cannot shrink from 3 to 2
            {a: 1Gi}  | {a: 1G}     | cannot shrink from "1Gi" to "1G"
            {a: 0.5}  | {a: 499m}   | cannot shrink from 0.5 to "499m"
            {a: 1Gi}  | {}          | cannot shrink from "1Gi" to unset
            {a: 1Gi}  | {a: 2GB}    | cannot change from "1Gi" to "2GB", which is no number or quantity
            {a: 1Gi}  | {a: {b: 1}} | must stay a number or a quantity
            """)
    void aSmallerValueIsFound(String before, String after, String summary) {
        assertThat(policy.headlines(before, after)).containsExactly("spec.a: " + summary + " [acme.rule]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: 9}      | {a: 10}
            {a: 1G}     | {a: 1Gi}
            {a: 1024Mi} | {a: 1Gi}
            {}          | {a: 1}
            {a: 0}      | {}
            """)
    void aValueMayStayGrowOrAppear(String before, String after) {
        assertThat(policy.headlines(before, after)).isEmpty();
    }

    @Test
    void aValueThatIsNoQuantityPassesWithAWarning() {
        Verdict verdict = policy.validate(CustomPolicy.update("{a: 'db:16'}", "{a: 'db:15'}"));

        assertThat(verdict.isRefused()).isFalse();
        assertThat(Messages.warnings(verdict))
                .singleElement()
                .asString()
                .contains("the old value \"db:16\" is no number or quantity; versions take versionNeverFalls");
    }

    @Test
    void eachItemIsComparedWithItsOldSelf() {
        assertThat(CustomPolicy.withRule("neverShrinks: 'spec.pools[name].size'")
                        .headlines(
                                "{pools: [{name: a, size: 8}, {name: b, size: 2}, {name: gone, size: 9}]}",
                                "{pools: [{name: b, size: 3}, {name: a, size: 7}, {name: new, size: 1}]}"))
                .containsExactly("spec.pools[1].size: cannot shrink from 8 to 7 (in \"a\") [acme.rule]");
    }

    @Test
    void aTokenIsAboutTheAmountsHoweverTheyAreSpelt() {
        String token = policy.token("{a: 2Gi}", "{a: 1Gi}");

        assertThat(policy.token("{a: 2048Mi}", "{a: 1073741824}")).isEqualTo(token);
        assertThat(policy.token("{a: 2Gi}", "{a: 1G}")).isNotEqualTo(token);
    }
}
