package dev.holdfast.cli.rules;

import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One part of what is said about a rule. The docs and the terminal show the same parts, in the same order. */
record Section(String title, String markdown) {
    /** Those that are not empty. {@code source} spells one piece of evidence in Markdown. */
    static List<Section> of(RuleInfo rule, Function<Evidence, String> source) {
        return Stream.of(
                        new Section("When", rule.when()),
                        new Section("Not when", rule.notWhen()),
                        new Section("Why", Markdown.escape(rule.reason())),
                        new Section("What to do", Markdown.escape(rule.remedy())),
                        new Section("Background", rule.background()),
                        new Section("Shown", rule.shown()),
                        new Section("Versions", rule.versions()),
                        new Section("Settings", bullets(rule.settings().stream().map(Section::describe))),
                        new Section(
                                "Evidence",
                                bullets(rule.evidence().stream()
                                        .map(Evidence::parse)
                                        .map(source))))
                .filter(section -> !section.markdown().isEmpty())
                .toList();
    }

    private static String describe(Setting setting) {
        String choices = String.join("` or `", setting.choices());
        return "`%s` is `%s` (default `%s`). %s"
                .formatted(
                        setting.name(),
                        choices,
                        setting.choices().get(0),
                        setting.description().strip().replace('\n', ' '));
    }

    private static String bullets(Stream<String> items) {
        return items.map(item -> "- " + item).collect(Collectors.joining("\n"));
    }
}
