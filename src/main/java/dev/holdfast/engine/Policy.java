package dev.holdfast.engine;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What a team has decided about the rules.
 *
 * @param actions by rule id, where it differs from the rule's own
 * @param customGuards the team's own rules
 */
public record Policy(
        Mode mode,
        Map<String, Action> actions,
        Settings settings,
        List<Exemption> exemptions,
        List<Guard<?>> customGuards) {

    /** The policy when there is no file. */
    public static final Policy DEFAULT =
            new Policy(Mode.ENFORCE, Map.of(), Settings.DEFAULTS, Exemption.BUILT_IN, List.of());

    /** Under {@code WARN} nothing is refused and no new default is set. */
    public enum Mode {
        ENFORCE,
        WARN;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Action actionOf(RuleInfo rule) {
        return actions.getOrDefault(rule.id(), rule.action());
    }

    /** Whether the rule could not refuse the change even under {@code mode: enforce}. */
    boolean exempts(RuleInfo rule, Change change, Instant now) {
        return actionOf(rule).compareTo(Action.CONFIRM) > 0
                || exemptions.stream().anyMatch(exemption -> exemption.covers(rule.id(), change, now));
    }

    /** Why the rule may not act on this change, if it may not. */
    Optional<Waiver> waiver(String ruleId, Change change, Instant now) {
        return exemptions.stream()
                .filter(exemption -> exemption.covers(ruleId, change, now))
                .findFirst()
                .map(Waiver::of)
                .or(() -> mode == Mode.WARN ? Optional.of(Waiver.WARN_MODE) : Optional.empty());
    }
}
