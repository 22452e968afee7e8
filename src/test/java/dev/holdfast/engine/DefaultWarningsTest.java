package dev.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefaultWarningsTest {
    private static final String REASON = "Paint needs one, and this sentence says so at some length.";

    @ParameterizedTest
    @ValueSource(strings = {"x", "\"abcdefgh\",", "\uD83C\uDFA8"})
    void aLineOfAnyLengthIsGivenWholeWithItsReason(String unit) {
        for (int count = 1; count * unit.length() < 700; count++) {
            String line = "colour: " + unit.repeat(count);
            List<String> warnings = warnings("colour", line, Outcome.DEFAULTED);

            assertThat(warnings)
                    .hasSizeLessThanOrEqualTo(5)
                    .doesNotHaveDuplicates()
                    .allSatisfy(warning -> assertThat(warning)
                            .hasSizeLessThanOrEqualTo(Messages.LONGEST_WARNING)
                            .startsWith("spec.colour: ")
                            .contains("[widget.colour]")
                            .isEqualTo(Messages.safe(warning)));
            assertThat(String.join("", pieces(line))).isEqualTo(line);
            assertThat(warnings.get(warnings.size() - 1)).contains(REASON);
        }
    }

    @Test
    void aLineTooLongForFourPartsIsLeftToKubectlIfItWasSet() {
        String line = "x".repeat(900);

        assertThat(warnings("colour", line, Outcome.DEFAULTED))
                .singleElement()
                .asString()
                .contains("kubectl get -o yaml", REASON);
        assertThat(warnings("colour", line, Outcome.WITHHELD))
                .singleElement()
                .asString()
                .contains("not set", "too long")
                .doesNotContain("kubectl");
    }

    @Test
    void aFieldThatLeavesNoRoomGivesOneWarning() {
        assertThat(warnings(("k".repeat(60) + "/").repeat(8) + "k", "k: 1", Outcome.DEFAULTED))
                .singleElement()
                .asString()
                .hasSize(Messages.LONGEST_WARNING)
                .endsWith("[widget.colour]");
    }

    @Test
    void whatFitsAWarningExactlyIsNotSplit() {
        int room = Messages.LONGEST_WARNING - "spec.colour: set by Holdfast; commit `` [widget.colour]".length();

        assertThat(pieces("x".repeat(room))).hasSize(1);
        assertThat(warnings("colour", "x".repeat(room - 1 - REASON.length()), Outcome.DEFAULTED))
                .hasSize(1);
    }

    @Test
    void aPartEndsAfterACommaUnlessThatWastesHalfOfItOrTheRestFits() {
        String item = "x".repeat(150) + ",";
        String fullPart = item + "y".repeat(50);

        assertThat(pieces(item + fullPart)).containsExactly(item, fullPart);
        assertThat(pieces("x".repeat(92) + "," + "y".repeat(200)).get(0)).endsWith("y");
    }

    private static List<String> pieces(String line) {
        return warnings("colour", line, Outcome.DEFAULTED).stream()
                .filter(warning -> warning.contains("`"))
                .map(warning -> warning.substring(warning.indexOf('`') + 1, warning.lastIndexOf('`')))
                .toList();
    }

    private static List<String> warnings(String path, String line, Outcome outcome) {
        Node field = Widgets.widget("{}").spec().get(Text.split(path, '/').toArray(String[]::new));
        JudgedFinding judged = new JudgedFinding(
                "widget.colour",
                Action.DEFAULT,
                outcome,
                Finding.at(field, line).consequence(REASON),
                Optional.empty(),
                Optional.of(new Waiver(Waiver.Source.WARN_MODE, "mode: warn")));
        return Messages.warnings(new Verdict(List.of(judged), List.of(), List.of(), List.of(), List.of(), ""));
    }
}
