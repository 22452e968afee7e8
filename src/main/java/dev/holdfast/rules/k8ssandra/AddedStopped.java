package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import java.util.Optional;

final class AddedStopped extends SpecUnusable implements Rule.OnWrite<Cluster> {
    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        Cluster cluster = edit.after();
        Optional<Datacenter> founder = edit.isCreate() ? cluster.firstDatacenter() : Optional.empty();
        for (Datacenter datacenter : cluster.datacenters()) {
            Node stopped = datacenter.entry().get("stopped");
            if (stopped.isTrue() && Edits.adds(edit, datacenter) && !founder.equals(Optional.of(datacenter))) {
                findings.add(Finding.at(stopped, "adds %s already stopped".formatted(datacenter.show()))
                        .consequence(
                                "It could never join, and the operator would fail each time it works on the cluster.")
                        .remedy("Add it running, and stop it once it has joined and been rebuilt.")
                        .about("stopped", datacenter.name()));
            }
        }
    }
}
