package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;

final class NoVolumeSize extends SpecUnusable implements Rule.OnState<Cluster> {
    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : cluster.datacenters()) {
            if (!datacenter.claim().size().isSet()) {
                findings.add(Finding.at(
                                datacenter.entry().get(Claim.STORAGE_CONFIG), datacenter.show() + " has no volume size")
                        .consequence("No volume could be made, so no node would start.")
                        .remedy(
                                "Set storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage, in the datacenter or in spec.cassandra.")
                        .about("storage", datacenter.name()));
            }
        }
    }
}
