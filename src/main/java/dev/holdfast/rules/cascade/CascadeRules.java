package dev.holdfast.rules.cascade;

import static dev.holdfast.rule.GuardedKind.Role.CONTAINER;
import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.NamespaceLoss;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.UncheckedDelete;
import dev.holdfast.rule.WebhookEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The rules for CRDs and namespaces. */
public final class CascadeRules {
    private static final String INTRODUCTION = """
            Deleting a CustomResourceDefinition or a namespace deletes the objects in it, and their own delete rules
            cannot stop that. These rules ask for the confirmation beforehand. While Holdfast is down, these deletes wait.
            """;

    private CascadeRules() {}

    /** Guards the CRDs and namespaces that hold the products' databases, as far as those have delete rules. */
    public static Product protecting(List<Product> products) {
        List<ResourceType> types = products.stream()
                .flatMap(product -> product.guards().stream())
                .filter(guard -> guard.kind().role() == GuardedKind.Role.DATABASE)
                .filter(guard -> guard.rules().stream().anyMatch(Rule.OnDelete.class::isInstance))
                .map(guard -> guard.kind().type())
                .distinct()
                .toList();
        List<NamespaceLoss> losses = new ArrayList<>(
                products.stream().flatMap(product -> product.losses().stream()).toList());
        for (ResourceType type : types) {
            if (losses.stream().noneMatch(loss -> loss.type().equals(type))) {
                losses.add(NamespaceLoss.whereDeleteIsRefused(type));
            }
        }
        List<ResourceType> defined =
                types.stream().filter(ResourceType::isCustom).toList();
        String names =
                defined.stream().map(type -> "'" + type.qualifiedPlural() + "'").collect(Collectors.joining(", "));
        WebhookEntry crds = WebhookEntry.of("crds", VALIDATE, DELETE)
                .failingClosed()
                .within(10)
                .when(
                        "defines-a-guarded-kind",
                        "oldObject != null && oldObject.?metadata.?name.orValue('') in [" + names + "]");
        WebhookEntry namespaces =
                WebhookEntry.of("namespaces", VALIDATE, DELETE).failingClosed().within(10);
        Product cascade = Product.of("cascade", "CRDs and namespaces", INTRODUCTION)
                .<Resource>guards(
                        GuardedKind.of(ResourceType.CRD, CONTAINER, crds),
                        Function.identity(),
                        List.of(new CrdDeleteWithObjects(defined)))
                .<Resource>guards(
                        GuardedKind.of(ResourceType.NAMESPACE, CONTAINER, namespaces),
                        Function.identity(),
                        List.of(new NamespaceDeleteWithObjects(losses), new UncheckedDelete()));
        for (NamespaceLoss loss : losses) {
            cascade = cascade.reads(Read.of(loss.type(), Read.Scope.NAMESPACE));
        }
        return cascade;
    }
}
