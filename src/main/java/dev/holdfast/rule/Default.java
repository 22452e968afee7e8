package dev.holdfast.rule;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.Node;
import java.util.Optional;

/**
 * A value that a rule wants in a field. The engine creates missing and null parents, and drops the default if a parent
 * is of another type.
 *
 * @param reason why, in a few words, for the warning; empty for the rule's own reason
 * @param restores whether the old object had this value, so that leaving it out would itself be a change
 * @param standIn what messages show instead of a value that may be secret
 */
public record Default(Node field, JsonNode value, String reason, boolean restores, Optional<String> standIn) {
    public static Default set(Node field, JsonNode value) {
        return new Default(field, value, "", false, Optional.empty());
    }

    public Default because(String text) {
        return new Default(field, value, text, restores, standIn);
    }

    /** Names the same field in the old object, which only the rule can find when list items have moved. */
    public Default formerly(Node oldField) {
        return new Default(field, value, reason, oldField.sameAs(new Node(value, field.path())), standIn);
    }

    /** Keeps a value that the policy gives out of the warning. */
    public Default concealed() {
        return concealed("the value in the policy");
    }

    /** Keeps the value out of the warning, which says instead where to find it. */
    public Default concealed(String whereabouts) {
        return new Default(field, value, reason, restores, Optional.of("<" + whereabouts + ">"));
    }
}
