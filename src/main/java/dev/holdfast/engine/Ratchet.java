package dev.holdfast.engine;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Passes on only the faults that the old object did not have, so that an old fault blocks no other edit. */
final class Ratchet<V> implements Findings {
    private final Rule.OnState<V> rule;
    private final Edit<V> edit;
    private final Findings findings;
    private @Nullable Set<List<String>> oldFaults;

    Ratchet(Rule.OnState<V> rule, Edit<V> edit, Findings findings) {
        this.rule = rule;
        this.edit = edit;
        this.findings = findings;
    }

    @Override
    public void add(Finding finding) {
        if (!oldFaults().contains(finding.subject())) {
            findings.add(finding);
        }
    }

    // Most objects have no fault, so the old one is checked only when there is something to compare.
    private Set<List<String>> oldFaults() {
        if (oldFaults == null) {
            Set<List<String>> subjects = new HashSet<>();
            edit.before().ifPresent(old -> rule.checkState(old, edit, fault -> subjects.add(fault.subject())));
            oldFaults = subjects;
        }
        return oldFaults;
    }
}
