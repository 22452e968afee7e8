package dev.holdfast.engine;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import java.util.Optional;

/**
 * A finding with what the engine made of it.
 *
 * @param action the rule's action under the policy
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

    JudgedFinding withRemedy(String remedy) {
        return new JudgedFinding(ruleId, action, outcome, finding.remedy(remedy), token, waiver);
    }
}
