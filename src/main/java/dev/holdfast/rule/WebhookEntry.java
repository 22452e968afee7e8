package dev.holdfast.rule;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The writes that the API server sends to Holdfast. Kinds that name the same entry share it. No entry is sent an update
 * that leaves the spec alone, a write to a terminating object, or a delete by Kubernetes' own clean-up.
 *
 * <p>An entry's DELETE is registered apart, in {@code holdfast-deletes}. It should fail closed: a GitOps controller
 * repeats a refused delete until an outage lets it through.
 *
 * @param prefix what comes before {@code validate.holdfast.dev} or {@code mutate.holdfast.dev} in its name
 * @param labels the values that each label must be among; none for any. Prefer them to conditions, for which the API
 *     server converts every object of the kind, once for each entry
 * @param conditions CEL expressions by name, all of which must hold
 */
public record WebhookEntry(
        String prefix,
        Target target,
        Set<Operation> operations,
        boolean failsClosed,
        int timeoutSeconds,
        Map<String, List<String>> labels,
        Map<String, String> conditions) {

    /** What is sent, and to which route. */
    public enum Target {
        MUTATE,
        VALIDATE,
        /** Writes to the {@code scale} subresource, which have no labels. Rules see them as updates of the object. */
        SCALE
    }

    /** An entry that fails open, with five seconds. */
    public static WebhookEntry of(String prefix, Target target, Operation first, Operation... rest) {
        return new WebhookEntry(prefix, target, EnumSet.of(first, rest), false, 5, Map.of(), Map.of());
    }

    /** For a database's kind that has no defaults: the writes on which a delete token may have to be noted as spent. */
    public static WebhookEntry forSpentTokens(String prefix) {
        return of(prefix, Target.MUTATE, Operation.CREATE, Operation.UPDATE).when("has-a-token", """
                        object != null && object.?metadata.?annotations[?'holdfast.dev/confirm'].hasValue() &&
                        (oldObject == null || oldObject.?metadata.?annotations[?'holdfast.dev/spent'].hasValue())
                        """);
    }

    public WebhookEntry failingClosed() {
        return new WebhookEntry(prefix, target, operations, true, timeoutSeconds, labels, conditions);
    }

    public WebhookEntry within(int seconds) {
        return new WebhookEntry(prefix, target, operations, failsClosed, seconds, labels, conditions);
    }

    public WebhookEntry labelled(String key, String... values) {
        return new WebhookEntry(
                prefix,
                target,
                operations,
                failsClosed,
                timeoutSeconds,
                with(labels, key, List.of(values)),
                conditions);
    }

    /** Takes a text block, whose line breaks become spaces. */
    public WebhookEntry when(String name, String expression) {
        String line = expression.strip().replace('\n', ' ');
        return new WebhookEntry(
                prefix, target, operations, failsClosed, timeoutSeconds, labels, with(conditions, name, line));
    }

    /** For a delete: leaves the objects with this label to the entry that selects by it, so that none is sent twice. */
    public WebhookEntry unlessLabelled(String name, String key, String value) {
        return when(
                name,
                "oldObject != null && oldObject.?metadata.?labels[?'" + key + "'].orValue('') != '" + value + "'");
    }

    private static <T> Map<String, T> with(Map<String, T> map, String key, T value) {
        Map<String, T> longer = new LinkedHashMap<>(map);
        longer.put(key, value);
        return longer;
    }
}
