package dev.holdfast.report;

import dev.holdfast.engine.Failure;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rules.Catalogue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects what a run finds, in the order in which it is printed. */
public final class Report {
    private static final int PASSED = 0;
    private static final int REFUSED = 1;
    private static final int NO_ANSWER = 2;

    private final List<ObjectReport> results = new ArrayList<>();
    private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
    private final List<Resource> policyReports = new ArrayList<>();
    private int otherKinds;
    private boolean isPublished;
    private int unrendered;
    private boolean countsDatabasesApart;

    public void add(ObjectReport result) {
        results.add(result);
    }

    public void add(Diagnostic diagnostic) {
        diagnostics.add(diagnostic);
    }

    public void addPolicyReport(Resource policyReport) {
        policyReports.add(policyReport);
    }

    public List<Resource> policyReports() {
        return policyReports;
    }

    /** The findings have gone to those who must act on them, so a scheduled run has not failed for having some. */
    public void markPublished() {
        isPublished = true;
    }

    /** Names the rules that gave no answer. One cause is told once, however many objects it affects. */
    public void addFailures(Verdict verdict) {
        for (Failure failure : verdict.failures()) {
            add(Diagnostic.of(failure.leavesUndecided() ? Level.ERROR : Level.WARNING, failure.describe()));
        }
    }

    /** Counts objects that no rule looks at. */
    public void passOver(int objects) {
        otherKinds += objects;
    }

    /** Counts kustomizations and releases that are the same on both sides. */
    public void leaveUnrendered(int sources) {
        unrendered += sources;
    }

    /** For files, in which a Namespace that was judged must not pass for the database that was not. */
    public void countDatabasesApart() {
        countsDatabasesApart = true;
    }

    /** Whether something could not be read or judged. */
    public boolean isIncomplete() {
        return diagnostics.stream().anyMatch(diagnostic -> diagnostic.level() == Level.ERROR);
    }

    public int exitCode(boolean strict) {
        if (isIncomplete()) {
            return NO_ANSWER;
        }
        return (count(Level.ERROR) > 0 && (strict || !isPublished)) || (strict && count(Level.WARNING) > 0)
                ? REFUSED
                : PASSED;
    }

    List<ObjectReport> results() {
        return results;
    }

    public Collection<Diagnostic> diagnostics() {
        return diagnostics;
    }

    int unrendered() {
        return unrendered;
    }

    long databases() {
        return results.stream().filter(Report::isDatabase).count();
    }

    private static boolean isDatabase(ObjectReport result) {
        return Catalogue.DATABASES.stream()
                .anyMatch(type -> type.kind().equals(result.object().kind()));
    }

    int otherKinds() {
        return otherKinds;
    }

    /** The findings and diagnostics of a level. */
    long count(Level level) {
        Stream<Level> findings =
                results.stream().flatMap(result -> result.findings().stream()).map(LocatedFinding::level);
        return Stream.concat(findings, diagnostics.stream().map(Diagnostic::level))
                .filter(level::equals)
                .count();
    }

    /** One line, with no text of the user's in it. */
    String summary() {
        Map<Step, Integer> steps = new EnumMap<>(Step.class);
        List<ObjectReport> counted = results.stream()
                .filter(result -> !countsDatabasesApart || isDatabase(result))
                .toList();
        counted.forEach(result -> steps.merge(result.step(), 1, Integer::sum));
        String parts = steps.entrySet().stream()
                .filter(step -> step.getKey() != Step.STORED)
                .map(step -> step.getValue() + " " + (step.getKey() == Step.UNCHANGED ? "" : "to ")
                        + step.getKey().label())
                .collect(Collectors.joining(", "));
        return "Checked " + Text.count(counted.size(), countsDatabasesApart ? "database" : "object")
                + (parts.isEmpty() ? "" : " (" + parts + ")")
                + (counted.size() < results.size()
                        ? " and " + Text.count(results.size() - counted.size(), "other object")
                        : "")
                + (unrendered > 0 ? ", left " + Text.count(unrendered, "unchanged source") + " unrendered" : "")
                + (otherKinds > 0 ? ", skipped " + otherKinds + " that no rule looks at" : "")
                + ": " + Text.count(count(Level.ERROR), "error")
                + ", " + Text.count(count(Level.WARNING), "warning") + "."
                + (isIncomplete() ? " The answer is incomplete." : "");
    }
}
