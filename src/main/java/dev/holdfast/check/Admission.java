package dev.holdfast.check;

import dev.holdfast.check.apply.ServerDefaults;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.report.ObjectReport;
import dev.holdfast.report.Report;
import dev.holdfast.report.Step;
import dev.holdfast.rules.Catalogue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes changes through the engine as the API server would: mutation, then validation. */
record Admission(Engine engine, Report report) {
    /** What both webhooks say of one change. */
    private record Answers(Mutation mutation, Verdict verdict) {
        List<JudgedFinding> findings() {
            return Stream.concat(verdict.findings().stream(), mutation.verdict().findings().stream())
                    .toList();
        }
    }

    /** The API server fills in its own defaults again after a patch, which may have made their parents. */
    static Resource resultOf(Mutation mutation) {
        return mutation.patch().isEmpty() ? mutation.result() : ServerDefaults.appliedTo(mutation.result());
    }

    void judge(Proposal proposal, Surroundings surroundings) {
        Manifest manifest = proposal.manifest();
        Fetcher fetcher = surroundings.of(proposal);
        Unknowns unknowns = new Unknowns(proposal);
        Answers answers = ask(unknowns.assumed(), fetcher);
        Verdict verdict = answers.verdict();
        List<JudgedFinding> certain = unknowns.certain(
                answers.findings(), change -> ask(change, fetcher).findings());
        List<JudgedFinding> findings = new Repairs(
                        change -> ask(change, Fetcher.of(List.of())).findings())
                .applyTo(certain, unknowns.assumed());
        report.addFailures(answers.mutation().verdict());
        report.addFailures(verdict);
        if (verdict.isRefused() && !verdict.contact().isEmpty()) {
            report.add(Diagnostic.of(Level.NOTE, verdict.contact()));
        }
        if (manifest.isIncidental() && findings.isEmpty() && !verdict.isUndecided()) {
            report.passOver(proposal.step() == Step.DELETE ? 0 : 1);
            return;
        }
        unknowns.remark(certain.size() < answers.findings().size()).ifPresent(report::add);
        Optional<String> confirmation = new TokenAdvice(proposal, findings, surroundings).instead(verdict);
        report.add(new ObjectReport(
                manifest.identity(),
                proposal.step(),
                Optional.of(manifest.location()),
                manifest.origin().label(),
                findings.stream()
                        .map(judged -> new LocatedFinding(
                                judged,
                                Optional.of(manifest.locate(judged.finding().field()))))
                        .toList(),
                confirmation,
                answers.mutation().concealedPatch(),
                !verdict.isUndecided()));
        if (confirmation.isPresent() && manifest.namespaceAssumed()) {
            report.add(Diagnostic.of(
                    Level.NOTE,
                    "tokens of objects without a namespace are valid in \"default\" only; give another with -n"));
        }
        Resource old = proposal.change().old();
        boolean hasOperator = Catalogue.DATABASES.stream()
                .anyMatch(type ->
                        type.isCustom() && type.kind().equals(manifest.object().kind()));
        if (old != null
                && hasOperator
                && !Manifest.isExport(old)
                && findings.stream().anyMatch(judged -> judged.outcome().refuses())) {
            report.add(
                    Diagnostic.of(
                            Level.NOTE,
                            "files have no status, so the old side is taken to be running; the webhook, like --live, will look at the status to see what ever started"));
        }
    }

    private Answers ask(Change change, Fetcher fetcher) {
        Mutation mutation = engine.mutate(change);
        return new Answers(mutation, engine.validate(change.with(resultOf(mutation)), fetcher));
    }
}
