package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One guarded product: all that the rest of Holdfast knows about it.
 *
 * @param id the name of its docs page, and as a rule the prefix of its rule ids
 * @param introduction Markdown for the top of that page: what is guarded, and the terms that its rules use
 */
public record Product(
        String id,
        String title,
        String introduction,
        List<Guard<?>> guards,
        List<Read> reads,
        List<NamespaceLoss> losses,
        List<Part> parts) {
    public static Product of(String id, String title, String introduction) {
        return new Product(id, title, introduction, List.of(), List.of(), List.of(), List.of());
    }

    public <V> Product guards(GuardedKind kind, Function<Resource, V> view, List<Rule<V>> rules) {
        return guards(Guard.of(kind, view, rules));
    }

    public Product guards(Guard<?> guard) {
        return new Product(id, title, introduction, with(guards, guard), reads, losses, parts);
    }

    public Product reads(Read read) {
        return new Product(id, title, introduction, guards, with(reads, read), losses, parts);
    }

    /** See {@link NamespaceLoss}. */
    public Product losesWithNamespace(ResourceType type, BiFunction<Resource, Inventory, Optional<Resource>> database) {
        return new Product(
                id, title, introduction, guards, reads, with(losses, new NamespaceLoss(type, database)), parts);
    }

    /** See {@link Part}. */
    public Product hasParts(ResourceType type, BiFunction<Resource, Inventory, Optional<Resource>> whole) {
        return new Product(id, title, introduction, guards, reads, losses, with(parts, new Part(type, whole)));
    }

    /** Each rule once, though it may guard several kinds. */
    public List<RuleInfo> rules() {
        return guards.stream()
                .flatMap(guard -> guard.rules().stream())
                .map(Rule::info)
                .distinct()
                .toList();
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
