package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class EphemeralWipe implements Rule.OnUpdate<EtcdSet> {
    private static final RuleInfo INFO = RuleInfo.of("etcd.ephemeral-wipe", Action.CONFIRM)
            .when("""
                    An update of an ephemeral StatefulSet rolls its pods while the smaller of the old and new
                    `spec.replicas` is 1, or takes `spec.replicas` from 1 or more to 0. The image makes no difference.
                    """)
            .notWhen("The data is on volume claims, the replicas were 0 already, or no pod rolls.")
            .reason("""
                    An emptyDir is deleted with its pod, and no member would be left to copy from: etcd would come back
                    healthy and without any keys.
                    """)
            .remedy("""
                    Take a snapshot and restore it into a new release with persistence.enabled=true, or confirm the
                    loss. Remove the token afterwards.
                    """)
            .background("With chart 12.0.20 even a first `helm upgrade` that changes no value replaces the pod.")
            .shown("On the server: a replaced pod had no keys.")
            .evidence(
                    "bitnami/charts@5165628ae0 bitnami/etcd/templates/statefulset.yaml (the data volume)",
                    "bitnami/containers@6b9f461 bitnami/etcd/3.5/debian-12/rootfs/opt/bitnami/scripts/libetcd.sh"
                            + " (etcd_initialize)")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(EtcdSet before, EtcdSet after, Findings findings) {
        if (!before.isEphemeral()) {
            return;
        }
        Rollout rollout = new Rollout(before, after);
        if (rollout.kept() == 1 && rollout.rollsPods()) {
            findings.add(rollout.finding("the only etcd pod, whose data is in an emptyDir"));
        } else if (before.replicas() > 0 && after.replicas() == 0) {
            findings.add(Finding.at(
                            after.replicasField(),
                            "goes from %d to 0, which stops every etcd pod while the data is in an emptyDir"
                                    .formatted(before.replicas()))
                    .about("stopped", before.replicas()));
        }
    }
}
