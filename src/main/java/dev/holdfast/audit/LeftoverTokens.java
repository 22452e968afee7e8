package dev.holdfast.audit;

import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Tokens;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds confirmation tokens that are still on an object, where each would let the same change through again. */
public final class LeftoverTokens {
    static final String ID = "audit.token-left-behind";

    /** For {@code holdfast explain}. It is no rule of the webhook, so no policy changes it. */
    public static final RuleInfo INFO = RuleInfo.of(ID, Action.WARN)
            .when("`holdfast audit` finds an object that still has a token in `" + Tokens.ANNOTATION + "`.")
            .notWhen("The token confirms a fault that the object still has, or the object is being deleted.")
            .reason("A token confirms the same change, or the deletion, whenever it comes again.")
            .remedy("Once the change is done, remove the token from the object and from its manifest.")
            .build();

    private static final Pattern TOKEN = Pattern.compile("[^@\\s]{1,100}@[0-9a-f]{8}");

    private LeftoverTokens() {}

    /** A token that confirms a fault which the object still has is in use, and the verdict reports it as such. */
    static Optional<JudgedFinding> on(Resource object, Verdict verdict) {
        Set<String> left = new LinkedHashSet<>(Tokens.carriedBy(object));
        verdict.findings().forEach(judged -> judged.token().ifPresent(left::remove));
        if (left.isEmpty() || object.isTerminating()) {
            return Optional.empty();
        }
        // Anything else in the annotation may have been pasted there by mistake, and is not repeated.
        List<String> shown = left.stream()
                .map(token -> TOKEN.matcher(token).matches() ? token : "text that is no token")
                .toList();
        Finding finding = Finding.at(
                        object.metadata().get("annotations", Tokens.ANNOTATION), "still holds " + Text.list(shown))
                .consequence(INFO.reason())
                .remedy(INFO.remedy());
        return Optional.of(
                new JudgedFinding(ID, Action.WARN, Outcome.WARNED, finding, Optional.empty(), Optional.empty()));
    }
}
