package dev.holdfast.rules.cascade;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class CrdDeleteWithObjects implements Rule.OnDelete<Resource> {
    private static final RuleInfo INFO = RuleInfo.of("crd.delete-with-objects", Action.CONFIRM)
            .when("""
                    The CRD of a guarded database is deleted while objects of that kind
                    exist in any namespace. The token covers exactly the objects that the message counts.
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
        for (ResourceType type : types) {
            if (!type.qualifiedPlural().equals(crd.name())) {
                continue;
            }
            List<String> names = deletion.inventory().names(type);
            if (!names.isEmpty()) {
                String summary = "still has %s: %s"
                        .formatted(Text.count(names.size(), type.kind().name() + " object"), Text.quoteAll(names));
                findings.add(Finding.at(crd.metadata().get("name"), summary).about(names));
            }
        }
    }
}
