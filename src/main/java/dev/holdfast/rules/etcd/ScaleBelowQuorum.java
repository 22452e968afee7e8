package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class ScaleBelowQuorum implements Rule.OnUpdate<EtcdSet> {
    private static final RuleInfo INFO = RuleInfo.of("etcd.scale-below-quorum", Action.CONFIRM)
            .when("""
                    `spec.replicas` falls from a quorum or more to less than a quorum, but not to 0. A quorum is a
                    majority of the members listed in the new `ETCD_INITIAL_CLUSTER`.
                    """)
            .notWhen("""
                    That variable is absent or not literal; the list shrinks with the replicas, as in a Helm upgrade; or
                    the old etcd container has a preStop command that contains `prestop.sh` (charts up to 10.x, whose
                    members deregister as they stop).
                    """)
            .reason("""
                    Stopped pods remain voting members, so the rest could not write, serve consistent reads or remove
                    the absent members.
                    """)
            .remedy("""
                    Use helm upgrade --set replicaCount=N, whose job removes the members first. Confirm if they were
                    already removed by hand.
                    """)
            .background("Nothing upstream checks this; the chart's README only declares manual scaling unsupported.")
            .versions("Charts from 11.0.0, and older ones without the preStop hook.")
            .evidence(
                    "bitnami/charts@5165628ae0 bitnami/etcd/README.md (upgrade notes for 11.0.0)",
                    "bitnami/containers@1aff4e2 bitnami/etcd/3.5/debian-12/rootfs/opt/bitnami/scripts/etcd/preupgrade.sh")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(EtcdSet before, EtcdSet after, Findings findings) {
        long from = before.replicas();
        long to = after.replicas();
        long members = after.listedMembers();
        long quorum = members / 2 + 1;
        if (before.hasEtcdContainer() && 0 < to && to < quorum && quorum <= from && !before.membersLeaveOnStop()) {
            findings.add(Finding.at(
                            after.replicasField(),
                            "goes from %d to %d, but the %d members in ETCD_INITIAL_CLUSTER need %d for a quorum"
                                    .formatted(from, to, members, quorum))
                    .remedy(INFO.remedy().replace("=N", "=" + to))
                    .about(from, to, members));
        }
    }
}
