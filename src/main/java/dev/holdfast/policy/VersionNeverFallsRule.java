package dev.holdfast.policy;

import dev.holdfast.manifest.Node;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

/** A custom {@code versionNeverFalls} rule, for a version or an image. */
record VersionNeverFallsRule(RuleInfo info, CustomField field) implements ComparingRule {
    private static final String NO_VERSION = "is no version, nor an image with one for its tag";

    static VersionNeverFallsRule of(String id, Action action, CustomField field, Optional<String> message) {
        RuleInfo info = RuleInfo.of(id, action)
                .when("An UPDATE lowers the version, or the image's tag, in " + field.describe() + ".")
                .notWhen("The two cannot be compared, as with `latest` or another image, which gives a warning."
                        + field.aboutItems())
                .reason("This cluster's Holdfast policy allows no downgrade.")
                .remedy(message.orElse("Keep or raise the version, or ask whoever owns the policy."))
                .build();
        return new VersionNeverFallsRule(info, field);
    }

    @Override
    public Optional<String> obstacle(Node value) {
        return Release.of(value).isPresent() ? Optional.empty() : Optional.of(NO_VERSION);
    }

    @Override
    public void compare(Node before, Match match, Findings findings) {
        Node after = match.after();
        Release from = Release.of(before).orElseThrow();
        Optional<Release> to = Release.of(after);
        Optional<String> obstacle =
                to.isPresent() ? to.get().obstacleAfter(from) : Optional.of(after.isSet() ? NO_VERSION : "is unset");
        if (obstacle.isPresent()) {
            findings.add(notCompared(match, "the new", after, obstacle.get()));
        } else if (to.orElseThrow().isBelow(from)) {
            String summary = field.shows(before) && field.shows(after)
                    ? "cannot fall from " + before.show() + " to " + after.show()
                    : "cannot fall (the values are not shown)";
            boolean hashed = field.entersToken(before) && field.entersToken(after);
            findings.add(field.finding(
                    match,
                    summary,
                    hashed ? List.of(from.text(), to.orElseThrow().text()) : List.of()));
        }
    }
}
