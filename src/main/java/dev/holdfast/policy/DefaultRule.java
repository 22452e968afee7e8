package dev.holdfast.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Secrets;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

/**
 * A custom {@code default} rule: sets the field where it is missing or null.
 *
 * @param newOnly whether an object or list item that is stored without the field stays so
 */
record DefaultRule(RuleInfo info, CustomField field, JsonNode value, boolean newOnly)
        implements CustomRule.OnField, Rule.Defaults<Resource> {
    static DefaultRule of(String id, CustomField field, JsonNode value, boolean newOnly, Optional<String> message) {
        RuleInfo info = RuleInfo.of(id, Action.DEFAULT)
                .when(field.describe() + " is missing or null. It is set to the `value` that the policy gives.")
                .notWhen(newOnly ? "The object or list item is already stored without the field." : "")
                .reason(message.orElse("It is a default of this cluster's Holdfast policy."))
                .build();
        return new DefaultRule(info, field, value, newOnly);
    }

    @Override
    public List<Default> defaults(Edit<Resource> edit) {
        return field
                .path()
                .matches(edit.before().map(Resource::root), edit.after().root())
                .stream()
                .filter(match -> match.after().isAbsent())
                .filter(match ->
                        !(newOnly && match.before().filter(Node::isAbsent).isPresent()))
                .map(this::defaultFor)
                .toList();
    }

    private Default defaultFor(Match match) {
        Default plain = Default.set(match.after(), value);
        Default wanted = match.before().map(plain::formerly).orElse(plain);
        boolean secret = field.sensitive()
                || Secrets.mayHold(new Node(value, match.after().path()));
        return secret ? wanted.concealed() : wanted;
    }
}
