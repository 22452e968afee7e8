package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class ScaleBelowQuorum implements ScaleRule {
    private static final RuleInfo INFO = RuleInfo.of("etcd.scale-below-quorum", Action.CONFIRM)
            .when("""
                    `spec.replicas` falls, and one of these holds:

                    - It goes from a quorum or more to less, but not to 0. A quorum is a majority of the old list, or of
                      the new one if there is a removal job.
                    - The list gets shorter, though neither a removal job nor a leave hook removes anybody.
                    - Two or more members with a leave hook, and with their data on claims, are scaled to 0.
                    """)
            .notWhen("""
                    The list is not literal. A Milvus that accounts for the StatefulSet has that etcd count. Members with
                    a leave hook go one at a time: the replicas fall by one, or `podManagementPolicy` is not `Parallel`.
                    """)
            .reason("""
                    Stopped pods remain voting members, and a minority can neither write nor remove the absent.
                    """)
            .remedy("Run etcdctl member remove for each first, then confirm, and delete those members' claims.")
            .background("""
                    Helm removes nobody before chart 11.0.0, and the shorter list hides the absent voters from later
                    checks. Leave hooks that run together race. Nothing upstream checks this.
                    """)
            .shown("""
                    On the server: the first two clauses and their remedy. The race and the third, with Bitnami's 3.5.2
                    scripts around etcd 3.4.16.
                    """)
            .evidence(
                    "bitnami/charts@5165628ae0 bitnami/etcd/README.md (upgrade notes for 11.0.0)",
                    "bitnami/containers@1aff4e2 bitnami/etcd/3.5/debian-12/rootfs/opt/bitnami/scripts/etcd/preupgrade.sh",
                    "milvus-io/bitnami-docker-etcd@747792f, whose prestop.sh does nothing",
                    "bitnami/charts#10009")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public Optional<Finding> checkScale(EtcdSet before, EtcdSet after) {
        if (after.replicas() > before.replicas()
                || !before.members().isListLiteral()
                || !after.members().isListLiteral()) {
            return Optional.empty();
        }
        return (after.replicas() == 0
                        ? strandsLeavers(before, after)
                        : losesQuorum(before, after).or(() -> hidesVoters(before, after)))
                .map(finding -> finding.about(
                        before.replicas(), after.replicas(), after.members().listed()));
    }

    private static Optional<Finding> losesQuorum(EtcdSet before, EtcdSet after) {
        boolean hasJob = after.members().hasRemovalJob();
        boolean hasHook = before.members().hasLeaveHook();
        long members = (hasJob ? after : before).members().listed();
        long quorum = members / 2 + 1;
        boolean leaveInTurn = hasHook && (before.replicas() - after.replicas() == 1 || !after.stopsPodsTogether());
        if (after.replicas() >= quorum || before.replicas() < quorum || leaveInTurn) {
            return Optional.empty();
        }
        Finding finding = fall(
                before,
                after,
                "but the %d members in ETCD_INITIAL_CLUSTER need %d for a quorum".formatted(members, quorum));
        if (hasJob) {
            return Optional.of(finding.remedy(
                    "Use helm upgrade --set replicaCount=%d, whose job removes the members first. Confirm if they were already removed by hand."
                            .formatted(after.replicas())));
        }
        return Optional.of(
                hasHook
                        ? finding.consequence("Their leave hooks would run together and race. " + INFO.reason())
                                .remedy("Remove one member at a time.")
                        : finding);
    }

    private static Optional<Finding> hidesVoters(EtcdSet before, EtcdSet after) {
        return after.members().hasRemovalJob()
                        || before.members().hasLeaveHook()
                        || after.members().listed() >= before.members().listed()
                ? Optional.empty()
                : Optional.of(fall(before, after, "and this chart removes no member from etcd"));
    }

    private static Optional<Finding> strandsLeavers(EtcdSet before, EtcdSet after) {
        return before.replicas() < 2 || !before.members().hasLeaveHook() || before.isEphemeral()
                ? Optional.empty()
                : Optional.of(fall(before, after, "while each member leaves the cluster as it stops")
                        .consequence("Those that manage to leave could not join again when the pods come back.")
                        .remedy("Upgrade with removeMemberOnContainerTermination=false before going to 0."));
    }

    private static Finding fall(EtcdSet before, EtcdSet after, String why) {
        return Finding.at(
                after.replicasField(), "goes from %d to %d, %s".formatted(before.replicas(), after.replicas(), why));
    }
}
