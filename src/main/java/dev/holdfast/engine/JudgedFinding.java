package dev.holdfast.engine;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

/**
 * A finding with what the engine made of it.
 *
 * @param action the rule's action under the policy; {@code warn} for a notice that stands for several defaults
 * @param token present if the action is {@code confirm}
 * @param waiver why a refusal or a default was not carried out
 */
public record JudgedFinding(
        String ruleId,
        Action action,
        Outcome outcome,
        Finding finding,
        Optional<String> token,
        Optional<Waiver> waiver) {
    /** One warning for all the defaults that a rule has set. */
    static JudgedFinding notice(RuleInfo rule, Finding finding) {
        return new JudgedFinding(
                rule.id(),
                Action.WARN,
                Outcome.DEFAULTED,
                finding.completedBy(rule),
                Optional.empty(),
                Optional.empty());
    }

    boolean isNotice() {
        return action == Action.WARN && outcome == Outcome.DEFAULTED;
    }

    /** The name and the reason of the override that lifted it. */
    public Optional<String> override() {
        return waiver.filter(it -> it.source() == Waiver.Source.OVERRIDE).map(Waiver::words);
    }

    DeletePreview.Objection asObjection() {
        DeletePreview.State state = switch (outcome) {
            case DENIED, UNCONFIRMED -> DeletePreview.State.REFUSED;
            case CONFIRMED -> DeletePreview.State.CONFIRMED;
            // So it carries over to the database's parts, and not to its namespace, which takes the claims too.
            case OVERRIDDEN -> DeletePreview.State.OBSERVED;
            default ->
                waiver.equals(Optional.of(Waiver.WARN_MODE))
                        ? DeletePreview.State.OBSERVED
                        : DeletePreview.State.WARNED;
        };
        return new DeletePreview.Objection(finding.field(), state, token);
    }

    JudgedFinding withRemedy(String remedy) {
        return new JudgedFinding(ruleId, action, outcome, finding.remedy(remedy), token, waiver);
    }
}
