package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Difference;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

final class ConfigNotApplied implements Rule.OnUpdate<Milvus> {
    private static final List<String> READ_AT_START = List.of(
            "minio",
            "etcd",
            "tls",
            "internaltls",
            "proxy.port",
            "proxy.http",
            "common.security.tlsMode",
            "common.security.authorizationEnabled",
            "common.storageType",
            "common.ttMsgEnabled");
    private static final List<String> DELETED_BY_OPERATOR = List.of("etcd.endpoints", "minio.address", "minio.port");
    private static final List<String> MINIO_KEYS = List.of("accessKey", "secretKey");

    private static final RuleInfo INFO = RuleInfo.of("milvus.config-not-applied", Action.WARN)
            .when("""
                    The old object is deployed and not `Stopped`, the new `spec.components.updateConfigMapOnly` is
                    `true`, and the UPDATE changes one of these. The first is reported.

                    - The addresses of a dependency that is external before and after.
                    - `accessKey` or `secretKey` in the values of managed storage.
                    - Anything in `spec.config` at or under %s.
                    """.formatted(inCode(READ_AT_START)))
            .notWhen("""
                    A pod setting of `spec.components` changes too. The key is one that the operator deletes (%s).
                    Milvus reloads many other keys. The merge write and the legacy sync are skipped.
                    """.formatted(inCode(DELETED_BY_OPERATOR)))
            .reason("Each pod takes it whenever it next restarts.")
            .remedy("Change spec.components.podAnnotations too.")
            .versions("The operator stores `updateConfigMapOnly: true` from v1.3.0.")
            .shown("On the running operator: that no pod restarts, and the remedy. The list of keys is from source.")
            .evidence("zilliztech/milvus-operator#455", "zilliztech/milvus-operator#129")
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
        if (!before.status().isDeployed()
                || before.status().isStopped()
                || !after.components().get("updateConfigMapOnly").isTrue()
                || Components.changedPodSetting(
                                before.components().shared(), after.components().shared())
                        .isPresent()) {
            return;
        }
        changedAddress(before, after)
                .map(ConfigNotApplied::notApplied)
                .or(() -> changedMinioKey(before, after)
                        .map(key -> notApplied(key).consequence("MinIO takes it at once; Milvus keeps the old one.")))
                .or(() -> changedConfig(before.config(), after.config()).map(ConfigNotApplied::notApplied))
                .ifPresent(findings::add);
    }

    private static Finding notApplied(Node field) {
        return Finding.at(field, "is read only at start, and Milvus is not restarted")
                .about(field.path());
    }

    private static Optional<Node> changedAddress(Milvus before, Milvus after) {
        return after.dependencies().stream()
                .filter(now -> {
                    Dependency old = before.dependency(now.kind());
                    return old.isUsed()
                            && now.isUsed()
                            && old.isExternal()
                            && now.isExternal()
                            && !old.addressField().sameAs(now.addressField());
                })
                .map(Dependency::addressField)
                .findFirst();
    }

    private static Optional<Node> changedMinioKey(Milvus before, Milvus after) {
        Node old = before.storage().values();
        Node now = after.storage().values();
        return MINIO_KEYS.stream()
                .filter(key -> before.bothManage(after, DependencyKind.STORAGE)
                        && !old.get(key).asText().equals(now.get(key).asText()))
                .map(now::get)
                .findFirst();
    }

    private static Optional<Node> changedConfig(Node before, Node after) {
        List<FieldPath> deleted =
                DELETED_BY_OPERATOR.stream().map(key -> at(after, key).path()).toList();
        return READ_AT_START.stream()
                .flatMap(key -> Difference.inMeaning(at(before, key), at(after, key)).stream())
                .map(Difference::after)
                .filter(field -> Collections.disjoint(field.path().steps(), deleted))
                .findFirst();
    }

    private static Node at(Node config, String dottedKey) {
        return config.get(dottedKey.split("\\.", -1));
    }

    private static String inCode(List<String> keys) {
        return keys.stream().collect(Collectors.joining("`, `", "`", "`"));
    }
}
