package dev.holdfast.rules.common;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import java.util.Optional;
import java.util.Set;

/** Pod settings that operators copy unchecked, and for which the API server then refuses their workload. */
public final class PodTemplateFaults {
    /** The faults as a Markdown list, for a rule's {@code when}. */
    public static final String WHEN = """
            - A toleration has `tolerationSeconds` (0 counts) and an `effect` other than `NoExecute`, unset included.
            - A toleration has the operator `Exists` and a `value`, or no `key` and another operator.
            - A toleration has an `effect` other than `NoSchedule`, `PreferNoSchedule` and `NoExecute`.
            - In `resources`, a request exceeds the limit of the same name.
            """;

    public static final String NOT_WHEN =
            "A request has no limit, or equals it; or a quantity does not parse. An empty string counts as unset.";

    private static final Set<String> EFFECTS = Set.of("", "NoSchedule", "PreferNoSchedule", "NoExecute");

    private PodTemplateFaults() {}

    /**
     * Reports each fault with a remedy, and leaves the consequence to the rule.
     *
     * @param owner the key of the pool, datacenter or block, by which the two kinds of fault ratchet
     */
    public static void check(Node tolerations, Node resources, String owner, Findings findings) {
        for (Node toleration : tolerations.items()) {
            faultOf(toleration).ifPresent(fault -> findings.add(fault.about("tolerations", owner)));
        }
        resources
                .get("requests")
                .fields()
                .forEach((name, request) -> excess(request, resources.get("limits", name))
                        .ifPresent(fault -> findings.add(fault.about("resources", owner))));
    }

    /** For a product that merges resources from several places. The rule adds the subject. */
    public static Optional<Finding> excess(Node request, Node limit) {
        return request.exceeds(limit)
                ? fault(
                        request,
                        "is %s, above its limit of %s".formatted(request.show(), limit.show()),
                        "Lower the request, or raise the limit.")
                : Optional.empty();
    }

    /** The fault of one toleration. The rule adds the subject. */
    public static Optional<Finding> faultOf(Node toleration) {
        String effect = toleration.get("effect").text();
        boolean exists = toleration.get("operator").text().equals("Exists");
        if (!EFFECTS.contains(effect)) {
            return fault(
                    toleration,
                    "has the unknown effect " + Text.quote(effect),
                    "Write NoSchedule, PreferNoSchedule or NoExecute.");
        }
        if (toleration.get("tolerationSeconds").isSet() && !effect.equals("NoExecute")) {
            return fault(
                    toleration,
                    "has tolerationSeconds, but its effect is not NoExecute",
                    "Remove tolerationSeconds, or set effect: NoExecute.");
        }
        if (exists && toleration.get("value").isSet()) {
            return fault(
                    toleration, "has a value with the operator Exists", "Remove the value, or use operator: Equal.");
        }
        if (!exists && !toleration.get("key").isSet()) {
            return fault(
                    toleration,
                    "has no key, and its operator is not Exists",
                    "Give it a key, or use operator: Exists.");
        }
        return Optional.empty();
    }

    private static Optional<Finding> fault(Node toleration, String summary, String remedy) {
        return Optional.of(Finding.at(toleration, summary).remedy(remedy));
    }
}
