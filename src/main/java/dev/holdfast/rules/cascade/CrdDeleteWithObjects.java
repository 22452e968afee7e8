package dev.holdfast.rules.cascade;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.PolicyView;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

final class CrdDeleteWithObjects implements Rule.OnDelete<Resource> {
    private static final RuleInfo INFO = RuleInfo.of("crd.delete-with-objects", Action.CONFIRM)
            .when("""
                    The CRD of a guarded database is deleted while objects of that kind
                    exist in any namespace, or another CRD while a `neverDeleted` rule keeps some of its objects.
                    The token covers exactly the objects that the message counts.
                    """)
            .notWhen("The kind has no objects left.")
            .reason("""
                    Kubernetes would delete every one of them without asking their own delete rules, and their
                    databases would go with them.
                    """)
            .remedy("Keep the CRD when you uninstall the operator, or delete these objects one by one first.")
            .background("`helm uninstall` deletes the CRDs of a chart that keeps them among its templates.")
            .shown("On the server: kube-apiserver 1.34.")
            .evidence("Reproduced on kube-apiserver 1.34: the objects are removed without a call to their webhooks.")
            .build();

    private final List<ResourceType> types;

    CrdDeleteWithObjects(List<ResourceType> types) {
        this.types = types;
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource crd = deletion.stored();
        Inventory inventory = deletion.inventory();
        Stream.concat(types.stream(), inventory.policy().keptTypes().stream())
                .filter(type -> type.qualifiedPlural().equals(crd.name()))
                .findFirst()
                .ifPresent(type -> check(crd, type, inventory, findings));
    }

    private void check(Resource crd, ResourceType type, Inventory inventory, Findings findings) {
        PolicyView policy = inventory.policy();
        List<String> names = inventory.names(type).stream()
                .filter(name -> types.contains(type)
                        || get(inventory, type, name).filter(policy.keeps()).isPresent())
                .toList();
        if (!names.isEmpty()) {
            String summary = "still has %s: %s"
                    .formatted(Text.count(names.size(), type.kind().name() + " object"), Text.quoteAll(names));
            boolean enforced = names.stream()
                    .anyMatch(name ->
                            get(inventory, type, name).filter(policy.enforces()).isPresent());
            findings.add(
                    Finding.at(crd.metadata().get("name"), summary).about(names).enforcedIf(enforced));
        }
    }

    private static Optional<Resource> get(Inventory inventory, ResourceType type, String qualifiedName) {
        int slash = qualifiedName.indexOf('/');
        return inventory.get(type, qualifiedName.substring(0, Math.max(0, slash)), qualifiedName.substring(slash + 1));
    }
}
