package dev.holdfast.rules.cascade;

import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.rule.NamespaceLoss;
import dev.holdfast.rule.PolicyView;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

final class NamespaceDeleteWithObjects implements Rule.OnDelete<Resource> {
    private static final RuleInfo INFO = RuleInfo.of("namespace.delete-with-objects", Action.CONFIRM)
            .when("""
                    A namespace is deleted while it holds data. That is a database whose own delete would be refused, or
                    would keep claims that the namespace takes all the same, and the `Bound` claims that a Tenant or a
                    CassandraDatacenter has left behind. Each database counts once, by its topmost object there, and the
                    token covers exactly those that the message counts. An object that a `neverDeleted` rule keeps counts too.
                    """)
            .notWhen("""
                    Each such database is exempted or never started, is being deleted with its claims, or carries the token
                    for a delete that takes its data too. A Tenant's token does not count, since its claims would stay.
                    `kube-system` and Holdfast's own namespace are never sent to the webhook.
                    """)
            .reason("""
                    Kubernetes would delete them together with every volume claim in the namespace, and their own
                    delete rules could not stop it.
                    """)
            .remedy("Back up or move the data first. Deleting an object by itself shows what would be lost with it.")
            .background("""
                    The namespace controller's deletes are always admitted: refusing them would leave the namespace
                    terminating for ever, and presumably save no claim (unconfirmed).
                    """)
            .shown("On the server: kube-apiserver and kube-controller-manager 1.34.")
            .evidence("Reproduced on kube-apiserver 1.34: the namespace controller deletes each object as itself.")
            .build();

    private final List<NamespaceLoss> losses;

    NamespaceDeleteWithObjects(List<NamespaceLoss> losses) {
        this.losses = losses;
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource namespace = deletion.stored();
        Inventory inventory = deletion.inventory();
        Set<Identity> seen = new HashSet<>();
        Set<Identity> guarded = new HashSet<>();
        Set<Identity> enforced = new HashSet<>();
        PolicyView policy = inventory.policy();
        Consumer<Resource> guard = object -> {
            guarded.add(Identity.of(object));
            if (policy.enforces().test(object)) {
                enforced.add(Identity.of(object));
            }
        };
        List<InventoryException> unanswered = new ArrayList<>();
        BiConsumer<ResourceType, Consumer<Resource>> forEach = (type, count) -> attempt(
                unanswered,
                () -> inventory
                        .inNamespace(type, namespace.name())
                        .forEach(object -> attempt(unanswered, () -> count.accept(object))));
        // What cannot be read of one type, or for one object, must not hide a loss that is known.
        for (NamespaceLoss loss : losses) {
            forEach.accept(
                    loss.type(),
                    object -> loss.database()
                            .apply(object, inventory)
                            .filter(database -> seen.add(Identity.of(database))
                                    && !inventory.previewDelete(database).exempt())
                            .ifPresent(guard));
        }
        for (ResourceType type : policy.keptTypes()) {
            forEach.accept(
                    type, object -> Optional.of(object).filter(policy.keeps()).ifPresent(guard));
        }
        if (!guarded.isEmpty()) {
            List<String> shown = guarded.stream()
                    .map(object -> object.kind().name() + " " + Text.quote(object.name()))
                    .sorted()
                    .toList();
            List<String> identities = guarded.stream()
                    .map(object -> object.kind().name() + "/" + object.name())
                    .sorted()
                    .toList();
            findings.add(Finding.at(namespace.metadata().get("name"), "still holds " + Text.list(shown))
                    .about(identities)
                    .enforcedIf(!enforced.isEmpty()));
        }
        if (!unanswered.isEmpty()) {
            throw unanswered.get(0);
        }
    }

    private static void attempt(List<InventoryException> unanswered, Runnable work) {
        try {
            work.run();
        } catch (InventoryException failure) {
            unanswered.add(failure);
        }
    }
}
