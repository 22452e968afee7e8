package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;

final class MedusaWithoutPrefix extends SpecUnusable implements Rule.OnState<Cluster> {
    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        Node medusa = cluster.spec().get("medusa");
        Node reference = medusa.get("medusaConfigurationRef", "name");
        Node prefix = medusa.get("storageProperties", "prefix");
        if (reference.isSet() && !prefix.isSet()) {
            findings.add(Finding.at(prefix, "must be set, as medusaConfigurationRef names " + reference.show())
                    .consequence("The operator would fail each time it works on the cluster.")
                    .remedy("Set a prefix that no other cluster uses in that bucket.")
                    .about("medusa"));
        }
    }
}
