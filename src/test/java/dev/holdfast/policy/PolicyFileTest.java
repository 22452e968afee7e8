package dev.holdfast.policy;

import static dev.holdfast.policy.Policies.PRODUCTS;
import static dev.holdfast.policy.Policies.QUOTED;
import static dev.holdfast.policy.Policies.QUOTING;
import static dev.holdfast.policy.Policies.SHRINK;
import static dev.holdfast.policy.Policies.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.engine.Exemption;
import dev.holdfast.engine.Glob;
import dev.holdfast.engine.Policy;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Operation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "# nothing yet\n",
                "---\n---\n",
                "{}",
                "mode: enforce\nbuiltInExemptions: true",
                "rules:\nexemptions:\ncustom:\n",
                "rules: {}\nexemptions: []\ncustom: []"
            })
    void aFileThatDecidesNothingIsTheDefaultPolicy(String yaml) {
        assertThat(parse(yaml)).isEqualTo(Policy.DEFAULT);
    }

    @Test
    void theModeIsRead() {
        assertThat(parse("mode: warn").mode()).isEqualTo(Policy.Mode.WARN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "deny|DENY",
                "confirm|CONFIRM",
                "warn|WARN",
                "off|OFF",
                "\"off\"|OFF",
                "{action: off}|OFF",
                "{}|DENY"
            })
    void aRuleTakesAnyAction(String written, Action action) {
        assertThat(parse("rules:\n  store.volume-shrink: " + written).actionOf(SHRINK))
                .isEqualTo(action);
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "'off'", "{action: off, quoting: literal}"})
    void aDefaultRuleCanBeSwitchedOff(String written) {
        assertThat(parse("rules:\n  store.quoted: " + written).actionOf(QUOTED)).isEqualTo(Action.OFF);
    }

    @Test
    void aSettingLeavesTheActionAlone() {
        Policy policy = parse("rules: {store.quoted: {quoting: literal}}");

        assertThat(policy.settings().valueOf(QUOTING)).isEqualTo("literal");
        assertThat(policy.actionOf(QUOTED)).isEqualTo(Action.DEFAULT);
    }

    @Test
    void everyPartOfAnExemptionIsRead() {
        Policy policy = parse("""
                builtInExemptions: false
                exemptions:
                  - rules: [store.*]
                    namespaces: [shop]
                    names: [orders-*]
                    operations: [UPDATE, DELETE]
                    users: [ci]
                    groups: [admins]
                    until: 2027-01-31T02:00:00+02:00
                    reason: |
                      undo the
                      old size
                """);

        assertThat(policy.exemptions())
                .containsExactly(new Exemption(
                        List.of(new Glob("store.*")),
                        List.of(new Glob("shop")),
                        List.of(new Glob("orders-*")),
                        Set.of(Operation.UPDATE, Operation.DELETE),
                        List.of(new Glob("ci")),
                        List.of(new Glob("admins")),
                        Optional.of(Instant.parse("2027-01-31T00:00:00Z")),
                        "undo the old size"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-31T00:00Z",
                "2027-01-31 00:00:00+00:00",
                "2027-01-31T05:30:00+0530",
                "2027-01-30 19:00:00.0 -05"
            })
    void aTimeMayBeSpeltAsCommonToolsDo(String time) {
        Policy policy = parse("exemptions:\n  - names: [a]\n    until: " + time);

        assertThat(policy.exemptions().get(0).until()).contains(Instant.parse("2027-01-31T00:00:00Z"));
    }

    @Test
    void theBuiltInExemptionsFollowTheTeamsOwn() {
        List<Exemption> exemptions = parse("exemptions: [{operations: ['*']}]").exemptions();

        assertThat(exemptions.get(0).operations()).containsExactlyInAnyOrder(Operation.values());
        assertThat(exemptions.subList(1, exemptions.size())).isEqualTo(Exemption.BUILT_IN);
    }

    @Test
    void aFileSavedByPowerShellIsRead() throws IOException {
        Path file = Files.writeString(folder.resolve("p.yaml"), "\uFEFFmode: warn\r\n", StandardCharsets.UTF_16LE);

        assertThat(PolicyFile.read(file, PRODUCTS).mode()).isEqualTo(Policy.Mode.WARN);
    }

    @Test
    void aFileThatCannotBeReadIsNamed() throws IOException {
        Path missing = folder.resolve("missing.yaml");
        Path huge = Files.writeString(folder.resolve("huge.yaml"), "#".repeat((1 << 20) + 1));

        assertThatThrownBy(() -> PolicyFile.read(missing, PRODUCTS))
                .hasMessage(missing + ": cannot read the policy: no such file");
        assertThatThrownBy(() -> PolicyFile.read(huge, PRODUCTS))
                .hasMessage(huge + ": cannot read the policy: it is larger than 1 MiB");
        assertThatThrownBy(() -> PolicyFile.read(folder, PRODUCTS))
                .isInstanceOf(PolicyException.class)
                .hasMessageStartingWith(folder + ": cannot read the policy: ");
    }
}
