package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.stream.Stream;

final class EtcdRbacDefault implements Rule.Defaults<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.etcd-rbac-default", Action.DEFAULT)
            .when("""
                    Sets each of `enabled` and `create` under `spec.dependencies.etcd.inCluster.values.auth.rbac` to
                    `false` if the key is missing. It does so when etcd is managed, neither switch is true for Helm,
                    neither `rootPassword` nor `existingSecret` there is a non-empty string, and the write is one of:

                    - a CREATE;
                    - an UPDATE from an external etcd;
                    - an UPDATE that changes etcd's values;
                    - an UPDATE of any part of `spec`, if both switches are missing and the old object is not ephemeral.
                    """)
            .notWhen("""
                    A switch is true for Helm or a credential is given: then neither key is touched. Nothing is set on
                    any other UPDATE, even with one switch missing, nor in the legacy sync, nor below a parent that is
                    not a map.
                    """)
            .reason("Otherwise the etcd chart invents a password, and its upgrades fail.")
            .background("""
                    Both etcd charts turn authentication on by default. Chart 6.3.3 reads only `enabled`. Chart 8.12.0
                    reads `create` or `enabled`, so `enabled: false` alone leaves it on. With it on and no credential,
                    an install invents a password that Milvus never learns, and every upgrade fails with
                    "PASSWORDS ERROR" (all rendered).

                    The operator covers this in part: its one-time merge sets `enabled: false`, and from v1.3.3
                    `create: false`. At risk are objects that lost the keys later, were created already merged, or
                    predate v1.3.3 and meet chart 8.12.0.

                    An added key causes a Helm upgrade, and the first upgrade restarts every pod of a multi-member etcd,
                    because `ETCD_INITIAL_CLUSTER_STATE` goes from `new` to `existing` (rendered). So an UPDATE gets the
                    keys only if an upgrade comes anyway or the release is already failing.
                    """)
            .shown(
                    "On the running operator: with the keys lost, the reported error, and a cluster that stayed on its old image. The default mended both at the next edit, and the operator never undid it.")
            .evidence(
                    "zilliztech/milvus-helm@18f3c6e charts/milvus/charts/etcd-6.3.3.tgz (NOTES.txt, statefulset.yaml)",
                    Sources.charts("charts/etcd-8.12.0.tgz (NOTES.txt, statefulset.yaml)"),
                    Sources.charts("values.yaml"),
                    Sources.operator("apis/milvus.io/v1beta1/milvus_webhook.go (defaultValuesByDependency)"),
                    "milvus-io/milvus#36903")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return edit.after().etcd().isManaged() && !Routine.isLegacySync(edit);
    }

    @Override
    public List<Default> defaults(Edit<Milvus> edit) {
        EtcdAuth auth = edit.after().etcdAuth();
        List<Node> missing = Stream.of(auth.enabled(), auth.create())
                .filter(field -> !field.isPresent())
                .toList();
        if (missing.isEmpty() || auth.isSwitchedOn() || auth.hasCredential()) {
            return List.of();
        }
        if (edit.isCreate()) {
            return missing.stream()
                    .map(field -> Default.set(field, BooleanNode.FALSE))
                    .toList();
        }
        Milvus before = edit.before().orElseThrow();
        // What the operator writes back is what the release has already.
        boolean helmRunsAnyway = !Routine.isWriteBack(edit)
                && (before.etcd().isExternal()
                        || !before.etcd().values().sameAs(edit.after().etcd().values()));
        boolean releaseIsFailing = missing.size() == 2 && !before.isEphemeral();
        if (!helmRunsAnyway && !releaseIsFailing) {
            return List.of();
        }
        EtcdAuth old = before.etcdAuth();
        return Stream.of(
                        Default.set(auth.enabled(), BooleanNode.FALSE).formerly(old.enabled()),
                        Default.set(auth.create(), BooleanNode.FALSE).formerly(old.create()))
                .filter(wanted -> !wanted.field().isPresent())
                .toList();
    }
}
