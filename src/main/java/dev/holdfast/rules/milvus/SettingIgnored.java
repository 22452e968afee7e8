package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class SettingIgnored implements Rule.OnState<Milvus> {
    private static final long DEFAULT_PORT = 19_530;

    private static final List<Ignored> TABLE = List.of(
            new Ignored(
                    "`proxy`, a `*Coord` or a `*Node` under `spec.components`",
                    "the mode is standalone, and the block has more than `paused: false`, `serviceType: ClusterIP` and a `replicas` of 0 or 1",
                    "Set mode: cluster in a new instance, or use spec.components.standalone.",
                    SettingIgnored::clusterBlocks),
            new Ignored(
                    "`external: true` of Pulsar or Kafka",
                    "`msgStreamType` is absent or empty, and the queue is another",
                    "Set spec.dependencies.msgStreamType.",
                    SettingIgnored::unusedQueues),
            new Ignored(
                    "`spec.config.proxy.port`",
                    "it is not the `port` of `standalone`, or in a cluster of `proxy` (absent or 0 means 19530)",
                    "Set both.",
                    SettingIgnored::otherPort));

    private static final RuleInfo INFO = RuleInfo.of("milvus.setting-ignored", Action.WARN)
            .when("""
                    The object has one of these settings.

                    | Setting | Ignored when | Remedy |
                    |---|---|---|
                    """ + TABLE.stream().map(Ignored::row).collect(Collectors.joining("\n")))
            .notWhen("An UPDATE that changes the mode is not judged.")
            .reason("The instance turns Healthy without it.")
            .remedy("Move the setting to where the operator reads it.")
            .shown("On the running operator: each row.")
            .evidence("zilliztech/milvus-operator#194")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return edit.before()
                .filter(old -> old.isCluster() != edit.after().isCluster())
                .isEmpty();
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        for (Ignored ignored : TABLE) {
            ignored.find().apply(milvus).forEach(finding -> findings.add(finding.remedy(ignored.remedy())));
        }
    }

    private static Stream<Finding> clusterBlocks(Milvus milvus) {
        if (milvus.isCluster()) {
            return Stream.empty();
        }
        return new Components(milvus.components().shared(), true)
                .blocks().values().stream()
                        .filter(block -> block.fields().entrySet().stream()
                                .anyMatch(field -> !isFilledIn(field.getKey(), field.getValue())))
                        .map(block -> Finding.at(block, "is ignored in standalone mode")
                                .about(block.path()));
    }

    /** What the operator itself writes into a block, and leaves there when a cluster becomes standalone. */
    private static boolean isFilledIn(String key, Node value) {
        return value.isAbsent()
                || switch (key) {
                    case "paused" -> !value.isTrue();
                    case "serviceType" -> value.text().equals("ClusterIP");
                    case "replicas" -> value.integerOr(-1) == 0 || value.integerOr(-1) == 1;
                    default -> false;
                };
    }

    private static Stream<Finding> unusedQueues(Milvus milvus) {
        return milvus.dependencies().stream()
                .filter(queue -> !milvus.queueField().isSet() && queue.isExternal() && !queue.isUsed())
                .map(queue -> Finding.at(
                                queue.block().get("external"),
                                "this %s is unused, as the queue defaults to %s"
                                        .formatted(queue.kind().product(), milvus.queue()))
                        .about(queue.kind().key()));
    }

    private static Stream<Finding> otherPort(Milvus milvus) {
        Node field = milvus.config().get("proxy", "port");
        Node servicePort = milvus.components().serviceBlock().get("port");
        long served = servicePort.integerOr(0) == 0 ? DEFAULT_PORT : servicePort.integerOr(0);
        long listening = Helm.integer(field, served);
        if (listening == served || !field.isSet()) {
            return Stream.empty();
        }
        return Stream.of(Finding.at(field, "is %s, but %s is %d".formatted(field.show(), servicePort, served))
                .consequence("Milvus listens on one, and the Service points at the other.")
                .about(listening, served));
    }

    /** A setting that the schema accepts and the operator passes over. The first two parts are Markdown. */
    private record Ignored(String setting, String when, String remedy, Function<Milvus, Stream<Finding>> find) {
        String row() {
            return "| %s | %s | %s |".formatted(setting, when, remedy);
        }
    }
}
