package dev.holdfast.audit;

import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

/** What only an audit finds. These are no rules of the webhook, so no policy changes them. */
public final class AuditRules {
    /** For {@code holdfast explain}. */
    public static final List<RuleInfo> ALL =
            List.of(LeftoverTokens.INFO, LeftoverOverrides.INFO, Volumes.INFO, Flux.QUEUED, Flux.FORCE, Flux.UNINSTALL);

    private AuditRules() {}

    static LocatedFinding found(RuleInfo rule, Level level, Finding finding) {
        Outcome outcome = rule.action() == Action.DENY ? Outcome.DENIED : Outcome.WARNED;
        return new LocatedFinding(
                new JudgedFinding(
                        rule.id(),
                        rule.action(),
                        outcome,
                        finding.completedBy(rule),
                        Optional.empty(),
                        Optional.empty()),
                Optional.empty(),
                level);
    }
}
