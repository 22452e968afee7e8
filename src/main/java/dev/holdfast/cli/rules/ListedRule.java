package dev.holdfast.cli.rules;

import dev.holdfast.engine.Policy;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A rule under a policy. */
record ListedRule(Product product, RuleInfo info, Policy policy) {
    /** The built-in rules in their order, then the policy's own. */
    static List<ListedRule> all(List<Product> products, Policy policy) {
        Product custom =
                new Product("custom", "Custom rules", "", policy.customGuards(), List.of(), List.of(), List.of());
        return Stream.concat(products.stream(), Stream.of(custom))
                .flatMap(product -> product.rules().stream().map(info -> new ListedRule(product, info, policy)))
                .toList();
    }

    Action action() {
        return policy.actionOf(info);
    }

    boolean isOverridden() {
        return action() != info.action();
    }

    /** The value of each of its settings. */
    Map<String, String> settings() {
        Map<String, String> values = new LinkedHashMap<>();
        for (Setting setting : info.settings()) {
            values.put(setting.name(), policy.settings().valueOf(setting));
        }
        return values;
    }
}
