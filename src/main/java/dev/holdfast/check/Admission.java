package dev.holdfast.check;

import dev.holdfast.check.apply.ServerDefaults;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.report.ObjectReport;
import dev.holdfast.report.Report;
import dev.holdfast.rule.Operation;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes changes through the engine as the API server would: mutation, then validation. */
record Admission(Engine engine, Report report) {
    /** The API server fills in its own defaults again after a patch, which may have made their parents. */
    static Resource resultOf(Mutation mutation) {
        return mutation.patch().isEmpty() ? mutation.result() : ServerDefaults.appliedTo(mutation.result());
    }

    /** Rules see what the proposals leave behind, and the bystanders. */
    void judge(List<Proposal> proposals, List<Resource> bystanders, Function<List<Resource>, Fetcher> fetcherOf) {
        Fetcher fetcher = fetcherOf.apply(
                Stream.concat(bystanders.stream(), proposals.stream().flatMap(proposal -> proposal.outcome().stream()))
                        .toList());
        proposals.forEach(proposal -> judge(proposal, fetcher));
    }

    private void judge(Proposal proposal, Fetcher fetcher) {
        Manifest manifest = proposal.manifest();
        Mutation mutation = engine.mutate(proposal.change());
        Change change = proposal.change().with(resultOf(mutation));
        Verdict verdict = engine.validate(change, fetcher);
        List<LocatedFinding> findings = Stream.concat(
                        verdict.findings().stream(), mutation.verdict().findings().stream())
                .map(judged -> new LocatedFinding(
                        judged, Optional.of(manifest.locate(judged.finding().field()))))
                .toList();
        Optional<String> confirmation =
                Optional.of(String.join("\n", verdict.wayAhead())).filter(lines -> !lines.isEmpty());
        report.addFailures(mutation.verdict());
        report.addFailures(verdict);
        if (verdict.isRefused() && !verdict.contact().isEmpty()) {
            report.add(Diagnostic.of(Level.NOTE, verdict.contact()));
        }
        if (manifest.isIncidental() && findings.isEmpty() && !verdict.isUndecided()) {
            report.passOver(change.operation() == Operation.DELETE ? 0 : 1);
            return;
        }
        report.add(new ObjectReport(
                manifest.identity(),
                proposal.step(),
                Optional.of(manifest.location()),
                findings,
                confirmation,
                mutation.concealedPatch(),
                !verdict.isUndecided()));
        if (confirmation.isPresent() && manifest.namespaceAssumed()) {
            report.add(Diagnostic.of(
                    Level.NOTE,
                    "tokens of objects without a namespace are valid in \"default\" only; give another with -n"));
        }
    }
}
