package dev.holdfast.policy;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Secrets;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.RulePath.ItemKey;
import dev.holdfast.policy.RulePath.Match;
import dev.holdfast.rule.Finding;
import java.util.ArrayList;
import java.util.List;

/**
 * The field that a custom rule guards, and the wording that all such rules share.
 *
 * @param sensitive whether the policy marks every value of the field as secret
 */
record CustomField(Target target, RulePath path, boolean sensitive) {
    /** For a rule's page: {@code `spec.x` of a Tenant (minio.min.io)}. */
    String describe() {
        return "`" + Text.escape(path.text()) + "` of " + target.describe();
    }

    /** The look-alike that a path through a list adds, as a sentence that follows another. */
    String aboutItems() {
        return path.steps().stream().anyMatch(RulePath.Items.class::isInstance)
                ? " A list item on the way is added, removed or moved."
                : "";
    }

    /** Whether a message may show the value. A map or a list may hold anything, so none is shown. */
    boolean shows(Node value) {
        return !value.isSet() || (entersToken(value) && !Secrets.mayHold(value));
    }

    /** A token is a short, unsalted hash, from which a weak password could be guessed. */
    boolean entersToken(Node value) {
        return !value.isSet() || (!value.isMap() && !value.isList() && !sensitive && !Secrets.staysOutOfToken(value));
    }

    /** A finding that names the list items on the way, and is about them and the given values. */
    Finding finding(Match match, String summary, List<String> values) {
        List<String> names = new ArrayList<>();
        List<String> subject = new ArrayList<>();
        for (ItemKey item : match.items()) {
            Node key = item.value();
            subject.add((Secrets.staysOutOfToken(key) ? "" : key.asText()) + "#" + item.occurrence());
            if (!Secrets.mayHold(key) && key.isSet() && !key.isMap() && !key.isList()) {
                names.add(key.show());
            }
        }
        subject.addAll(values);
        String where = names.isEmpty() ? "" : " (in " + String.join(", ", names) + ")";
        return Finding.at(match.after(), summary + where).about(subject.toArray());
    }
}
