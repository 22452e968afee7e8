package dev.holdfast.rules.common;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One row of a product's table of operator releases: what a change of version does to some of the watched objects.
 *
 * @param objects which objects pass the test, in Markdown
 * @param effect plain sentences for a message
 * @param remedy plain sentences for a message; empty for the rule's own
 * @param evidence as in {@link RuleInfo}
 */
public record OperatorRelease(
        VersionChange change,
        ResourceType type,
        String objects,
        Predicate<Resource> test,
        String effect,
        String remedy,
        List<String> evidence) {

    /** The rows as a Markdown list, for a rule's {@code when}. */
    public static String describe(List<OperatorRelease> table) {
        return table.stream()
                .map(row -> "- To %s: %s. %s %s"
                        .formatted(row.change.words(), row.objects, row.effect, row.remedy)
                        .strip())
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** The sources of all rows, for a rule's {@code evidence}. */
    public static String[] evidenceOf(List<OperatorRelease> table) {
        return table.stream().flatMap(row -> row.evidence.stream()).distinct().toArray(String[]::new);
    }

    /**
     * Names the watched objects that pass the test and are not terminating. They are asked for only if the change is
     * this row's. The rule adds the subject.
     */
    public Optional<Finding> check(Optional<OperatorDeployment> before, OperatorDeployment after, Inventory inventory) {
        if (!change.test().test(before, after)) {
            return Optional.empty();
        }
        List<String> names = after.watched(type, inventory)
                .filter(object -> !object.isTerminating() && test.test(object))
                .map(Resource::qualifiedName)
                .toList();
        String summary = "operator %s affects %s %s"
                .formatted(after.describeVersion(), type.kind().name(), Text.quoteAll(names));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.at(after.imageField(), summary)
                        .consequence(effect)
                        .remedy(remedy));
    }
}
