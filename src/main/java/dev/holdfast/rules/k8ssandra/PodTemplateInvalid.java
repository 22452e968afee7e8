package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.PodTemplateFaults;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

final class PodTemplateInvalid implements Rule.OnState<Cluster> {
    private static final String TOLERATIONS = "tolerations";
    private static final String RESOURCES = "resources";

    /** Of the faults that it inherits, a datacenter reports a few, or many of each would take quadratic time. */
    private static final int MOST_INHERITED = 10;

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.pod-template-invalid", Action.DENY)
            .when("""
                    The effective `tolerations` (a list, replaced whole) or `resources` of a datacenter, or those of an
                    unmanaged CassandraDatacenter, have one of these faults:

                    """ + PodTemplateFaults.WHEN)
            .notWhen(PodTemplateFaults.NOT_WHEN + " That datacenter already had a fault of the same kind.")
            .reason("""
                    The API server would refuse the StatefulSet. cass-operator would then delete it, orphaning its pods, and
                    fail to make it again, with no status.error.
                    """)
            .remedy("Mend the value.")
            .background("Upstream does not check this.")
            .shown("On the operator: both fields.")
            .evidence(Sources.cassOperator("pkg/reconciliation/reconcile_racks.go (CheckRackPodTemplateDetails)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Cluster> edit) {
        return !edit.after().isManaged();
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        List<Finding> inheritedTolerations =
                faultsOf(cluster.cassandra().get(TOLERATIONS)).toList();
        Node shared = cluster.cassandra().get(RESOURCES);
        List<String> inheritedExcess = shared.get("requests").fields().keySet().stream()
                .filter(name -> shared.get("requests", name).exceeds(shared.get("limits", name)))
                .toList();
        for (Datacenter datacenter : cluster.datacenters()) {
            Node tolerations = datacenter.entry().get(TOLERATIONS);
            (tolerations.isSet()
                            ? faultsOf(tolerations)
                            : inheritedTolerations.stream().limit(MOST_INHERITED))
                    .forEach(fault -> findings.add(of(datacenter, fault, TOLERATIONS)));
            Set<String> names = new LinkedHashSet<>(
                    datacenter.entry().get(RESOURCES, "requests").fields().keySet());
            names.addAll(datacenter.entry().get(RESOURCES, "limits").fields().keySet());
            names.addAll(inheritedExcess.stream()
                    .filter(name -> !names.contains(name))
                    .limit(MOST_INHERITED)
                    .toList());
            for (String name : names) {
                PodTemplateFaults.excess(
                                datacenter.effective(RESOURCES, "requests", name),
                                datacenter.effective(RESOURCES, "limits", name))
                        .ifPresent(fault -> findings.add(of(datacenter, fault, RESOURCES)));
            }
        }
    }

    private static Stream<Finding> faultsOf(Node tolerations) {
        return tolerations.items().stream().flatMap(toleration -> PodTemplateFaults.faultOf(toleration).stream());
    }

    private static Finding of(Datacenter datacenter, Finding fault, String clause) {
        return fault.summary("%s, for %s".formatted(fault.summary(), datacenter.show()))
                .about(clause, datacenter.name());
    }
}
