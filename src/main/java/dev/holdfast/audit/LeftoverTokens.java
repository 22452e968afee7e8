package dev.holdfast.audit;

import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Tokens;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds confirmation tokens that are still on an object, where each would let the same change through again. */
final class LeftoverTokens {
    static final String ID = "audit.token-left-behind";

    static final RuleInfo INFO = RuleInfo.of(ID, Action.WARN)
            .when("`holdfast audit` finds an object that still has a token in `" + Tokens.ANNOTATION
                    + "`, or a database or its namespace whose delete is confirmed, there or in the ConfigMap.")
            .notWhen("The token confirms a fault that the object still has, or the object is being deleted.")
            .reason("A token confirms the same change, or the deletion, whenever it comes again.")
            .remedy("Once the change is done, remove the token from the object and from its manifest.")
            .build();

    private static final Pattern TOKEN = Pattern.compile("[^@\\s]{1,100}@[0-9a-f]{8}");

    private LeftoverTokens() {}

    /**
     * A token that confirms a fault which the object still has is in use, and the audit's verdict reports it as such.
     *
     * @param delete the verdict on a delete of the object
     */
    static List<LocatedFinding> on(Resource object, Verdict audit, Verdict delete) {
        if (object.isTerminating()) {
            return List.of();
        }
        List<LocatedFinding> findings = new ArrayList<>();
        Node annotation = object.metadata().get("annotations", Tokens.ANNOTATION);
        Set<String> left = new LinkedHashSet<>(Tokens.carriedBy(object));
        audit.findings().forEach(judged -> judged.token().ifPresent(left::remove));
        List<String> live = delete.findings().stream()
                .filter(judged -> judged.outcome() == Outcome.CONFIRMED && !delete.isRefused())
                .flatMap(judged -> judged.token().stream())
                .distinct()
                .toList();
        if (!live.isEmpty()) {
            boolean onObject = left.containsAll(live);
            String where = onObject ? "the object" : "the ConfigMap " + Read.CONFIRMATIONS.onlyName();
            findings.add(AuditRules.found(
                    INFO,
                    Level.WARNING,
                    Finding.at(
                                    onObject ? annotation : object.metadata().get("name"),
                                    "its delete is confirmed by %s in %s".formatted(Text.list(live), where))
                            .consequence("A delete would go through now, whoever sent it.")
                            .remedy("Unless it is about to be deleted, remove the token from %s and from its manifest."
                                    .formatted(where))));
            live.forEach(left::remove);
        }
        if (!left.isEmpty()) {
            // Anything else in the annotation may have been pasted there by mistake, and is not repeated.
            List<String> shown = left.stream()
                    .map(token -> TOKEN.matcher(token).matches() ? token : "text that is no token")
                    .toList();
            findings.add(
                    AuditRules.found(INFO, Level.WARNING, Finding.at(annotation, "still holds " + Text.list(shown))));
        }
        return findings;
    }
}
