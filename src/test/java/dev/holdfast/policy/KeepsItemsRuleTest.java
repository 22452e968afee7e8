package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeepsItemsRuleTest {
    private static final String TWO = "{a: [{name: x, port: 1}, {name: z}]}";

    private final CustomPolicy policy = CustomPolicy.withRule("keepsItems: 'spec.a[name]', action: confirm");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: [{name: z}, {name: x, port: 2}, {name: new}]} | 0
            {a: [{name: z}]}                                  | 1
            {a: [{name: renamed, port: 1}, {name: z}]}        | 1
            {a: []}                                           | 2
            {}                                                | 2
            {a: text}                                         | 2
            """)
    void eachItemThatLeavesIsFound(String after, int gone) {
        assertThat(policy.headlines(TWO, after))
                .isEqualTo(List.of("spec.a: removes \"x\" [acme.rule]", "spec.a: removes \"z\" [acme.rule]")
                        .subList(0, gone));
    }

    @Test
    void aTokenIsAboutTheItemWhereverItStood() {
        assertThat(policy.token(TWO, "{a: [{name: z}]}"))
                .isEqualTo(policy.token("{a: [{name: z}, {name: x}]}", "{a: [{name: z}]}"))
                .isNotEqualTo(policy.token(TWO, "{a: [{name: x}]}"));
    }

    @Test
    void plainValuesNeedNoKey() {
        assertThat(CustomPolicy.withRule("keepsItems: spec.a").headlines("{a: [orders, users]}", "{a: [users, new]}"))
                .containsExactly("spec.a: removes \"orders\" [acme.rule]");
    }

    @Test
    void anInnerListIsComparedWithinTheSameOuterItem() {
        assertThat(CustomPolicy.withRule("keepsItems: 'spec.a[name].b[id]'")
                        .headlines(
                                "{a: [{name: x, b: [{id: 1}]}, {name: z, b: []}]}",
                                "{a: [{name: z, b: [{id: 1}]}, {name: x, b: []}]}"))
                .containsExactly("spec.a[1].b: removes 1 (in \"x\") [acme.rule]");
    }

    @Test
    void aSecretValueIsNotShown() {
        assertThat(CustomPolicy.withRule("keepsItems: spec.args").headlines("{args: [--password=hunter2]}", "{}"))
                .containsExactly("spec.args: removes an item [acme.rule]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spec.a[nmae] | has no item with a nmae
            spec.a       | only a [key] in the rule's path could tell apart
            spec         | is no list
            """)
    void aPathThatCannotWorkSaysSo(String path, String words) {
        Verdict verdict =
                CustomPolicy.withRule("keepsItems: '" + path + "'").validate(CustomPolicy.update(TWO, "{a: []}"));

        assertThat(verdict.isRefused()).isFalse();
        assertThat(Messages.warnings(verdict)).singleElement().asString().contains("cannot be compared", words);
    }
}
