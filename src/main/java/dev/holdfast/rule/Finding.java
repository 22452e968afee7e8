package dev.holdfast.rule;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * One thing that a rule found.
 *
 * @param summary what is wrong with the field, with the values involved; it follows "path: " in a message
 * @param consequence what would happen; empty for the rule's own reason
 * @param remedy what to do instead; empty for the rule's own remedy
 * @param subject what the finding is about: items by their keys, never by index, and their effective values. Two
 *     findings with one subject are the same fault to the ratchet, and have the same confirmation token.
 * @param supersededBy the id of the rule that this finding yields to; empty for none
 * @param ceiling the most that may become of it, whatever its rule's action
 * @param enforced whether it is about other objects, of which some are under {@code mode: enforce}
 */
public record Finding(
        FieldPath field,
        String summary,
        String consequence,
        String remedy,
        List<String> subject,
        String supersededBy,
        Action ceiling,
        boolean enforced) {
    /** For {@link #yieldsTo}: any refusal by another rule, be it for want of a token. */
    public static final String ANY_REFUSAL = "*";

    private static final int LONGEST_PART = 256;

    public static Finding at(Node field, String summary) {
        return new Finding(field.path(), summary, "", "", List.of(), "", Action.DENY, false);
    }

    /** Sets the subject. A {@link Node} counts by its value. Keep secrets out: a token is a short, unsalted hash. */
    public Finding about(Object... parts) {
        List<String> spelled = Arrays.stream(parts)
                .map(part -> part instanceof Node node ? node.canonical() : String.valueOf(part))
                .map(Finding::condensed)
                .toList();
        return new Finding(field, summary, consequence, remedy, spelled, supersededBy, ceiling, enforced);
    }

    public Finding summary(String text) {
        return new Finding(field, text, consequence, remedy, subject, supersededBy, ceiling, enforced);
    }

    public Finding consequence(String text) {
        return new Finding(field, summary, text, remedy, subject, supersededBy, ceiling, enforced);
    }

    public Finding remedy(String text) {
        return new Finding(field, summary, consequence, text, subject, supersededBy, ceiling, enforced);
    }

    /** The same in other words, but with the other's subject, and so its token. */
    public Finding withSubjectOf(Finding other) {
        return new Finding(field, summary, consequence, remedy, other.subject, supersededBy, ceiling, enforced);
    }

    /** Drops the finding from a verdict in which that rule denies the change. A policy may keep it from doing so. */
    public Finding yieldsTo(String ruleId) {
        return new Finding(field, summary, consequence, remedy, subject, ruleId, ceiling, enforced);
    }

    /** Lets this finding ask for a token, or warn, where its rule would do more. */
    public Finding atMost(Action action) {
        return new Finding(field, summary, consequence, remedy, subject, supersededBy, action, enforced);
    }

    /** If true, {@code mode: warn} for the object that is written does not waive this finding. */
    public Finding enforcedIf(boolean condition) {
        return new Finding(field, summary, consequence, remedy, subject, supersededBy, ceiling, condition);
    }

    /** With the rule's own reason and remedy, where it has none. */
    public Finding completedBy(RuleInfo rule) {
        return consequence(consequence.isEmpty() ? rule.reason() : consequence)
                .remedy(remedy.isEmpty() ? rule.remedy() : remedy);
    }

    /** A long part of a subject as its SHA-256, since many findings may hold one part and each would keep a copy. */
    private static String condensed(String part) {
        return part.length() <= LONGEST_PART
                ? part
                : HexFormat.of().formatHex(Sha256.newDigest().digest(part.getBytes(StandardCharsets.UTF_8)));
    }
}
