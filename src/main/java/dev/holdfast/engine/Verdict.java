package dev.holdfast.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * What the engine says of a change.
 *
 * @param findings in a stable order, refusals first
 * @param skipped the ids of the rules that wanted other objects when there was no cluster
 * @param questions what must be fetched before there is a verdict; while there are any, the rest is empty
 * @param wayAhead how to confirm the change, if it needs a token
 * @param contact the team's own line for a refusal; may be empty
 */
public record Verdict(
        List<JudgedFinding> findings,
        List<Failure> failures,
        List<String> skipped,
        List<Question> questions,
        List<String> wayAhead,
        String contact) {
    public static final Verdict CLEAN = asking(List.of());

    static Verdict asking(List<Question> questions) {
        return new Verdict(List.of(), List.of(), List.of(), questions, List.of(), "");
    }

    public List<JudgedFinding> refusals() {
        return findings.stream().filter(finding -> finding.outcome().refuses()).toList();
    }

    /** The failures that cost more than a warning. */
    public List<Failure> errors() {
        List<Failure> errors = new ArrayList<>(failures);
        errors.removeIf(failure -> failure.effect() == Failure.Effect.SKIPPED);
        return errors;
    }

    public boolean isRefused() {
        return !findings.isEmpty() && findings.get(0).outcome().refuses();
    }

    /** Whether nothing refuses, but a rule that might have done so failed. */
    public boolean isUndecided() {
        return !isRefused() && !failures.isEmpty() && failures.stream().anyMatch(Failure::leavesUndecided);
    }
}
