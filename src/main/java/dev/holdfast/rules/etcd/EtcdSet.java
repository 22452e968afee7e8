package dev.holdfast.rules.etcd;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.manifest.Environment;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.rule.Read;
import dev.holdfast.rules.common.EtcdOwners;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A StatefulSet as the Bitnami chart makes it. One without the etcd container has no variables and no data volume. */
final class EtcdSet {
    /** All that the rules for deletes need. */
    static final Read READ = Read.of(
            ResourceType.STATEFUL_SET,
            Read.Scope.NAMESPACE,
            "spec.replicas|persistentVolumeClaimRetentionPolicy",
            "spec.volumeClaimTemplates.metadata.name",
            "spec.template.spec.volumes",
            "spec.template.spec.containers.name|volumeMounts|env");

    private static final Set<String> DATA_PATHS = Set.of("/bitnami/etcd", "/bitnami/etcd/");

    private final Resource resource;
    private final EtcdOwners owners;
    private final Node container;
    private final Optional<Node> ephemeralVolume;

    EtcdSet(Resource resource, EtcdOwners owners) {
        this.resource = resource;
        this.owners = owners;
        Node containers = template().get("spec", "containers");
        this.container = containers.items().stream()
                .filter(one -> one.get("name").text().equals("etcd")
                        && dataVolumeName(one).isPresent())
                .findFirst()
                .orElseGet(() -> new Node(MissingNode.getInstance(), containers.path()));
        this.ephemeralVolume = dataVolumeName(container).flatMap(this::emptyDirNamed);
    }

    Resource resource() {
        return resource;
    }

    boolean hasEtcdContainer() {
        return container.isPresent();
    }

    Node container() {
        return container;
    }

    /** The data volume, if it is an emptyDir. */
    Optional<Node> ephemeralVolume() {
        return ephemeralVolume;
    }

    boolean isEphemeral() {
        return ephemeralVolume.isPresent();
    }

    boolean hasClaimTemplate(String name) {
        return resource.spec().get("volumeClaimTemplates").items().stream()
                .anyMatch(claim -> claim.get("metadata", "name").text().equals(name));
    }

    /** Takes {@code whenDeleted} or {@code whenScaled}. */
    Node claimPolicy(String occasion) {
        return resource.spec().get("persistentVolumeClaimRetentionPolicy", occasion);
    }

    boolean deletesClaims(String occasion) {
        return hasEtcdContainer()
                && resource.spec().get("volumeClaimTemplates").isSet()
                && claimPolicy(occasion).text().equals("Delete");
    }

    Node template() {
        return resource.spec().get("template");
    }

    Node updateStrategy() {
        return resource.spec().get("updateStrategy");
    }

    Node replicasField() {
        return resource.spec().get("replicas");
    }

    long replicas() {
        return replicasField().integerOr(1);
    }

    boolean stopsPodsTogether() {
        return resource.spec().get("podManagementPolicy").text().equals("Parallel");
    }

    /** The lowest ordinal whose pod the controller replaces by itself. */
    long floor() {
        return updateStrategy().get("type").text().equals("OnDelete")
                ? Long.MAX_VALUE
                : updateStrategy().get("rollingUpdate", "partition").integerOr(0);
    }

    boolean hasOutdatedPods() {
        Node status = resource.status();
        return status.get("updatedReplicas").integerOr(0)
                < status.get("replicas").integerOr(0);
    }

    String image() {
        return container.get("image").text();
    }

    ImageGeneration generation() {
        return ImageGeneration.of(image());
    }

    String chart() {
        return template().get("metadata", "labels", "helm.sh/chart").text();
    }

    Environment env() {
        return new Environment(container.get("env"));
    }

    Members members() {
        return new Members(this);
    }

    /** The Milvus that accounts for it. */
    Optional<EtcdOwners.Owner> owner(Inventory inventory) {
        return owners.of(resource.namespace(), resource.name(), inventory);
    }

    /** Whether that Milvus passes the test. An owner can only lift a finding, so one that cannot be read does not. */
    boolean hasOwnerThat(Inventory inventory, Predicate<EtcdOwners.Owner> test) {
        try {
            return owner(inventory).filter(test).isPresent();
        } catch (InventoryException unreadable) {
            return false;
        }
    }

    private static Optional<String> dataVolumeName(Node container) {
        return container.get("volumeMounts").items().stream()
                .filter(mount -> DATA_PATHS.contains(mount.get("mountPath").text()))
                .map(mount -> mount.get("name").text())
                .findFirst();
    }

    private Optional<Node> emptyDirNamed(String name) {
        return template().get("spec", "volumes").items().stream()
                .filter(volume -> volume.get("name").text().equals(name) && isEmptyDir(volume))
                .findFirst()
                .filter(volume -> !hasClaimTemplate(name));
    }

    // A manifest may name no source at all, which the API server turns into an emptyDir.
    private static boolean isEmptyDir(Node volume) {
        return !volume.get("emptyDir").isAbsent()
                || volume.fields().entrySet().stream()
                        .allMatch(field -> field.getKey().equals("name")
                                || field.getValue().isAbsent());
    }
}
