package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class DependencyLayoutChanged implements Rule.OnUpdate<Milvus> {
    private static final String PULSAR_3 = "pulsar-v3";

    private static final RuleInfo INFO = RuleInfo.of("milvus.dependency-layout-changed", Action.CONFIRM)
            .when("""
                    An UPDATE does one of these to a dependency that is managed before and after:

                    - It changes the MinIO mode.
                    - With MinIO `distributed` before and after, it changes `replicas` (absent means 4) or
                      `drivesPerNode` (1) in the storage values, or lowers `zones` (1). They are compared as integers.
                    - It lowers the etcd count below a majority of the old count, `floor(old / 2) + 1`.
                    - It changes a non-empty `spec.dependencies.pulsar.inCluster.chartVersion` to or from `pulsar-v3`.
                      Removing the line counts.
                    """)
            .notWhen("""
                    Zones are added, etcd grows or goes from 5 members to 3, the operator fills in `chartVersion`, or
                    etcd's `chartVersion` changes. The merge write and the legacy sync are skipped.
                    """)
            .reason("The dependency's stored data would no longer fit the way that it is deployed.")
            .remedy(
                    "Migrate the data, add MinIO zones, shrink etcd one member at a time, and keep the chartVersion line.")
            .background("""
                    MinIO's two modes use different claims, so the bucket starts empty. Its counts define the erasure set
                    on the server's command line.

                    The remaining etcd members are no majority unless each leaver deregisters in time (how often that
                    fails is unconfirmed), and `endpoints` is not refreshed.

                    On a running instance, any Pulsar `chartVersion` but `pulsar-v3`, or none, means the old chart. The
                    two charts differ in ZooKeeper's `podManagementPolicy` (rendered), which Kubernetes does not let
                    change, so the next edit of the values fails. The operator checks none of this.
                    """)
            .versions("All; Pulsar's `chartVersion` from v1.2.0.")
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
        return !Routine.isValuesRewrite(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        if (before.bothManage(after, DependencyKind.STORAGE)) {
            checkMinio(before, after, findings);
        }
        if (before.bothManage(after, DependencyKind.ETCD)) {
            checkEtcd(before.etcdCount(), after, findings);
        }
        if (before.bothManage(after, DependencyKind.PULSAR)) {
            checkPulsar(pulsarChart(before), pulsarChart(after), findings);
        }
    }

    private static void checkMinio(Milvus before, Milvus after, Findings findings) {
        Node old = before.storage().values();
        Node now = after.storage().values();
        if (!before.minioMode().equals(after.minioMode())) {
            findings.add(Effective.change(
                            Effective.of(old.get("mode"), before.minioMode()),
                            Effective.of(now.get("mode"), after.minioMode()))
                    .consequence("MinIO's two modes use different claims, so the bucket would start empty.")
                    .remedy("Keep mode %s, or copy the bucket out first and confirm."
                            .formatted(Text.quote(before.minioMode()))));
        } else if (after.minioMode().equals("distributed")) {
            checkErasureSet(old.get("replicas"), now.get("replicas"), 4, findings);
            checkErasureSet(old.get("drivesPerNode"), now.get("drivesPerNode"), 1, findings);
            long oldZones = Helm.integer(old.get("zones"), 1);
            long newZones = Helm.integer(now.get("zones"), 1);
            if (newZones < oldZones) {
                findings.add(countChange(now.get("zones"), oldZones, newZones)
                        .consequence("MinIO would lose the objects that are stored in the removed zones.")
                        .remedy("Keep zones at %d or more, or migrate the data first.".formatted(oldZones)));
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
                    .remedy("Keep it at %d. To add capacity, raise zones.".formatted(from)));
        }
    }

    private static void checkEtcd(long from, Milvus after, Findings findings) {
        long to = after.etcdCount();
        long majority = from / 2 + 1;
        if (to < majority && from > 0) {
            findings.add(countChange(after.etcd().values().get("replicaCount"), from, to)
                    .consequence("What remains is no majority of %s, so etcd can lose its quorum and stop Milvus."
                            .formatted(Text.count(from, "member")))
                    .remedy(etcdRemedy(from, to, majority)));
        }
    }

    private static String etcdRemedy(long from, long to, long majority) {
        if (majority < from) {
            return "Keep at least %s in this step, and shrink etcd one member at a time."
                    .formatted(Text.count(majority, "member"));
        }
        // From one or two members, no smaller step keeps a majority.
        return to > 0
                ? "Keep 2 members. Or back up etcd, take the last pod's member out with etcdctl member remove, and confirm."
                : "Keep %s. Or back up etcd, stop Milvus, and confirm.".formatted(Text.count(from, "member"));
    }

    private static void checkPulsar(Effective from, Effective to, Findings findings) {
        if (!from.assumed() && from.value().equals(PULSAR_3) != to.value().equals(PULSAR_3)) {
            findings.add(Effective.change(from, to)
                    .consequence(
                            "This swaps the Pulsar 2 and Pulsar 3 charts (unset means Pulsar 2). Neither can upgrade"
                                    + " the other's release, so the next edit of Pulsar's values would fail without end.")
                    .remedy("Keep the line, with the value %s.".formatted(Text.quote(from.value()))));
        }
    }

    private static Effective pulsarChart(Milvus milvus) {
        return Effective.of(milvus.dependency(DependencyKind.PULSAR).inCluster().get("chartVersion"), "");
    }

    private static Finding countChange(Node field, long from, long to) {
        String origin = field.isAbsent() ? " (the default)" : " (how %s is read)".formatted(field.show());
        return Finding.at(field, "changes from %d to %d%s".formatted(from, to, field.isNumber() ? "" : origin))
                .about(field.path(), from, to);
    }
}
