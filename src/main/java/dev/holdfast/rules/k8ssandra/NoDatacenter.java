package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;

final class NoDatacenter extends SpecUnusable implements Rule.OnState<Cluster> {
    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        if (cluster.datacenters().isEmpty()) {
            findings.add(Finding.at(cluster.datacenterList(), "has no datacenter")
                    .consequence("The operator can crash on this, and would leave any running datacenters unmanaged.")
                    .remedy("List at least one datacenter. To remove them all, delete the object.")
                    .about("datacenters"));
        }
    }
}
