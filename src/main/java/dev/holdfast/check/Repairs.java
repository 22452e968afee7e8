package dev.holdfast.check;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.User;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Files have no status. But what Holdfast itself denies probably never ran, so an edit that mends it is only warned of.
 *
 * @param judge gives the findings of a change, with no other object in sight
 */
record Repairs(Function<Change, List<JudgedFinding>> judge) {
    List<JudgedFinding> applyTo(List<JudgedFinding> findings, Change change) {
        Resource old = change.old();
        if (old == null
                || Manifest.isExport(old)
                || findings.stream().noneMatch(judged -> judged.outcome().refuses())) {
            return findings;
        }
        List<JudgedFinding> left = faultsOf(change.object());
        List<JudgedFinding> mended = faultsOf(old).stream()
                .filter(fault -> !isAmong(fault, left) && !Unknowns.holdsPlaceholder(old, fault.finding()))
                .toList();
        return findings.stream()
                .map(judged -> mended.stream()
                        .filter(fault -> judged.outcome().refuses()
                                && !isAmong(judged, left)
                                && isSamePart(fault.finding().field(), judged.finding(), old))
                        .findFirst()
                        .map(fault -> softened(judged, fault))
                        .orElse(judged))
                .sorted(Comparator.comparing(JudgedFinding::outcome))
                .toList();
    }

    private List<JudgedFinding> faultsOf(Resource object) {
        return judge.apply(Change.create(object, User.UNKNOWN)).stream()
                .filter(judged -> judged.action() == Action.DENY)
                .toList();
    }

    private static boolean isAmong(JudgedFinding judged, List<JudgedFinding> others) {
        return others.stream()
                .anyMatch(other -> other.ruleId().equals(judged.ruleId())
                        && (other.finding().field().equals(judged.finding().field())
                                || other.finding()
                                        .subject()
                                        .equals(judged.finding().subject())));
    }

    /** The same field, one inside it, or the name or the removal of the list item that has the fault. */
    private static boolean isSamePart(FieldPath fault, Finding refusal, Resource old) {
        FieldPath field = refusal.field();
        if (fault.steps().size() < 2) {
            return false;
        }
        if (field.steps().contains(fault)) {
            return true;
        }
        Optional<FieldPath> item =
                fault.steps().stream().filter(step -> step.key() == null).findFirst();
        if (item.isPresent() && field.equals(item.get().parent())) {
            Node faulty = new Node(old.json().at(item.get().pointer()), item.get());
            return refusal.summary()
                    .contains(Text.quote(faulty.get("name")
                            .textOr(faulty.get("metadata", "name").text())));
        }
        return (field.steps().size() > 1 && fault.steps().contains(field))
                || item.filter(it -> field.equals(it.child("name"))
                                || field.equals(it.child("metadata").child("name")))
                        .isPresent();
    }

    private static JudgedFinding softened(JudgedFinding refusal, JudgedFinding fault) {
        Finding finding = refusal.finding()
                .consequence("The old side has a fault here that Holdfast denies (%s), so this part probably never ran."
                        .formatted(fault.ruleId()))
                .remedy(
                        "The webhook will look at the stored object and its status, and refuse the change if it did run.");
        return new JudgedFinding(
                refusal.ruleId(), refusal.action(), Outcome.WARNED, finding, refusal.token(), Optional.empty());
    }
}
