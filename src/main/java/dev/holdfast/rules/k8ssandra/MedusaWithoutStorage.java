package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

final class MedusaWithoutStorage extends SpecUnusable implements Rule.OnState<Cluster> {
    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        Node medusa = cluster.spec().get("medusa");
        if (!medusa.isMap() || medusa.get("medusaConfigurationRef", "name").isSet()) {
            return;
        }
        Node storage = medusa.get("storageProperties");
        List<String> missing = Stream.of("storageProvider", "bucketName")
                .filter(key -> !storage.get(key).isSet())
                .toList();
        if (!missing.isEmpty()) {
            findings.add(Finding.at(storage, "has no " + String.join(" and no ", missing))
                    .consequence("Medusa would have nowhere to back up to.")
                    .remedy("Set storageProvider and bucketName, name a medusaConfigurationRef, or remove spec.medusa.")
                    .about("medusa-storage"));
        } else if (!storage.get("storageSecretRef", "name").isSet()
                && !storage.get("credentialsType").text().equals("role-based")
                && !storage.get("storageProvider").text().equals("local")) {
            findings.add(
                    Finding.at(storage.get("storageSecretRef"), "names no Secret with the credentials for the bucket")
                            .consequence("The operator would fail each time it works on the cluster.")
                            .remedy("Set storageSecretRef.name, or credentialsType: role-based.")
                            .about("medusa-storage"));
        }
    }
}
