package dev.holdfast.engine;

import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps one rule's findings, without repeats. Past a limit, the rest are folded into one. */
final class FindingCollector implements Findings {
    static final int LIMIT = 100;

    private final Set<Finding> kept = new LinkedHashSet<>();
    private @Nullable Finding firstFolded;
    private int folded;
    private long foldedSubjects;

    @Override
    public void add(Finding finding) {
        if (kept.size() < LIMIT || kept.contains(finding)) {
            kept.add(finding);
            return;
        }
        if (firstFolded == null) {
            firstFolded = finding;
        } else if (!firstFolded.supersededBy().equals(finding.supersededBy())) {
            // The fold may yield only if all that it stands for would.
            firstFolded = firstFolded.yieldsTo("");
        }
        if (finding.ceiling().compareTo(firstFolded.ceiling()) < 0) {
            firstFolded = firstFolded.atMost(finding.ceiling());
        }
        folded++;
        foldedSubjects += Tokens.hash(finding.subject());
    }

    List<Finding> findings() {
        if (kept.isEmpty()) {
            return List.of();
        }
        List<Finding> all = new ArrayList<>(kept);
        if (firstFolded != null) {
            String summary = firstFolded.summary() + (folded > 1 ? " (and " + (folded - 1) + " more like it)" : "");
            all.add(firstFolded.summary(summary).about(foldedSubjects));
        }
        return all;
    }
}
