package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;
import java.util.function.Function;

final class DependencyLayoutChanged implements Rule.OnWrite<Milvus> {
    private static final String PULSAR_3 = "pulsar-v3";

    private static final RuleInfo INFO = RuleInfo.of("milvus.dependency-layout-changed", Action.CONFIRM)
            .when("""
                    An UPDATE does one of these to a dependency that is managed before and after:

                    - It changes the MinIO mode.
                    - With MinIO `distributed` before and after, it changes `replicas` (absent means 4) or
                      `drivesPerNode` (1) in the storage values, or lowers `zones` (1). They are compared as integers.
                    - It lowers the etcd count, or raises it from 1 or more while `initialClusterState` in etcd's new
                      values is `new`.
                    - It changes a non-empty `spec.dependencies.pulsar.inCluster.chartVersion` to or from `pulsar-v3`.
                      Removing the line counts.
                    """)
            .notWhen("""
                    Zones are added, the operator fills in `chartVersion`, or etcd's `chartVersion` changes. The old
                    object is behind, and etcd's StatefulSet has the new count. The new chart is `pulsar-v3`, and the
                    `chart` label of Pulsar's ZooKeeper says that this is what runs. The merge write and the legacy sync
                    are skipped.
                    """)
            .reason("The dependency's stored data would no longer fit the way that it is deployed.")
            .remedy(
                    "Migrate the data, add MinIO zones, remove etcd's members with etcdctl first, and keep the chartVersion line.")
            .background("""
                    MinIO's two modes use different claims, so the bucket starts empty. Its counts define the erasure set
                    on the server's command line.

                    No member of the operator's etcd image deregisters when it goes. After 5, 4, 3 all five still vote and
                    each restart stops writes, and at 2 there is no quorum. In state `new`, added pods found a second,
                    empty cluster.

                    On a running instance, any Pulsar `chartVersion` but `pulsar-v3`, or none, means the old chart. The
                    two charts differ in ZooKeeper's `podManagementPolicy` (rendered), which Kubernetes does not let
                    change, so the next edit of the values fails. The operator checks none of this.
                    """)
            .versions("All; Pulsar's `chartVersion` from v1.2.0.")
            .shown(
                    "On the running operator: MinIO as far as its claims and command line; etcd with real members, and its remedy; for Pulsar an upgrade that failed, though on RBAC first.")
            .evidence(
                    Sources.charts("charts/minio-8.0.17.tgz (statefulset.yaml, pvc.yaml)"),
                    Sources.operator("pkg/helm/helm.go (GetChartRequest)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !edit.isCreate() && !Routine.isValuesRewrite(edit);
    }

    @Override
    public void checkWrite(Edit<Milvus> edit, Findings findings) {
        Milvus before = edit.before().orElseThrow();
        Milvus after = edit.after();
        Installed installed = new Installed(before, edit.inventory());
        Function<DependencyKind, Findings> about =
                kind -> fault -> findings.add(installed.withReinstallAdvice(kind, fault));
        if (before.bothManage(after, DependencyKind.STORAGE)) {
            checkMinio(before, after, about.apply(DependencyKind.STORAGE));
        }
        if (before.bothManage(after, DependencyKind.ETCD)) {
            etcdFault(before.etcdCount(), after)
                    .filter(fault -> !(before.status().isBehind() && runsMembers(installed, after.etcdCount())))
                    .ifPresent(about.apply(DependencyKind.ETCD)::add);
        }
        if (before.bothManage(after, DependencyKind.PULSAR)) {
            pulsarFault(pulsarChart(before), pulsarChart(after))
                    .filter(fault -> !(pulsarChart(after).value().equals(PULSAR_3) && runsPulsar3(installed)))
                    .ifPresent(about.apply(DependencyKind.PULSAR)::add);
        }
    }

    private static boolean runsMembers(Installed installed, long count) {
        return installed.shows(cluster -> cluster.statefulSet("etcd")
                .filter(set -> set.spec().get("replicas").integerOr(1) == count)
                .isPresent());
    }

    private static boolean runsPulsar3(Installed installed) {
        return installed.shows(cluster -> cluster.statefulSet("pulsar-zookeeper")
                .filter(set -> set.label("chart").startsWith("pulsar-3."))
                .isPresent());
    }

    private static void checkMinio(Milvus before, Milvus after, Findings findings) {
        Node old = before.storage().values();
        Node now = after.storage().values();
        if (!before.minioMode().equals(after.minioMode())) {
            findings.add(Effective.change(
                            Effective.of(old.get("mode"), before.minioMode()),
                            Effective.of(now.get("mode"), after.minioMode()))
                    .consequence("MinIO's two modes use different claims, so the bucket would start empty.")
                    .remedy("Keep mode %s, or copy the bucket out first. Otherwise confirm if this undoes an edit."
                            .formatted(Text.quote(before.minioMode()))));
        } else if (after.runsDistributedMinio()) {
            checkErasureSet(old.get("replicas"), now.get("replicas"), 4, findings);
            checkErasureSet(old.get("drivesPerNode"), now.get("drivesPerNode"), 1, findings);
            long oldZones = before.minioZones();
            long newZones = after.minioZones();
            if (newZones < oldZones) {
                findings.add(countChange(now.get("zones"), oldZones, newZones)
                        .consequence("MinIO would lose the objects that are stored in the removed zones.")
                        .remedy(
                                "Keep zones at %d or more, or migrate the data first. Otherwise confirm if this undoes an edit."
                                        .formatted(oldZones)));
            }
        }
    }

    private static void checkErasureSet(Node old, Node now, long chartDefault, Findings findings) {
        long from = Helm.integer(old, chartDefault);
        long to = Helm.integer(now, chartDefault);
        if (from != to) {
            findings.add(countChange(now, from, to)
                    .consequence(
                            "This count defines MinIO's erasure set, and the existing drives would no longer match it.")
                    .remedy("Keep it at %d. To add capacity, raise zones. Otherwise confirm if this undoes an edit."
                            .formatted(from)));
        }
    }

    private static Optional<Finding> etcdFault(long from, Milvus after) {
        long to = after.etcdCount();
        Node values = after.etcd().values();
        if (to < from) {
            return Optional.of(countChange(values.get("replicaCount"), from, to)
                    .consequence(
                            "The members that go keep their votes, so etcd can lose its quorum and stop Milvus. Small steps only hide that.")
                    .remedy("Keep %s. Or %s"
                            .formatted(
                                    Text.count(from, "member"),
                                    to > 0
                                            ? "run etcdctl member remove for each of the highest members, confirm, then delete their claims, or they cannot join again."
                                            : "back up etcd, stop Milvus, and confirm.")));
        }
        if (to > from && from >= 1 && values.get("initialClusterState").text().equals("new")) {
            return Optional.of(countChange(values.get("replicaCount"), from, to)
                    .consequence("With initialClusterState: new, the added pods would found a second, empty cluster.")
                    .remedy("Remove initialClusterState from the values."));
        }
        return Optional.empty();
    }

    private static Optional<Finding> pulsarFault(Effective from, Effective to) {
        if (from.assumed() || from.value().equals(PULSAR_3) == to.value().equals(PULSAR_3)) {
            return Optional.empty();
        }
        return Optional.of(Effective.change(from, to)
                .consequence("This swaps the Pulsar 2 and Pulsar 3 charts (unset means Pulsar 2). Neither can upgrade"
                        + " the other's release, so the next edit of Pulsar's values would fail without end.")
                .remedy("Keep the line, with the value %s.".formatted(Text.quote(from.value()))));
    }

    private static Effective pulsarChart(Milvus milvus) {
        return Effective.of(milvus.dependency(DependencyKind.PULSAR).chartVersion(), "");
    }

    private static Finding countChange(Node field, long from, long to) {
        String origin = field.isAbsent() ? " (the default)" : " (how %s is read)".formatted(field.show());
        return Finding.at(field, "changes from %d to %d%s".formatted(from, to, field.isNumber() ? "" : origin))
                .about(field.path(), from, to);
    }
}
