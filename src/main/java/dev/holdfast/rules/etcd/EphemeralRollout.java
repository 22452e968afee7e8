package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class EphemeralRollout implements Rule.OnUpdate<EtcdSet> {
    private static final RuleInfo INFO = RuleInfo.of("etcd.ephemeral-rollout", Action.CONFIRM)
            .when("""
                    An update rolls the pods of an ephemeral StatefulSet that has two or more replicas both before and
                    after it, and that keeps its etcd container.
                    """)
            .notWhen("""
                    The new image is a legacy image, not the fork, and the new `ETCD_INITIAL_CLUSTER_STATE` is exactly `existing`. Nor
                    with volume claims, under `OnDelete`, with a partition that covers every pod, or when only the
                    StatefulSet's own metadata or its replicas change.
                    """)
            .reason("""
                    The first replaced pod would come back empty and fail to rejoin, so the rollout would stall one
                    member short.
                    """)
            .remedy("""
                    Take a snapshot, install a new release with persistence.enabled=true and restore into it. If the
                    data is disposable, confirm and then delete all pods together. Remove the token afterwards.
                    """)
            .background("""
                    A probing image asks for the status of every registered member, itself included. That fails, so it
                    tries to found a cluster, and etcd exits because the member is already bootstrapped. A legacy image
                    in state `new` takes the same branch. Setting `existing` on a probing image or the fork does not help: the old
                    member is never removed, and etcd panics on its empty log. Claim templates cannot be added in
                    place, hence the new release.

                    That legacy images in state `existing` rejoin reliably is unconfirmed: it depends on
                    their preStop hook removing the member. Nothing upstream checks this.
                    """)
            .shown("""
                    On the server: in state `existing` the rollout stalled on its second pod. The probe's failure was
                    reproduced with plain etcd processes; no image was run.
                    """)
            .versions(
                    "All probing images, the fork, and legacy images unless in state `existing`. No fixed tag is known.")
            .evidence(
                    "bitnami/containers#78398",
                    "bitnami/charts#16069",
                    "bitnami/containers#75906",
                    "bitnami/containers@6b9f461 bitnami/etcd/3.5/debian-12/rootfs/opt/bitnami/scripts/libetcd.sh"
                            + " (is_new_etcd_cluster, etcd_initialize)",
                    "bitnami/containers@2880a17 bitnami/etcd/3.6/debian-12/rootfs/opt/bitnami/scripts/libetcd.sh",
                    "kubernetes/kubernetes@0004b14 pkg/controller/statefulset/stateful_set_control.go"
                            + " (updateStatefulSet)")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(EtcdSet before, EtcdSet after, Findings findings) {
        Rollout rollout = new Rollout(before, after);
        if (before.isEphemeral()
                && after.hasEtcdContainer()
                && rollout.kept() >= 2
                && rollout.rollsPods()
                && !rejoinsWhenEmpty(after)) {
            String outlook = rollout.kept() == 2
                    ? "With 2 members, that is the end of quorum."
                    : "Only %d of %d members would be left.".formatted(rollout.kept() - 1, rollout.kept());
            findings.add(rollout.finding("etcd pods that keep their data in an emptyDir")
                    .consequence(INFO.reason() + " " + outlook));
        }
    }

    private static boolean rejoinsWhenEmpty(EtcdSet set) {
        return set.generation() == ImageGeneration.LEGACY
                && set.members().state().equals("existing");
    }
}
