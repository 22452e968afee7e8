package dev.holdfast.policy;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

/** A custom {@code neverDeleted} rule. */
record NeverDeletedRule(RuleInfo info, Target target) implements CustomRule, Rule.OnDelete<Resource> {
    static NeverDeletedRule of(String id, Action action, Target target, Optional<String> message) {
        RuleInfo info = RuleInfo.of(id, action)
                .when("Someone deletes " + target.describe() + ".")
                .notWhen("It is being deleted already, or the garbage collector or the namespace controller asks.")
                .reason("This cluster's Holdfast policy protects the object from deletion.")
                .remedy(message.orElse("Keep it, or ask whoever owns the policy."))
                .build();
        return new NeverDeletedRule(info, target);
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        if (target.labels().select(deletion.stored())) {
            findings.add(Finding.at(deletion.stored().metadata().get("name"), "cannot be deleted"));
        }
    }
}
