package dev.holdfast.engine;

import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The overrides that count for one change, and why those that were meant for it do not. */
final class Overrides {
    private static final int MOST_OBSTACLES = 3;

    private final Optional<String> namespace;
    private final Change change;
    private final AskingInventory inventory;
    private final Instant now;
    private final Map<String, List<String>> obstaclesByRule = new HashMap<>();

    /** Without a namespace there are none. */
    Overrides(Optional<String> namespace, Change change, AskingInventory inventory, Instant now) {
        this.namespace = namespace;
        this.change = change;
        this.inventory = inventory;
        this.now = now;
    }

    /** Asks the cluster, so it is for a change that the rule is about to refuse. */
    Optional<Waiver> of(String ruleId) {
        if (namespace.isEmpty()) {
            return Optional.empty();
        }
        List<String> obstacles = new ArrayList<>();
        for (Resource configMap : inventory.list(ResourceType.CONFIG_MAP, namespace.get(), RuleOverride.FIELDS)) {
            RuleOverride override = new RuleOverride(configMap);
            if (isMeantFor(override, ruleId)) {
                Optional<String> fault = override.fault(now).or(() -> faultOfObject(override));
                if (fault.isEmpty()) {
                    return Optional.of(Waiver.of(override));
                }
                obstacles.add("The override %s does not count: %s.".formatted(configMap.name(), fault.get()));
            }
        }
        obstaclesByRule.put(ruleId, obstacles);
        return Optional.empty();
    }

    /** For the end of a refusal. */
    List<String> lines(List<JudgedFinding> findings) {
        Stream<String> obstacles = findings.stream()
                .filter(finding -> finding.outcome().refuses())
                .flatMap(finding -> obstaclesByRule.getOrDefault(finding.ruleId(), List.of()).stream())
                .distinct()
                .limit(MOST_OBSTACLES);
        Stream<String> hint = namespace.stream()
                .filter(unused -> findings.stream().anyMatch(finding -> finding.outcome() == Outcome.DENIED))
                .map(
                        "In an emergency, an override in the namespace %s lifts this: see Holdfast's docs/operations.md."
                                ::formatted);
        return Stream.concat(obstacles, hint).map(Messages::safe).toList();
    }

    /** One that lacks its rule or its object, or the object's namespace, deserves to be told so. */
    private boolean isMeantFor(RuleOverride override, String ruleId) {
        boolean namesRule = override.rule().equals(ruleId);
        boolean namesObject = override.object().equals(object())
                || override.object().equals(change.stableName())
                || override.object().endsWith("/" + object());
        return (namesRule && (namesObject || override.object().isEmpty()))
                || (override.rule().isEmpty() && override.object().equals(object()));
    }

    private Optional<String> faultOfObject(RuleOverride override) {
        return override.object().equals(object())
                ? Optional.empty()
                : Optional.of("its object must be " + Text.quote(object()));
    }

    private String object() {
        return new Identity(change.object().kind(), change.object().namespace(), change.stableName()).qualifiedName();
    }
}
