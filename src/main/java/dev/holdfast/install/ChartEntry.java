package dev.holdfast.install;

import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.Operation.UPDATE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.User;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.rule.WebhookEntry.Target;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A webhook entry as the chart's templates read it, with all the kinds that share it.
 *
 * @param deletes whether it stands in {@code holdfast-deletes}, which the emergency exit leaves in place
 */
record ChartEntry(
        String name,
        boolean deletes,
        String route,
        boolean failsClosed,
        int timeoutSeconds,
        boolean skipsSystemNamespaces,
        List<Match> rules,
        Map<String, List<String>> labels,
        Map<String, String> standardConditions,
        Map<String, String> conditions) {

    /** One of an entry's {@code rules}. */
    record Match(String group, String version, String resource, Set<Operation> operations, String scope) {}

    /** @throws IllegalArgumentException if kinds name the same entry and declare it differently */
    static List<ChartEntry> of(List<GuardedKind> kinds) {
        Map<WebhookEntry, List<GuardedKind>> sharers = new LinkedHashMap<>();
        kinds.forEach(kind -> kind.entries()
                .forEach(entry ->
                        sharers.computeIfAbsent(entry, key -> new ArrayList<>()).add(kind)));
        Map<String, ChartEntry> byName = new LinkedHashMap<>();
        sharers.forEach((declared, sharing) -> declared.operations().stream()
                .collect(groupingBy(DELETE::equals, TreeMap::new, toCollection(() -> EnumSet.noneOf(Operation.class))))
                .forEach((deletes, operations) -> {
                    ChartEntry entry = of(declared, operations, sharing);
                    if (byName.put(entry.name, entry) != null) {
                        throw new IllegalArgumentException(
                                entry.name + " is declared in two ways: give one another prefix");
                    }
                }));
        return List.copyOf(byName.values());
    }

    /** The part of a declared entry that has these operations: its DELETE, or all the others. */
    private static ChartEntry of(WebhookEntry entry, Set<Operation> operations, List<GuardedKind> kinds) {
        boolean deletes = operations.contains(DELETE);
        String route = entry.target() == Target.MUTATE ? "mutate" : "validate";
        String name = (deletes && entry.operations().size() > 1 ? "deletes." : "")
                + (entry.prefix().isEmpty() ? "" : entry.prefix() + ".")
                + route + ".holdfast.dev";
        boolean scale = entry.target() == Target.SCALE;
        if (kinds.stream().map(ChartEntry::skipsSystemNamespaces).distinct().count() > 1) {
            throw new IllegalArgumentException(
                    name + " cannot serve built-in and custom kinds: give one another prefix");
        }
        List<Match> rules = kinds.stream()
                .map(kind -> new Match(
                        kind.type().kind().group(),
                        kind.type().version(),
                        kind.type().plural() + (scale ? "/scale" : ""),
                        operations,
                        kind.role() == GuardedKind.Role.CONTAINER ? "Cluster" : "Namespaced"))
                .distinct()
                .toList();
        List<String> spec = kinds.stream().anyMatch(kind -> kind.spec().isEmpty())
                ? List.of()
                : kinds.stream()
                        .flatMap(kind -> kind.spec().stream())
                        .distinct()
                        .toList();
        return new ChartEntry(
                name,
                deletes,
                route,
                entry.failsClosed(),
                entry.timeoutSeconds(),
                skipsSystemNamespaces(kinds.get(0)),
                rules,
                entry.labels(),
                scale ? Map.of() : standardConditions(operations, spec),
                entry.conditions());
    }

    /**
     * Keep away the writes that Holdfast always admits, so that these also pass while it is down. A condition that
     * cannot be evaluated counts as a failed call, so each allows for null objects and absent fields.
     */
    static Map<String, String> standardConditions(Set<Operation> operations, List<String> spec) {
        Map<String, String> conditions = new LinkedHashMap<>();
        if (operations.contains(UPDATE) && !spec.isEmpty()) {
            String differs = spec.stream()
                    .map(field -> "object.?%1$s != oldObject.?%1$s".formatted(field))
                    .collect(joining(" || "));
            conditions.put("spec-changes", "object == null || oldObject == null || " + differs);
        }
        if (operations.contains(UPDATE) || operations.contains(DELETE)) {
            conditions.put(
                    "not-terminating", "oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()");
        }
        if (operations.contains(DELETE)) {
            conditions.put(
                    "not-a-clean-up",
                    "!(request.userInfo.?username.orValue('') in ['%s'])"
                            .formatted(String.join("', '", User.CLEAN_UP_CONTROLLERS)));
        }
        return conditions;
    }

    /** Holdfast's own pods depend on the built-in kinds there. A CRD is in no namespace. */
    private static boolean skipsSystemNamespaces(GuardedKind kind) {
        return !kind.type().isCustom() && !kind.type().equals(ResourceType.CRD);
    }
}
