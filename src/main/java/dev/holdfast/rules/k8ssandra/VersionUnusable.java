package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;

final class VersionUnusable extends SpecUnusable implements Rule.OnState<Cluster> {
    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : cluster.datacenters()) {
            ServerVersion version = datacenter.version();
            if (version.usable().isEmpty()) {
                String summary = version.field().isSet()
                        ? "%s is not a version that %s can use"
                                .formatted(version.field().show(), datacenter.show())
                        : datacenter.show() + " has no version";
                findings.add(Finding.at(datacenter.field(Edits.former(edit, datacenter), "serverVersion"), summary)
                        .consequence("The operator can crash on a version that it cannot read.")
                        .remedy("Set serverVersion to three numbers, such as 4.1.8.")
                        .about("version", datacenter.name()));
            }
        }
    }
}
