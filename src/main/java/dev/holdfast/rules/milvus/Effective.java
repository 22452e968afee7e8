package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * The value that counts for a field. A message says when it was assumed, as the reader will not find it in the manifest.
 */
record Effective(Node field, String value, boolean assumed) {
    /** The value of the field, or the default if the field is missing, null or empty. */
    static Effective of(Node field, String fallback) {
        return field.isSet() ? new Effective(field, field.asText(), false) : new Effective(field, fallback, true);
    }

    /** A finding at the new field, about both values. */
    static Finding change(Effective from, Effective to) {
        return Finding.at(to.field, "changes " + fromTo(from, to)).about(to.field.path(), from.value, to.value);
    }

    static String fromTo(Effective from, Effective to) {
        return "from " + from.show() + " to " + to.show();
    }

    Optional<BigDecimal> quantity() {
        return new Node(TextNode.valueOf(value), field.path()).quantity();
    }

    String show() {
        if (!assumed) {
            return Text.quote(value);
        }
        return value.isEmpty() ? "unset" : Text.quote(value) + " (the default)";
    }
}
