package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class DatacenterMove implements Rule.OnWrite<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.datacenter-move", Action.CONFIRM)
            .when("An update changes the place of a kept datacenter: its `k8sContext` or its `metadata.namespace`.")
            .notWhen("""
                    An absent field becomes `""`. The namespace goes from unset to the object's own namespace, or back.
                    """)
            .reason("""
                    Nothing would move: an empty datacenter would be created there and never rebuilt, while the original
                    runs on unmanaged.
                    """)
            .remedy("""
                    Add a datacenter with another name at the new place, then remove this one. Confirm only if a context
                    was renamed and still means the same Kubernetes cluster.
                    """)
            .background("""
                    The new datacenter is not rebuilt because its name is already in the status. Admission cannot tell
                    whether two context names mean one Kubernetes cluster. Upstream checks only that the context is known.
                    """)
            .shown("On the operator, for a namespace. From source for a context.")
            .evidence(Sources.controller("datacenters.go (reconcileDatacenters, datacenterAddedToExistingCluster)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        for (Kept datacenter : Kept.in(edit)) {
            Place old = datacenter.before().place();
            Place now = datacenter.after().place();
            if (old.equals(now) || !Running.mayHoldData(datacenter.before(), edit.inventory())) {
                continue;
            }
            Node entry = datacenter.after().entry();
            if (!old.context().equals(now.context())) {
                findings.add(Finding.at(
                                entry.get("k8sContext"),
                                "moves %s from %s to %s"
                                        .formatted(datacenter.show(), showContext(old), showContext(now)))
                        .about(datacenter.name(), "context", old.context(), now.context()));
            }
            if (!old.namespace().equals(now.namespace())) {
                findings.add(Finding.at(
                                entry.get("metadata", "namespace"),
                                "moves %s from namespace %s to %s"
                                        .formatted(
                                                datacenter.show(),
                                                Text.quote(old.namespace()),
                                                Text.quote(now.namespace())))
                        .remedy("Add a datacenter with another name in the new namespace, then remove this one.")
                        .about(datacenter.name(), "namespace", old.namespace(), now.namespace()));
            }
        }
    }

    private static String showContext(Place place) {
        return place.context().isEmpty()
                ? "the operator's own Kubernetes cluster"
                : "context " + Text.quote(place.context());
    }
}
