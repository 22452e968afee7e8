package dev.holdfast.check;

import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.sources.Clues;
import java.util.List;
import java.util.Set;

/** What an object among the files is to the rules. It follows from what the products declare. */
enum Relevance {
    /** No rule looks at its kind. */
    NONE,
    /**
     * Rules may ask about it or guard it, but most objects of its kind belong to other programs. Its faults are not
     * Holdfast's business, and it is reported only if a rule has something to say.
     */
    INCIDENTAL,
    /** Takes other objects with it when it is deleted. */
    CONTAINER,
    /** A database, an object that a webhook entry picks by its labels, or one that a team's own rule names. */
    PRINCIPAL;

    static Relevance of(Resource object, Engine engine, Clues clues) {
        List<GuardedKind> declarations = engine.declarationsOf(object.kind());
        if (clues.isGuarded(object) || declarations.stream().anyMatch(kind -> isPickedByLabels(object, kind))) {
            return PRINCIPAL;
        }
        if (declarations.stream().anyMatch(kind -> kind.role() == GuardedKind.Role.CONTAINER)) {
            return CONTAINER;
        }
        boolean isRead = engine.readOf(object.kind())
                .filter(read -> read.onlyName().isEmpty() || read.onlyName().equals(object.name()))
                .isPresent();
        return isRead || !declarations.isEmpty() ? INCIDENTAL : NONE;
    }

    /** Whether the webhook may be asked when the object is applied. */
    static boolean isSentOnWrite(Resource object, Engine engine) {
        return engine.declarationsOf(object.kind()).stream()
                .flatMap(kind -> kind.entries().stream())
                .anyMatch(entry -> selectsWrite(entry, object));
    }

    private static boolean isPickedByLabels(Resource object, GuardedKind kind) {
        return kind.entries().stream().anyMatch(entry -> !entry.labels().isEmpty() && selectsWrite(entry, object));
    }

    private static boolean selectsWrite(WebhookEntry entry, Resource object) {
        return entry.target() != WebhookEntry.Target.SCALE
                && !entry.operations().equals(Set.of(Operation.DELETE))
                && entry.labels().entrySet().stream()
                        .allMatch(label -> label.getValue().contains(object.label(label.getKey())));
    }
}
