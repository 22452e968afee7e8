package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

final class RolloutBlocked implements Rule.OnUpdate<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.rollout-blocked", Action.WARN)
            .when("""
                    The old object is deployed, and one of these holds:

                    | The UPDATE changes | While | Way out |
                    |---|---|---|
                    | a pod setting of `spec.components` or of `queryNode` | the old object has the label `milvus.io/querynode-rolling-id`, and the new `queryNode.replicas` is not 0 | Wait. If the new pod can never start, set `replicas: 0` and then back, which stops queries. `imageUpdateMode: force` would stop the good pod and keep the bad one. |
                    | etcd's values, or `spec.components.image` | both sides have the fault of `milvus.etcd-rbac-credentials` | That rule's. Each Helm upgrade fails, and holds the image back. |
                    | a pod setting, or a block's `replicas` | the condition `EtcdReady`, `StorageReady` or `MsgStreamReady` is `False` | Mend that dependency first. |
                    | `spec` | the new object has the annotation `milvus.io/pause-reconcile: "true"` | Remove it. |
                    """)
            .notWhen("The merge write and the legacy sync are skipped.")
            .reason("The edit is stored, not applied.")
            .remedy("Remove what blocks it.")
            .background("The status may stay `Healthy`. Even the edit that undoes a stuck query node waits behind it.")
            .shown("On the running operator: every row, with its way out.")
            .evidence("zilliztech/milvus-operator#340", "milvus-io/milvus#36903")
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
        if (!before.status().isDeployed()) {
            return;
        }
        behindQueryNodes(before, after).ifPresent(findings::add);
        behindEtcdUpgrade(before, after).ifPresent(findings::add);
        List<String> failing = before.status().failingDependencies();
        if (!failing.isEmpty() && changesDeployments(before.components(), after.components())) {
            findings.add(Finding.at(
                            after.components().shared(),
                            "waits while %s is False".formatted(String.join(" or ", failing)))
                    .remedy("Mend that dependency first.")
                    .about("dependency"));
        }
        if (after.isPaused()) {
            findings.add(Finding.at(after.resource().metadata().get("annotations"), Milvus.PAUSE + " is \"true\"")
                    .remedy("Remove the annotation.")
                    .about("paused"));
        }
    }

    private static Optional<Finding> behindQueryNodes(Milvus before, Milvus after) {
        Node queryNode = after.components().get("queryNode");
        if (before.resource().label("milvus.io/querynode-rolling-id").isEmpty() || replicas(queryNode) == 0) {
            return Optional.empty();
        }
        return Components.changedPodSetting(
                        before.components().shared(), after.components().shared())
                .or(() -> Components.changedPodSetting(before.components().get("queryNode"), queryNode))
                .map(field -> Finding.at(field, "waits behind a rollout")
                        .remedy(
                                "Wait. If the new query node can never start, set its replicas to 0 and back, which stops queries. Avoid imageUpdateMode: force.")
                        .about("rollout"));
    }

    private static Optional<Finding> behindEtcdUpgrade(Milvus before, Milvus after) {
        boolean heldBack = !before.etcd().values().sameAs(after.etcd().values())
                || !before.components()
                        .get("image")
                        .text()
                        .equals(after.components().get("image").text());
        return after.etcdAuthWithoutCredential()
                .filter(field -> heldBack && before.etcdAuthWithoutCredential().isPresent())
                .map(field -> Finding.at(field, "fails each Helm upgrade of etcd")
                        .remedy(
                                "Use the boolean false, or set existingSecret or rootPassword, and spec.config.etcd.auth.")
                        .about("credential"));
    }

    private static boolean changesDeployments(Components before, Components after) {
        return Components.changedPodSetting(before.shared(), after.shared()).isPresent()
                || Stream.concat(before.blocks().keySet().stream(), after.blocks().keySet().stream())
                        .anyMatch(name -> replicas(before.get(name)) != replicas(after.get(name))
                                || Components.changedPodSetting(before.get(name), after.get(name))
                                        .isPresent());
    }

    private static long replicas(Node block) {
        return block.get("replicas").integerOr(1);
    }
}
