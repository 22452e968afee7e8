package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

final class RemovalIgnored implements Rule.OnUpdate<Milvus> {
    // Leaves room in a warning for the advice.
    private static final int LONGEST_NAMES = 60;

    private static final List<Merged> MERGED = List.of(
            new Merged("podLabels", ""),
            new Merged("podAnnotations", ""),
            new Merged("serviceLabels", ""),
            new Merged("serviceAnnotations", ""),
            new Merged("env", "name"),
            new Merged("volumes", "name"),
            new Merged("sidecars", "name"),
            new Merged("initContainers", "name"),
            new Merged("volumeMounts", "mountPath"));

    private static final RuleInfo INFO = RuleInfo.of("milvus.removal-ignored", Action.WARN)
            .when("""
                    The old object is deployed, the mode stays, and the UPDATE removes an item from `spec.components`,
                    or from a component block that it keeps. Items are the keys of `podLabels`, `podAnnotations`,
                    `serviceLabels` and `serviceAnnotations`; `env`, `volumes`, `sidecars` and `initContainers` by
                    `name`; and `volumeMounts` by `mountPath`.
                    """)
            .notWhen("""
                    The item moves between `spec.components` and a block, only its value changes, or the block has
                    `groups`. Selectors, tolerations and resources are removed properly.
                    """)
            .reason("The operator only adds these.")
            .remedy("Remove it from the Deployments <name>-milvus-*, or the Service, as well.")
            .background("""
                    The operator merges these into the live Deployment or Service, and never takes one out. A volume
                    that stays, and whose Secret is deleted next, stops every new pod.
                    """)
            .shown("On the running operator: each kind of item, and the remedy.")
            .evidence("zilliztech/milvus-operator#232")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        if (!before.status().isDeployed() || before.isCluster() != after.isCluster()) {
            return;
        }
        Components old = before.components();
        Map<String, Node> blocks = after.components().blocks();
        String name = after.resource().name();
        for (Merged merged : MERGED) {
            Set<String> shared = merged.itemsOf(after.components().shared());
            Set<String> anywhere = new HashSet<>(shared);
            blocks.values().forEach(block -> anywhere.addAll(merged.itemsOf(block)));
            merged.removedFrom(old.shared(), anywhere::contains, name).ifPresent(findings::add);
            blocks.forEach((key, block) -> {
                if (!block.get("groups").isSet() && !old.get(key).get("groups").isSet()) {
                    Set<String> own = merged.itemsOf(block);
                    merged.removedFrom(old.get(key), item -> own.contains(item) || shared.contains(item), name)
                            .ifPresent(findings::add);
                }
            });
        }
    }

    /**
     * A field that the operator merges into what is live.
     *
     * @param itemKey what identifies an item of a list; empty for a map
     */
    private record Merged(String key, String itemKey) {
        Set<String> itemsOf(Node block) {
            Node field = block.get(key);
            return itemKey.isEmpty()
                    ? field.fields().keySet()
                    : field.items().stream()
                            .map(item -> item.get(itemKey).text())
                            .collect(Collectors.toCollection(LinkedHashSet::new));
        }

        Optional<Finding> removedFrom(Node oldBlock, Predicate<String> isKept, String milvus) {
            List<String> removed =
                    itemsOf(oldBlock).stream().filter(isKept.negate()).toList();
            if (removed.isEmpty()) {
                return Optional.empty();
            }
            Node field = oldBlock.get(key);
            String live = key.startsWith("service") ? "the Service %s-milvus" : "the Deployments %s-milvus-*";
            return Optional.of(Finding.at(field, Text.quoteWithin(removed, LONGEST_NAMES) + " will stay")
                    .remedy("Remove it from %s as well.".formatted(live.formatted(milvus)))
                    .about(field.path(), removed));
        }
    }
}
