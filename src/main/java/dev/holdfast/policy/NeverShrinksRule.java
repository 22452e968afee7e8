package dev.holdfast.policy;

import dev.holdfast.manifest.Difference;
import dev.holdfast.manifest.Node;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A custom {@code neverShrinks} rule. A removed value counts as zero: otherwise removing it and setting it again would
 * shrink it unseen.
 */
record NeverShrinksRule(RuleInfo info, CustomField field) implements ComparingRule {
    static NeverShrinksRule of(String id, Action action, CustomField field, Optional<String> message) {
        RuleInfo info = RuleInfo.of(id, action)
                .when("An UPDATE lowers " + field.describe()
                        + ", removes it while it is above zero, or replaces it with something that is no quantity.")
                .notWhen("The old value was unset, or no quantity, which gives a warning." + field.aboutItems())
                .reason("This cluster's Holdfast policy lets the field only grow.")
                .remedy(message.orElse("Keep or raise it, or ask whoever owns the policy."))
                .build();
        return new NeverShrinksRule(info, field);
    }

    @Override
    public Optional<String> obstacle(Node value) {
        if (value.quantity().isPresent()) {
            return Optional.empty();
        }
        return Optional.of("is no number or quantity"
                + (Release.of(value).isPresent() ? "; versions take versionNeverFalls" : ""));
    }

    @Override
    public void compare(Node before, Match match, Findings findings) {
        BigDecimal floor = before.quantity().orElseThrow();
        if (amount(match.after()).map(value -> value.compareTo(floor) < 0).orElse(true)) {
            findings.add(finding(before, match));
        }
    }

    private static Optional<BigDecimal> amount(Node value) {
        return value.isSet() ? value.quantity() : Optional.of(BigDecimal.ZERO);
    }

    private Finding finding(Node before, Match match) {
        Node after = match.after();
        boolean shown = field.shows(before) && field.shows(after);
        String summary;
        if (!after.isSet()) {
            summary = shown ? "cannot shrink from " + before.show() + " to unset" : "cannot be removed";
        } else if (after.quantity().isEmpty()) {
            summary = shown
                    ? "cannot change from " + before.show() + " to " + after.show() + ", which is no number or quantity"
                    : "must stay a number or a quantity";
        } else {
            summary = shown
                    ? "cannot shrink from " + before.show() + " to " + after.show()
                    : "cannot shrink (the values are not shown)";
        }
        boolean hashed = field.entersToken(before) && field.entersToken(after);
        return field.finding(match, summary, hashed ? List.of(spell(before), spell(after)) : List.of(summary));
    }

    private static String spell(Node value) {
        return value.quantity().map(BigDecimal::toPlainString).orElseGet(() -> Difference.meaning(value));
    }
}
