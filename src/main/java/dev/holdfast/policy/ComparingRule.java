package dev.holdfast.policy;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import java.util.List;
import java.util.Optional;

/**
 * A custom rule that can compare only one sort of value. It warns when a write changes a value of another sort, and an
 * audit reports each that is stored: otherwise a rule with the wrong verb or path would look as if it worked.
 */
interface ComparingRule extends CustomRule.OnField, Rule.OnUpdate<Resource>, Rule.OnAudit<Resource> {
    /** What the rule cannot make of a value that is set, such as "is no version". */
    Optional<String> obstacle(Node value);

    /** Called for an old value that is set and has no obstacle, and a new one that differs from it. */
    void compare(Node before, Match match, Findings findings);

    @Override
    default void checkUpdate(Resource before, Resource after, Findings findings) {
        for (Match match : field().path().matches(Optional.of(before.root()), after.root())) {
            match.before()
                    .filter(old -> old.isSet() && !old.sameAs(match.after()))
                    .ifPresent(old -> obstacle(old)
                            .ifPresentOrElse(
                                    obstacle -> findings.add(notCompared(match, "the old", old, obstacle)),
                                    () -> compare(old, match, findings)));
        }
    }

    @Override
    default void checkStored(Resource stored, Inventory inventory, Findings findings) {
        if (target().labels().select(stored)) {
            for (Match match : field().path().matches(Optional.empty(), stored.root())) {
                Optional.of(match.after())
                        .filter(Node::isSet)
                        .flatMap(this::obstacle)
                        .ifPresent(obstacle -> findings.add(notCompared(match, "the", match.after(), obstacle)));
            }
        }
    }

    default Finding notCompared(Match match, String which, Node value, String obstacle) {
        String shown = value.isSet() && field().shows(value) ? " " + value.show() : "";
        return field().finding(match, "cannot be compared: " + which + " value" + shown + " " + obstacle, List.of())
                .consequence("The rule lets it change unchecked.")
                .remedy("Check the change yourself, or tell whoever owns the policy.")
                .atMost(Action.WARN);
    }
}
