package dev.holdfast.policy;

import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Reads policies against a small product, so that these tests do not change with the real rules. */
final class Policies {
    static final Setting QUOTING = new Setting("quoting", List.of("scheme", "literal"), "How to quote.");
    static final RuleInfo SHRINK =
            RuleInfo.of("store.volume-shrink", Action.DENY).build();
    static final RuleInfo QUOTED =
            RuleInfo.of("store.quoted", Action.DEFAULT).settings(QUOTING).build();
    static final List<Product> PRODUCTS = List.of(Product.of("store", "Store", "")
            .<Resource>guards(
                    GuardedKind.customResource(new ResourceType("store.example", "v1", "Store", "stores")),
                    Function.identity(),
                    List.<Rule<Resource>>of(() -> SHRINK, () -> QUOTED)));

    private Policies() {}

    static Policy parse(String yaml) {
        return PolicyFile.parse("policy.yaml", yaml.getBytes(StandardCharsets.UTF_8), PRODUCTS);
    }
}
