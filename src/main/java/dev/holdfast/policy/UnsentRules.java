package dev.holdfast.policy;

import dev.holdfast.engine.Glob;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the custom rules whose writes the API server does not send. It evaluates no CEL: it knows the conditions that
 * Holdfast ships by their names, and trusts an administrator's own.
 *
 * @param validating the entries of Holdfast's validating configurations
 * @param served how the cluster serves a kind, if it does
 */
public record UnsentRules(
        List<Product> products,
        List<Node> validating,
        List<Node> mutating,
        Function<Kind, Optional<ResourceType>> served) {

    /** The cause for each such rule, by its id. */
    public Map<String, String> in(Policy policy) {
        Map<String, String> causes = new LinkedHashMap<>();
        policy.customGuards().stream()
                .flatMap(guard -> guard.rules().stream())
                .filter(rule -> policy.actionsOf(rule.info()).anyMatch(action -> action != Action.OFF))
                .forEach(rule -> causeFor((CustomRule) rule)
                        .ifPresent(cause -> causes.put(rule.info().id(), cause)));
        return causes;
    }

    private Optional<String> causeFor(CustomRule rule) {
        Target target = rule.target();
        Optional<ResourceType> found = served.apply(target.kind());
        if (found.isEmpty()) {
            return Optional.of("the cluster has no kind %s in the group \"%s\""
                    .formatted(target.kind().name(), target.kind().group()));
        }
        ResourceType type = found.get();
        String named = target.type().plural();
        if (!named.isEmpty() && !named.equals(type.plural())) {
            return Optional.of("its resource must be %s, not %s".formatted(type.plural(), named));
        }
        boolean mutates = rule instanceof Rule.Defaults;
        Operation operation =
                mutates ? Operation.CREATE : rule instanceof Rule.OnDelete ? Operation.DELETE : Operation.UPDATE;
        List<Node> entries = (mutates ? mutating : validating)
                .stream().filter(entry -> sends(entry, type, operation)).toList();
        if (entries.stream().anyMatch(entry -> selectsAll(entry, target) && passesAll(entry, rule))) {
            return Optional.empty();
        }
        return Optional.of("no webhook entry sends %s %s of %s; %supgrade the release with this policy"
                .formatted(
                        entries.isEmpty() ? "any" : "it every",
                        operation,
                        type.qualifiedPlural(),
                        named.isEmpty() ? "give the rule `resource: " + type.plural() + "` and " : ""));
    }

    private static boolean sends(Node entry, ResourceType type, Operation operation) {
        return entry.get("rules").items().stream()
                .anyMatch(rule -> names(rule.get("apiGroups"), type.kind().group())
                        && names(rule.get("resources"), type.plural())
                        && names(rule.get("operations"), operation.name()));
    }

    private static boolean names(Node list, String wanted) {
        return list.items().stream().map(Node::text).anyMatch(List.of(wanted, "*", "*/*")::contains);
    }

    /** Whether the rule's labels leave no object that the entry's selector would miss. */
    private static boolean selectsAll(Node entry, Target target) {
        Map<String, Glob> labels = target.labels().patterns();
        Node selector = entry.get("objectSelector");
        return selector.get("matchLabels").fields().entrySet().stream()
                        .allMatch(label -> new Glob(label.getValue().text()).equals(labels.get(label.getKey())))
                && selector.get("matchExpressions").items().stream().allMatch(term -> {
                    Glob value = labels.get(term.get("key").text());
                    return switch (term.get("operator").text()) {
                        case "In" -> value != null && names(term.get("values"), value.pattern());
                        case "Exists" -> value != null;
                        // An administrator's way to opt objects out.
                        default -> true;
                    };
                });
    }

    private boolean passesAll(Node entry, CustomRule rule) {
        Set<String> narrowing = products.stream()
                .flatMap(product -> product.guards().stream())
                .flatMap(guard -> guard.kind().entries().stream())
                .flatMap(declared -> declared.conditions().keySet().stream())
                .collect(Collectors.toSet());
        return entry.get("matchConditions").items().stream().allMatch(condition -> {
            String name = condition.get("name").text();
            if (name.equals("spec-changes") && rule instanceof CustomRule.OnField onField) {
                String root = Pattern.quote(onField.field().path().root());
                return Pattern.compile("[.?']" + root + "(?![\\w-])")
                        .matcher(condition.get("expression").text())
                        .find();
            }
            return !narrowing.contains(name);
        });
    }
}
