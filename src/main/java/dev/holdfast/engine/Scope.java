package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Settings;
import java.util.List;
import java.util.Map;

/**
 * The mode, actions and settings for some objects, with the policy's own already laid beneath them.
 *
 * @param namespaces none for all. A Namespace counts as being in itself.
 */
public record Scope(
        List<Glob> namespaces, Labels labels, Policy.Mode mode, Map<String, Action> actions, Settings settings) {
    Action actionOf(RuleInfo rule) {
        return actions.getOrDefault(rule.id(), rule.action());
    }

    boolean holds(Resource object) {
        String namespace = Confirmations.namespaceOf(object);
        return labels.select(object)
                && (namespaces.isEmpty()
                        || (!namespace.isEmpty() && namespaces.stream().anyMatch(glob -> glob.matches(namespace))));
    }
}
