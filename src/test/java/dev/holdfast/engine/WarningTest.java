package dev.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WarningTest {
    @Test
    void fiveAreShownWhole() {
        assertThat(Warning.capped(List.of(of("a", "1", "2"), of("a", "3"), of("b", "4"), of("c", "5"))))
                .containsExactly("1", "2", "3", "4", "5");
    }

    @Test
    void oneTalkativeRuleHidesNoOtherAndTheRestAreCounted() {
        List<Warning> many =
                List.of(of("a", "a1"), of("a", "a2"), of("a", "a3"), of("a", "a4"), of("a", "a5"), of("b", "b1"));

        assertThat(Warning.capped(many))
                .containsExactly("a1", "b1", "a2", "a3", "and 2 more, which holdfast check shows: [a]");
    }

    @Test
    void aLineToCommitIsNeverShownInPart() {
        assertThat(Warning.capped(List.of(of("a", "1", "2", "3"), of("b", "4", "5", "6"), of("c", "7"))))
                .containsExactly("1", "2", "3", "7", "and 1 more, which holdfast check shows: [b]");
    }

    private static Warning of(String rule, String... lines) {
        return new Warning(rule, List.of(lines));
    }
}
