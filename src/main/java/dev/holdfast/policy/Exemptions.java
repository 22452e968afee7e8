package dev.holdfast.policy;

import static dev.holdfast.policy.Selectors.glob;
import static dev.holdfast.policy.Selectors.globs;
import static dev.holdfast.policy.Selectors.items;

import dev.holdfast.engine.Exemption;
import dev.holdfast.engine.Glob;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Operation;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one item of {@code exemptions}. Whatever might widen it by accident is an error. */
final class Exemptions {
    static final List<String> MATCHERS =
            List.of("rules", "namespaces", "names", "labels", "operations", "users", "groups");
    static final List<String> KEYS =
            Stream.concat(MATCHERS.stream(), Stream.of("until", "reason")).toList();
    static final List<String> OPERATIONS =
            Arrays.stream(Operation.values()).map(Operation::name).toList();

    // RFC 3339, and the spellings of YAML and of date(1): a space for the T, and an offset without its colon.
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendPattern("['T'][' ']")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[' '][XXX][X]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Exemptions() {}

    static Exemption read(Entry entry, Set<String> ruleIds) {
        entry.requireMapOf(KEYS);
        if (MATCHERS.stream().allMatch(key -> entry.find(key).isEmpty())) {
            throw entry.fault("would exempt everything; give at least one of " + String.join(", ", MATCHERS));
        }
        return new Exemption(
                items(entry, "rules").map(item -> rules(item, ruleIds)).toList(),
                globs(entry, "namespaces"),
                globs(entry, "names"),
                Selectors.labels(entry),
                items(entry, "operations").flatMap(Exemptions::operations).collect(Collectors.toUnmodifiableSet()),
                globs(entry, "users"),
                globs(entry, "groups"),
                entry.find("until").map(Exemptions::time),
                entry.find("reason").map(Entry::sentence).orElse(""));
    }

    private static Glob rules(Entry item, Set<String> ruleIds) {
        Glob glob = glob(item);
        if (ruleIds.stream().anyMatch(glob::matches)) {
            return glob;
        }
        String pattern = glob.pattern();
        if (!pattern.contains("*")) {
            throw item.fault("unknown rule " + Text.quote(pattern) + "; " + Suggestions.forRule(pattern, ruleIds));
        }
        List<String> families = ruleIds.stream()
                .map(id -> CustomRules.prefixOf(id) + ".*")
                .distinct()
                .toList();
        throw item.fault(Text.quote(pattern) + " matches no rule; " + Suggestions.forRule(pattern, families));
    }

    private static Stream<Operation> operations(Entry item) {
        List<String> matched = OPERATIONS.stream().filter(glob(item)::matches).toList();
        if (matched.isEmpty()) {
            throw item.unknown("operation", item.text(), OPERATIONS);
        }
        return matched.stream().map(Operation::valueOf);
    }

    private static Instant time(Entry entry) {
        try {
            return OffsetDateTime.parse(entry.node().text(), TIME).toInstant();
        } catch (DateTimeParseException unreadable) {
            String found = entry.node().isAbsent() ? "nothing" : entry.node().show();
            throw entry.fault("expected a time with its zone, such as 2027-01-31T00:00:00Z, but found " + found);
        }
    }
}
