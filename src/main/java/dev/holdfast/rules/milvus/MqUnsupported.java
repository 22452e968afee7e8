package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class MqUnsupported implements Rule.OnState<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.mq-unsupported", Action.DENY)
            .when("""
                    `spec.dependencies.msgStreamType` names a queue that this Milvus cannot run. These are separate
                    faults:

                    - `rocksmq` or `natsmq` in cluster mode;
                    - `natsmq` with series 2.6 or more, or `woodpecker` with a series below 2.6.
                    """)
            .notWhen("""
                    The field is absent. The second fault is not judged if the version is unknown, nor on an UPDATE
                    whose old object has no image or no `msgStreamType`, because the operator is filling them in.
                    """)
            .reason("Milvus would panic at start.")
            .remedy("Use pulsar, kafka or (from Milvus 2.6) woodpecker. Existing data needs a new instance for that.")
            .background("""
                    The usual way into the first fault is a standalone instance that is turned into a cluster with its
                    stored `rocksmq`. The operator does not check for either.
                    """)
            .shown("From source.")
            .evidence(
                    "milvus-io/milvus@0530fd8 internal/util/dependency/factory.go (validateMQType)",
                    "milvus-io/milvus#41565")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.restoresChild(edit);
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        Node field = milvus.queueField();
        String type = field.text();
        if (milvus.isCluster() && milvus.hasEmbeddedQueue()) {
            findings.add(Finding.at(field, field.show() + " works only in standalone mode, and this is a cluster")
                    .about("mode", type));
        }
        if (milvus.version().isEmpty() || isBeingFilledIn(edit)) {
            return;
        }
        Version version = milvus.version().orElseThrow();
        boolean from26 = Versions.isFrom26(version);
        if (type.equals(from26 ? "natsmq" : "woodpecker")) {
            String summary = "%s %s, and the image is %s"
                    .formatted(
                            field.show(),
                            from26 ? "was removed in Milvus 2.6" : "needs Milvus 2.6",
                            Versions.show(version));
            findings.add(Finding.at(field, summary).about("version", type));
        }
    }

    private static boolean isBeingFilledIn(Edit<Milvus> edit) {
        return edit.before()
                .filter(old -> old.image().isEmpty() || !old.queueField().isSet())
                .isPresent();
    }
}
