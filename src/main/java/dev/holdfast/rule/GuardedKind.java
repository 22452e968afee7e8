package dev.holdfast.rule;

import static dev.holdfast.rule.Operation.CREATE;
import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.Operation.UPDATE;

import dev.holdfast.manifest.DefaultTable;
import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a product declares about a kind that it guards. The webhook entries, what {@code audit} lists, what
 * {@code check} picks up and the rules for namespaces and CRDs all follow from it.
 *
 * @param spec the top-level fields whose change makes an update worth judging; none for all but metadata and status
 * @param defaults those of its CRD that rules read, for {@code check}, which has no API server to fill them in
 * @param integers the numbers that rules read. In quotes, as templates often leave them, they would count as unset.
 * @param failsOpenFor whose deletes are admitted when they cannot be checked
 */
public record GuardedKind(
        ResourceType type,
        Role role,
        List<WebhookEntry> entries,
        List<String> spec,
        DefaultTable defaults,
        Optional<Fields> integers,
        Predicate<User> failsOpenFor,
        Predicate<Resource> annotatingRestartsPods,
        Signs signs) {

    /** What its objects are to the product. */
    public enum Role {
        /** Describes a database. An audit lists these, and they are what a namespace's or a CRD's delete would take. */
        DATABASE,
        /** A part of a database, such as a claim or a Secret. */
        CHILD,
        /** Runs the operator. */
        OPERATOR,
        /** Is in no namespace, and takes other objects with it when it goes. */
        CONTAINER,
        /** Named by a team's own rule. */
        CUSTOM
    }

    public static GuardedKind of(ResourceType type, Role role, WebhookEntry... entries) {
        return new GuardedKind(
                type,
                role,
                List.of(entries),
                List.of("spec"),
                new DefaultTable(),
                Optional.empty(),
                user -> false,
                object -> false,
                Signs.NONE);
    }

    /** An operator's own kind: every write is sent, and validation fails closed. */
    public static GuardedKind customResource(ResourceType type) {
        return of(
                type,
                Role.DATABASE,
                WebhookEntry.of("", WebhookEntry.Target.MUTATE, CREATE, UPDATE),
                WebhookEntry.of("", WebhookEntry.Target.VALIDATE, CREATE, UPDATE, DELETE)
                        .failingClosed()
                        .within(10));
    }

    public GuardedKind withSpec(String... fields) {
        return new GuardedKind(
                type, role, entries, List.of(fields), defaults, integers, failsOpenFor, annotatingRestartsPods, signs);
    }

    public GuardedKind withDefaults(DefaultTable table) {
        return new GuardedKind(type, role, entries, spec, table, integers, failsOpenFor, annotatingRestartsPods, signs);
    }

    public GuardedKind withIntegers(Fields fields) {
        return new GuardedKind(
                type, role, entries, spec, defaults, Optional.of(fields), failsOpenFor, annotatingRestartsPods, signs);
    }

    /** For an operator that never repeats a refused delete, or an entry that is sent other programs' objects too. */
    public GuardedKind failingOpenFor(Predicate<User> users) {
        return new GuardedKind(type, role, entries, spec, defaults, integers, users, annotatingRestartsPods, signs);
    }

    /** For stored objects whose operator copies their annotations to its pods. Refusals then name the ConfigMap first. */
    public GuardedKind restartedByAnnotations(Predicate<Resource> objects) {
        return new GuardedKind(type, role, entries, spec, defaults, integers, failsOpenFor, objects, signs);
    }

    public GuardedKind knownBy(Signs others) {
        return new GuardedKind(
                type, role, entries, spec, defaults, integers, failsOpenFor, annotatingRestartsPods, others);
    }

    /** Whether the API server sends every write of the kind, as for a {@link #customResource}. */
    public boolean isAlwaysSent() {
        return entries.containsAll(customResource(type).entries());
    }

    public boolean hasSameSpec(Resource old, Resource object) {
        if (spec.isEmpty()) {
            return object.hasSameSpec(old);
        }
        for (String key : spec) {
            if (!object.root().get(key).sameAs(old.root().get(key))) {
                return false;
            }
        }
        return true;
    }
}
