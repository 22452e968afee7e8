package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.PodTemplateFaults;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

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
        List<Finding> inheritedTolerations = faultsOf(cluster.cassandra().get(TOLERATIONS));
        Node shared = cluster.cassandra().get(RESOURCES);
        List<String> inheritedExcess = new ArrayList<>(shared.get("requests").keys());
        inheritedExcess.removeIf(name -> !shared.get("requests", name).exceeds(shared.get("limits", name)));
        for (Datacenter datacenter : cluster.datacenters()) {
            Node tolerations = datacenter.entry().get(TOLERATIONS);
            for (Finding fault : tolerations.isSet() ? faultsOf(tolerations) : few(inheritedTolerations)) {
                findings.add(of(datacenter, fault, TOLERATIONS));
            }
            for (String name : resourcesToCompare(datacenter.entry().get(RESOURCES), inheritedExcess)) {
                PodTemplateFaults.excess(
                                datacenter.effective(RESOURCES, "requests", name),
                                datacenter.effective(RESOURCES, "limits", name))
                        .ifPresent(fault -> findings.add(of(datacenter, fault, RESOURCES)));
            }
        }
    }

    private static Set<String> resourcesToCompare(Node own, List<String> inheritedExcess) {
        Set<String> names = new LinkedHashSet<>(own.get("requests").keys());
        names.addAll(own.get("limits").keys());
        int most = names.size() + MOST_INHERITED;
        for (int index = 0; index < inheritedExcess.size() && names.size() < most; index++) {
            names.add(inheritedExcess.get(index));
        }
        return names;
    }

    private static List<Finding> few(List<Finding> inherited) {
        return inherited.subList(0, Math.min(inherited.size(), MOST_INHERITED));
    }

    private static List<Finding> faultsOf(Node tolerations) {
        List<Finding> faults = new ArrayList<>();
        for (Node toleration : tolerations.items()) {
            PodTemplateFaults.faultOf(toleration).ifPresent(faults::add);
        }
        return faults;
    }

    private static Finding of(Datacenter datacenter, Finding fault, String clause) {
        return fault.summary("%s, for %s".formatted(fault.summary(), datacenter.show()))
                .about(clause, datacenter.name());
    }
}
