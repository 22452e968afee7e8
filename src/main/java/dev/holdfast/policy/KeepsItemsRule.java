package dev.holdfast.policy;

import dev.holdfast.manifest.Node;
import dev.holdfast.policy.RulePath.ItemKey;
import dev.holdfast.policy.RulePath.Items;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

/**
 * A custom {@code keepsItems} rule: no item leaves a list.
 *
 * @param field the list itself
 * @param items has no key for a list of plain values
 */
record KeepsItemsRule(RuleInfo info, CustomField field, Items items) implements ComparingRule {
    static KeepsItemsRule of(String id, Action action, CustomField given, Optional<String> message) {
        CustomField list = new CustomField(given.target(), given.path().withoutLastItems(), given.sensitive());
        RuleInfo info = RuleInfo.of(id, action)
                .when("An UPDATE removes or renames an item of " + given.describe() + ", or removes the list.")
                .notWhen("Items are added, edited or reordered." + list.aboutItems())
                .reason("This cluster's Holdfast policy lets no item leave the list.")
                .remedy(message.orElse("Keep the item, or ask whoever owns the policy."))
                .build();
        return new KeepsItemsRule(info, list, given.path().lastItems().orElse(new Items(List.of())));
    }

    @Override
    public Optional<String> obstacle(Node list) {
        if (!list.isList()) {
            return Optional.of("is no list");
        }
        if (list.items().stream().map(items::keyOf).anyMatch(KeepsItemsRule::identifies)) {
            return Optional.empty();
        }
        return Optional.of(
                items.key().isEmpty()
                        ? "has items that only a [key] in the rule's path could tell apart"
                        : "has no item with a " + String.join(".", items.key()));
    }

    @Override
    public void compare(Node before, Match match, Findings findings) {
        for (ItemKey gone : items.removed(before, match.after())) {
            Node key = gone.value();
            String item = identifies(key) && field.shows(key) ? key.show() : "an item";
            String subject = (field.entersToken(key) ? key.asText() : "") + "#" + gone.occurrence();
            findings.add(field.finding(match, "removes " + item, List.of(subject)));
        }
    }

    private static boolean identifies(Node key) {
        return key.isSet() && !key.isMap() && !key.isList();
    }
}
