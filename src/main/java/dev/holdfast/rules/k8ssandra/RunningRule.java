package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A rule about a change to something that the CassandraDatacenter records. What it finds between the two specs is
 * judged again against what runs, so that an edit which never took effect can be undone.
 */
interface RunningRule extends Rule.OnWrite<Cluster> {
    /** The old side is the old spec, or the CassandraDatacenter. */
    List<Finding> compare(Kept datacenter, Inventory inventory);

    /** Whether {@link #compare} finds the same for all kept datacenters between these two specs. */
    default boolean isAboutWholeCluster(Cluster before, Cluster after) {
        return false;
    }

    @Override
    default boolean appliesTo(Edit<Cluster> edit) {
        return !edit.after().isManaged();
    }

    @Override
    default void checkWrite(Edit<Cluster> edit, Findings findings) {
        List<Kept> kept = Kept.in(edit);
        if (!kept.isEmpty() && isAboutWholeCluster(edit.before().orElseThrow(), edit.after())) {
            judge(kept, edit.inventory()).forEach(findings::add);
        } else {
            kept.forEach(one -> judge(List.of(one), edit.inventory()).forEach(findings::add));
        }
    }

    /** What stands for one datacenter, or for all that a finding about the whole cluster concerns. */
    default List<Finding> judge(List<Kept> datacenters, Inventory inventory) {
        List<Finding> bySpecs = compare(datacenters.get(0), inventory);
        if (bySpecs.isEmpty()) {
            return bySpecs;
        }
        boolean refused = bySpecs.get(0).ceiling() != Action.WARN;
        List<Running> created = new ArrayList<>();
        Set<Finding> byObjects = new LinkedHashSet<>();
        for (Kept kept : datacenters) {
            Running running =
                    refused ? Running.orUnreadable(kept.before(), inventory) : Running.of(kept.before(), inventory);
            if (!running.isUncreated()) {
                created.add(running);
            }
            running.object()
                    .ifPresent(object -> compare(kept.against(object), inventory)
                            .forEach(finding -> byObjects.add(withTokenOf(bySpecs, finding))));
        }
        if (created.isEmpty()) {
            return List.of();
        }
        boolean denies = refused && info().action() == Action.DENY;
        if (created.stream().allMatch(running -> running.object().isEmpty())) {
            return denies ? bySpecs.stream().map(this::withWayToUndo).toList() : bySpecs;
        }
        if (created.stream().allMatch(Running::neverStarted)) {
            return info().action() == Action.DENY
                    ? byObjects.stream()
                            .map(finding -> asAdviceToRecreate(finding, created))
                            .toList()
                    : List.of();
        }
        return List.copyOf(byObjects);
    }

    /** For a rule with a second clause, which the refusal of the change makes needless. */
    default boolean refusesChangeOf(Datacenter datacenter, Edit<Cluster> edit) {
        return Kept.of(edit, datacenter).stream()
                .flatMap(kept -> judge(List.of(kept), edit.inventory()).stream())
                .anyMatch(finding -> finding.ceiling() != Action.WARN
                        && finding.supersededBy().isEmpty());
    }

    /** A token comes from the two specs alone, so that {@code holdfast check} can print it. */
    private static Finding withTokenOf(List<Finding> bySpecs, Finding byObject) {
        Finding counterpart = bySpecs.stream()
                .filter(finding -> finding.field().equals(byObject.field()))
                .findFirst()
                .orElse(bySpecs.get(0));
        return bySpecs.contains(byObject)
                ? byObject
                : byObject.withSubjectOf(counterpart).summary(byObject.summary() + ", going by what is running");
    }

    private Finding withWayToUndo(Finding finding) {
        return finding.remedy(finding.completedBy(info()).remedy()
                + " If this undoes an edit that never took effect, an override lets it through.");
    }

    /** In few words, since the advice must fit a warning beside a long path. */
    private static Finding asAdviceToRecreate(Finding finding, List<Running> datacenters) {
        String names = Text.quoteAll(
                datacenters.stream().map(running -> running.datacenter().name()).toList());
        String how = datacenters.get(0).datacenter().cluster().isCassandraDatacenter()
                ? ", and create it again from this spec."
                : "; the operator makes it anew from this spec.";
        return finding.atMost(Action.WARN)
                .summary("cannot be applied in place")
                .consequence("Then delete CassandraDatacenter " + names + how)
                .remedy("It holds no data.");
    }
}
