package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The rules for a kind, with the view through which they read an object.
 *
 * @param view called once for each side of a change; it must not throw, whatever the tree holds
 * @param judges false for an object whose CREATEs and UPDATEs pass untouched
 */
public record Guard<V>(
        GuardedKind kind, BiFunction<Resource, Settings, V> view, Predicate<V> judges, List<Rule<V>> rules) {

    public static <V> Guard<V> of(GuardedKind kind, Function<Resource, V> view, List<Rule<V>> rules) {
        return new Guard<>(kind, (resource, settings) -> view.apply(resource), object -> true, rules);
    }

    public List<RuleInfo> deleteRules() {
        return rules.stream()
                .filter(Rule.OnDelete.class::isInstance)
                .map(Rule::info)
                .toList();
    }
}
