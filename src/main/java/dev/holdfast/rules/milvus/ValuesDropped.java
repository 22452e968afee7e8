package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class ValuesDropped implements Rule.OnUpdate<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.values-dropped", Action.CONFIRM)
            .when("""
                    An UPDATE removes or empties `image` (for Pulsar, `images`) in the values of a dependency that is
                    managed before and after, and both the old and the new object are merged.
                    """)
            .notWhen("""
                    The new object is not merged, as after a full replace: the operator then restores the values. Single
                    keys inside the block change. The legacy sync is skipped.
                    """)
            .reason("""
                    The operator merges its Helm defaults only once and would not put them back, so the chart's own
                    image and defaults would take over.
                    """)
            .remedy("""
                    Start from the stored object (kubectl get -o yaml), and remove only the keys that you mean to.
                    """)
            .background("""
                    A missing image is the sign that the merged defaults were wiped, often by applying a shorter
                    manifest: `kubectl apply` removes a lost block whole, merged keys included. The charts then run
                    `bitnami/etcd` in place of `milvusdb/etcd`, or a MinIO from 2021. The operator does not check for
                    this.
                    """)
            .versions("v0.5.1 and later.")
            .shown("On the running operator: etcd rolled to `bitnami/etcd:3.5.9`.")
            .evidence(
                    Sources.operator("apis/milvus.io/v1beta1/milvus_webhook.go (defaultValuesMerged)"),
                    Sources.charts("values.yaml"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return edit.after().isMerged() && !Routine.isValuesRewrite(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        for (Dependency now : after.dependencies()) {
            DependencyKind kind = now.kind();
            String key = kind == DependencyKind.PULSAR ? "images" : "image";
            Node image = now.values().get(key);
            if (before.bothManage(after, kind)
                    && Helm.isTrue(before.dependency(kind).values().get(key))
                    && !Helm.isTrue(image)) {
                findings.add(Finding.at(
                                image,
                                "is dropped, and probably the operator's other defaults for %s with it"
                                        .formatted(kind.product()))
                        .about(kind.key()));
            }
        }
    }
}
