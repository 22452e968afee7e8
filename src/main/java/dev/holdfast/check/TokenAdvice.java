package dev.holdfast.check;

import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Tokens;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Step;
import dev.holdfast.rule.Read;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tells where in the repository the tokens go. The webhook's own advice is for someone at kubectl. */
record TokenAdvice(Proposal proposal, List<JudgedFinding> findings, Surroundings surroundings) {
    private static final Duration TIME_TO_MERGE = Duration.ofDays(14);

    /** Empty unless a token is wanted. */
    Optional<String> instead(Verdict verdict) {
        List<String> wanted = tokens(outcome -> outcome == Outcome.UNCONFIRMED);
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        String tokens =
                String.join(",", tokens(outcome -> outcome == Outcome.UNCONFIRMED || outcome == Outcome.CONFIRMED));
        String lead =
                findings.get(0).outcome() == Outcome.DENIED ? "To go ahead once the rest is fixed, " : "To go ahead, ";
        String annotation = Tokens.ANNOTATION + ": " + tokens;
        List<String> lines = new ArrayList<>(verdict.wayAhead().stream()
                .filter(line -> line.startsWith("The token in"))
                .toList());
        if (proposal.step() == Step.DELETE) {
            lines = new ArrayList<>(verdict.wayAhead());
            if (!namespace().isEmpty()) {
                lines.add("Or commit this ConfigMap, outside any Helm release:  " + configMap(tokens));
            }
        } else if (proposal.isOfRelease() && !namespace().isEmpty()) {
            lines.add(lead + "commit this ConfigMap outside the release:  " + configMap(tokens));
            lines.add("If the chart can annotate the object,  " + annotation + "  does the same.");
        } else {
            if (lines.isEmpty() && wanted.stream().anyMatch(surroundings::offer)) {
                lines.add(
                        "The ConfigMap %s counts for this object only once it is applied, in the same cluster: merge it first."
                                .formatted(Read.CONFIRMATIONS.onlyName()));
            }
            if (findings.containsAll(verdict.findings())) {
                verdict.wayAhead().stream()
                        .filter(line -> !line.startsWith("The token in"))
                        .forEach(lines::add);
            } else {
                lines.add(lead + "add  " + annotation + "  to the annotations.");
            }
            if (proposal.manifest().found().written().isEmpty()) {
                lines.add("A patch in %s can add the annotation."
                        .formatted(proposal.manifest().origin().place()));
            }
        }
        wanted.stream()
                .flatMap(token -> surroundings.unlistedOffer(token).stream())
                .limit(1)
                .map(place ->
                        "Nothing would apply the ConfigMap at " + place + ": add it to its kustomization's resources.")
                .forEach(lines::add);
        return Optional.of(String.join("\n", lines));
    }

    private List<String> tokens(Predicate<Outcome> wanted) {
        return findings.stream()
                .filter(judged -> wanted.test(judged.outcome()))
                .flatMap(judged -> judged.token().stream())
                .distinct()
                .toList();
    }

    private String namespace() {
        Resource object = proposal.manifest().object();
        return object.kind().equals(ResourceType.NAMESPACE.kind()) ? object.name() : object.namespace();
    }

    private String configMap(String tokens) {
        return ("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: %s, annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}},"
                        + " data: {tokens: \"%s\", until: \"%s\"}}")
                .formatted(
                        Read.CONFIRMATIONS.onlyName(),
                        Text.quote(namespace()),
                        tokens,
                        Instant.now().truncatedTo(ChronoUnit.DAYS).plus(TIME_TO_MERGE));
    }
}
