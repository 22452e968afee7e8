package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class ReferenceMissing implements Rule.OnState<Milvus> {
    private static final List<String> SECRET_KEYS = List.of("accesskey", "secretkey");

    private static final RuleInfo INFO = RuleInfo.of("milvus.reference-missing", Action.WARN)
            .when("""
                    - Storage is external, `spec.config.minio.useIAM` is not `true`, and
                      `spec.dependencies.storage.secretRef` is empty or names no Secret with the keys `accesskey` and
                      `secretkey`. Only `check` and `audit` look at the Secret; the webhook may not.
                    - A class key of `milvus.volume-changed` names no StorageClass.
                    """)
            .notWhen("""
                    The class is empty or `-`, persistence is off, or there is an existing claim. An object is merely
                    not among the files that `check` reads.
                    """)
            .reason("The instance stays Pending.")
            .remedy("Create it, or mend the name.")
            .background(
                    "It only warns, since a sync may bring the object a moment later. A wrong class cannot be mended in place.")
            .shown("On the running operator: the missing Secret, and the failed repair of a class.")
            .evidence("milvus-io/milvus#33827")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    // A reference that the old object had is not looked up, so that other edits cost no call.
    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        Inventory inventory = edit.inventory();
        Optional<String> oldSecret =
                edit.before().flatMap(ReferenceMissing::secretRef).map(Node::text);
        secretRef(milvus)
                .filter(field -> !oldSecret.equals(Optional.of(field.text())))
                .flatMap(field -> secretFault(field, milvus.resource().namespace(), inventory))
                .ifPresent(findings::add);
        Map<FieldPath, String> oldClasses = edit.before().stream()
                .flatMap(ReferenceMissing::classes)
                .collect(Collectors.toMap(name -> name.field().path(), Effective::value, (first, same) -> first));
        classes(milvus)
                .filter(name -> !name.value().equals(oldClasses.get(name.field().path())))
                .filter(name -> inventory.lacks(ResourceType.STORAGE_CLASS, "", name.value()))
                .forEach(name -> findings.add(Finding.at(name.field(), "there is no StorageClass " + name.show())
                        .about(name.field().path(), name.value())));
    }

    private static Optional<Node> secretRef(Milvus milvus) {
        boolean needed = milvus.storage().isExternal()
                && !milvus.config().get("minio", "useIAM").isTrue();
        return needed ? Optional.of(milvus.storage().block().get("secretRef")) : Optional.empty();
    }

    private static Optional<Finding> secretFault(Node field, String namespace, Inventory inventory) {
        String name = field.text();
        if (name.isEmpty()) {
            return Optional.of(Finding.at(field, "is empty, although storage is external")
                    .remedy(
                            "Name a Secret with the keys accesskey and secretkey, or set spec.config.minio.useIAM: true.")
                    .about("secret", name));
        }
        return inventory
                .ifAnswered(() -> isUnusable(namespace, name, inventory))
                .filter(unusable -> unusable)
                .map(unusable -> Finding.at(
                                field,
                                "there is no Secret %s with the keys accesskey and secretkey".formatted(field.show()))
                        .about("secret", name));
    }

    private static boolean isUnusable(String namespace, String name, Inventory inventory) {
        return inventory
                .get(ResourceType.SECRET, namespace, name)
                .map(secret -> !SECRET_KEYS.stream()
                        .allMatch(key -> secret.root().get("data", key).isPresent()))
                .orElseGet(() -> inventory.lacks(ResourceType.SECRET, namespace, name));
    }

    private static Stream<Effective> classes(Milvus milvus) {
        Stream<Effective> ofCharts = Volume.ALL.stream()
                .filter(volume -> milvus.dependency(volume.dependency()).isManaged()
                        && volume.isEnabled(milvus)
                        && volume.existingClaim(milvus).assumed())
                .map(volume -> volume.storageClass(milvus));
        Stream<Effective> ofQueue =
                QueueVolume.of(milvus).filter(QueueVolume::isMadeByOperator).map(QueueVolume::storageClass).stream();
        return Stream.concat(ofCharts, ofQueue)
                .filter(name -> !name.assumed() && !name.value().equals("-"));
    }
}
