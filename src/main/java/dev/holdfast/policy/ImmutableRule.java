package dev.holdfast.policy;

import dev.holdfast.manifest.Difference;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A custom {@code immutable} rule: the field keeps the value that it was created with, or stays unset. */
record ImmutableRule(RuleInfo info, CustomField field) implements CustomRule.OnField, Rule.OnUpdate<Resource> {
    static ImmutableRule of(String id, Action action, CustomField field, Optional<String> message) {
        RuleInfo info = RuleInfo.of(id, action)
                .when("An UPDATE sets, changes or removes " + field.describe() + ".")
                .notWhen("Only the spelling of a quantity, or of an empty value, changes." + field.aboutItems())
                .reason("This cluster's Holdfast policy fixes the field at creation.")
                .remedy(message.orElse("Keep it as it was, or ask whoever owns the policy."))
                .build();
        return new ImmutableRule(info, field);
    }

    @Override
    public void checkUpdate(Resource before, Resource after, Findings findings) {
        for (Match match : field.path().matches(Optional.of(before.root()), after.root())) {
            match.before().ifPresent(old -> check(old, match, findings));
        }
    }

    private void check(Node old, Match match, Findings findings) {
        List<String> places = new ArrayList<>();
        List<String> subject = new ArrayList<>();
        for (Difference difference : Difference.inMeaning(old, match.after())) {
            String place = difference.placeBelow(match.after());
            subject.addAll(List.of(place, spell(difference.before()), spell(difference.after())));
            if (!place.isEmpty()) {
                places.add(place);
            }
        }
        if (!subject.isEmpty()) {
            findings.add(field.finding(match, summary(old, match.after(), places), subject));
        }
    }

    private String summary(Node before, Node after, List<String> places) {
        if (field.shows(before) && field.shows(after)) {
            return "cannot change from " + show(before) + " to " + show(after);
        }
        if (!before.isSet()) {
            return "cannot be set after creation";
        }
        if (!after.isSet()) {
            return "cannot be removed";
        }
        return places.isEmpty() || field.sensitive()
                ? "cannot change (the values are not shown)"
                : "cannot change, but differs at " + Text.list(places);
    }

    private String spell(Node value) {
        return field.entersToken(value) ? Difference.meaning(value) : "hidden";
    }

    private static String show(Node value) {
        return value.isSet() ? value.show() : "unset";
    }
}
