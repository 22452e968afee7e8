package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

final class ReplaceKeepsState implements Rule.Defaults<Milvus> {
    private static final String PREFIX = "milvus.io/";
    private static final String OPERATOR_VERSION = PREFIX + "operator-version";

    private static final RuleInfo INFO = RuleInfo.of("milvus.replace-keeps-state", Action.DEFAULT)
            .when("""
                    An UPDATE of a `Milvus` changes `spec` and drops the label `milvus.io/operator-version`, which is
                    the sign of a full replace. These are then copied from the old object, where the new one lacks them:

                    - the labels that start with `milvus.io/`;
                    - the annotations `milvus.io/pod-service-label-added` and `milvus.io/*-current-group-id`;
                    - `spec.dependencies.pulsar.inCluster.chartVersion`, if Pulsar is managed before and after.
                    """)
            .notWhen("""
                    No other annotation is copied. Without `milvus.io/dependency-values-merged` the operator merges its
                    defaults again, as it must.
                    """)
            .reason("Without it the operator would discard this edit's Helm values.")
            .background("""
                    The operator takes an object with a status and without that label for one from before v0.5.0. It
                    replaces the Helm values with those of the releases and sets Pulsar's chart to `pulsar-v2`. In a
                    cluster every reconcile then fails with "no deployment is for current group id". Use
                    `kubectl apply`, and in Argo CD leave out `Replace=true`.
                    """)
            .shown(
                    "On the running operator: all three effects. With these keys kept, the edit was applied and nothing else restarted.")
            .evidence(Sources.operator(
                    "apis/milvus.io/v1beta1/milvus_webhook.go (DefaultMeta, setDefaultMsgStreamConfigs)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !edit.after().isMilvusCluster()
                && edit.after().resource().label(OPERATOR_VERSION).isEmpty()
                && edit.before()
                        .filter(old -> !old.resource().label(OPERATOR_VERSION).isEmpty())
                        .isPresent();
    }

    @Override
    public List<Default> defaults(Edit<Milvus> edit) {
        Milvus before = edit.before().orElseThrow();
        Milvus after = edit.after();
        List<Default> kept = new ArrayList<>();
        keep(labels(before), labels(after), key -> key.startsWith(PREFIX), kept);
        keep(annotations(before), annotations(after), ReplaceKeepsState::isRolloutState, kept);
        if (before.bothManage(after, DependencyKind.PULSAR)) {
            keep(pulsar(before), pulsar(after), "chartVersion"::equals, kept);
        }
        return kept;
    }

    @Override
    public Optional<Finding> notice(Edit<Milvus> edit) {
        return Optional.of(
                Finding.at(labels(edit.after()), "a full replace dropped the operator's state, so Holdfast put it back")
                        .remedy("Use kubectl apply, and in Argo CD leave out Replace=true."));
    }

    private static void keep(Node oldMap, Node newMap, Predicate<String> keys, List<Default> kept) {
        oldMap.fields().forEach((key, old) -> {
            Node field = newMap.get(key);
            if (keys.test(key) && old.isText() && !field.isSet()) {
                kept.add(Default.set(field, old.json()).formerly(old));
            }
        });
    }

    private static boolean isRolloutState(String key) {
        return key.equals(PREFIX + "pod-service-label-added")
                || (key.startsWith(PREFIX) && key.endsWith("-current-group-id"));
    }

    private static Node labels(Milvus milvus) {
        return milvus.resource().metadata().get("labels");
    }

    private static Node annotations(Milvus milvus) {
        return milvus.resource().metadata().get("annotations");
    }

    private static Node pulsar(Milvus milvus) {
        return milvus.dependency(DependencyKind.PULSAR).inCluster();
    }
}
