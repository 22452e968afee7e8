package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Operation;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Turns the refusals of some rules into warnings. Every part must match; an empty part matches everything.
 *
 * @param until the moment from which it no longer applies
 */
public record Exemption(
        List<Glob> rules,
        List<Glob> namespaces,
        List<Glob> names,
        Labels labels,
        Set<Operation> operations,
        List<Glob> users,
        List<Glob> groups,
        Optional<Instant> until,
        String reason) {

    /** In force unless the policy says {@code builtInExemptions: false}. */
    public static final List<Exemption> BUILT_IN = List.of(
            forUser(
                    "system:serviceaccount:milvus-operator:milvus-operator",
                    "etcd.*",
                    Set.of(),
                    "the Milvus rules judge this etcd"),
            forUser("system:serviceaccount:velero:*", "*", Set.of(Operation.CREATE), "a Velero restore"));

    /** One that holds whatever the labels are. */
    public Exemption(
            List<Glob> rules,
            List<Glob> namespaces,
            List<Glob> names,
            Set<Operation> operations,
            List<Glob> users,
            List<Glob> groups,
            Optional<Instant> until,
            String reason) {
        this(rules, namespaces, names, Labels.ANY, operations, users, groups, until, reason);
    }

    /** The side is the old or the new object, and gives the labels. */
    boolean covers(String ruleId, Change change, Resource side, Instant now) {
        return until.map(now::isBefore).orElse(true)
                && labels.select(side)
                && (operations.isEmpty() || operations.contains(change.operation()))
                && matches(rules, List.of(ruleId))
                && matches(namespaces, List.of(change.object().namespace()))
                && matches(names, List.of(change.stableName()))
                && matches(
                        users,
                        change.user().name().isEmpty()
                                ? List.of()
                                : List.of(change.user().name()))
                && matches(groups, change.user().groups());
    }

    private static boolean matches(List<Glob> patterns, List<String> values) {
        return patterns.isEmpty()
                || patterns.stream().anyMatch(glob -> values.stream().anyMatch(glob::matches));
    }

    private static Exemption forUser(String user, String rules, Set<Operation> operations, String reason) {
        return new Exemption(
                List.of(new Glob(rules)),
                List.of(),
                List.of(),
                operations,
                List.of(new Glob(user)),
                List.of(),
                Optional.empty(),
                reason);
    }
}
