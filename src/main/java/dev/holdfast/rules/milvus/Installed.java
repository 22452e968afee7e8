package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the operator and Helm have made for a Milvus. Each method asks the inventory when it is called. */
record Installed(Milvus milvus, Inventory inventory) {
    static final List<String> RELEASE_LABELS = List.of("release", "app.kubernetes.io/instance");

    /** For a test that can only lift a finding: if the cluster cannot be asked, the finding stands. */
    boolean shows(Predicate<Installed> test) {
        return inventory.unlessFailing(() -> test.test(this)).orElse(false);
    }

    /** An object that was made over kept claims holds their data, though it has not run. */
    boolean neverStarted() {
        return milvus.status().isNeverDeployed()
                && shows(installed -> claimsOf(milvus.managedDependencies()).noneMatch(this::isOlderThanMilvus));
    }

    /** Whether nothing in its dependencies is worth asking about. */
    boolean isGivenUp() {
        return milvus.resource().isTerminating() || neverStarted();
    }

    Stream<Resource> claimsOf(List<Dependency> dependencies) {
        if (dependencies.isEmpty()) {
            return Stream.empty();
        }
        List<String> releases = dependencies.stream().map(Dependency::release).toList();
        return inventory.inNamespace(ResourceType.CLAIM, namespace()).stream()
                .filter(claim -> RELEASE_LABELS.stream().map(claim::label).anyMatch(releases::contains));
    }

    /** The MilvusCluster that controls the Milvus, or else the Milvus. */
    Resource topmost() {
        Resource resource = milvus.resource();
        return milvus.isChildOfMilvusCluster()
                ? inventory
                        .get(Milvus.CLUSTER_TYPE, namespace(), resource.name())
                        .orElse(resource)
                : resource;
    }

    /** Whether the operator has made the Milvus of a MilvusCluster. */
    boolean hasChild() {
        return inventory
                .get(Milvus.TYPE, namespace(), milvus.resource().name())
                .map(Milvus::new)
                .filter(Milvus::isChildOfMilvusCluster)
                .isPresent();
    }

    /** The StatefulSet {@code <name>-<suffix>}. */
    Optional<Resource> statefulSet(String suffix) {
        return inventory.get(
                ResourceType.STATEFUL_SET, namespace(), milvus.resource().name() + "-" + suffix);
    }

    Optional<Resource> claim(String name) {
        return inventory.get(ResourceType.CLAIM, namespace(), name);
    }

    /** The name of the claim's StorageClass, if both exist and the class does not let claims grow. */
    Optional<String> classThatCannotExpand(String claim) {
        return claim(claim)
                .flatMap(found -> inventory.get(
                        ResourceType.STORAGE_CLASS,
                        "",
                        found.spec().get("storageClassName").text()))
                .filter(storageClass ->
                        !storageClass.root().get("allowVolumeExpansion").isTrue())
                .map(Resource::name);
    }

    /** Where the release holds no data yet, the way past a change that Helm cannot make is to install it anew. */
    Finding withReinstallAdvice(DependencyKind kind, Finding fault) {
        if (!neverStarted()) {
            return fault;
        }
        return fault.remedy(
                "Milvus has not run yet, so confirm, then run helm uninstall %s -n %s and delete that release's claims. The operator installs it anew."
                        .formatted(Text.shellWord(milvus.dependency(kind).release()), Text.shellWord(namespace())));
    }

    private boolean isOlderThanMilvus(Resource claim) {
        // The API server writes these in UTC and whole seconds, so they sort as text.
        String created = claim.metadata().get("creationTimestamp").text();
        return !created.isEmpty()
                && created.compareTo(milvus.resource()
                                .metadata()
                                .get("creationTimestamp")
                                .text())
                        < 0;
    }

    private String namespace() {
        return milvus.resource().namespace();
    }
}
