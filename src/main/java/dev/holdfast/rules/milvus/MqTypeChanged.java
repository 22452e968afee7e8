package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Set;

final class MqTypeChanged implements Rule.OnUpdate<Milvus> {
    private static final Set<String> FILLED_IN_FOR_CLUSTER = Set.of("pulsar");
    private static final Set<String> FILLED_IN_FOR_STANDALONE = Set.of("rocksmq", "woodpecker");

    private static final RuleInfo INFO = RuleInfo.of("milvus.mq-type-changed", Action.CONFIRM)
            .when("""
                    On UPDATE, the old object has a `spec.dependencies.msgStreamType` and the new queue differs from it.
                    Removing the line counts if the default differs. Or the old object has none, and the new one names a
                    type that the operator would never fill in for the old mode.
                    """)
            .notWhen("""
                    The operator fills in the field: `pulsar` in cluster mode, and `rocksmq` or `woodpecker` in
                    standalone mode. The old object is never deployed.
                    """)
            .reason("""
                    The checkpoints in etcd refer to the old queue, so unflushed writes would be lost and collections
                    would hang while loading.
                    """)
            .remedy("""
                    Keep the old type in this field, or back up and restore into a new instance. Otherwise confirm if this
                    undoes an edit, or if you are following Milvus's own procedure for an online switch.
                    """)
            .background("""
                    A Pulsar or Kafka that is added after the merge also gets none of the operator's Helm defaults.
                    Recent Milvus documents an online switch; the first version that has it is unconfirmed. The operator
                    does not check for this.
                    """)
            .shown("On the running operator: the switch, and a Kafka installed without its defaults.")
            .evidence(
                    Sources.operator("docs/administration/manage-dependencies/message-storage.md"),
                    "milvus-io/milvus#26002",
                    "milvus-io/milvus#43181",
                    "milvus-io/milvus-docs#3421")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.strandsNoData(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        Effective from = Effective.of(before.queueField(), before.queue());
        Effective to = Effective.of(after.queueField(), after.queue());
        Set<String> filledIn = before.isCluster() ? FILLED_IN_FOR_CLUSTER : FILLED_IN_FOR_STANDALONE;
        boolean changed = from.assumed()
                ? !to.assumed() && !filledIn.contains(to.value())
                : !from.value().equals(to.value());
        if (changed) {
            findings.add(Effective.change(from, to));
        }
    }
}
