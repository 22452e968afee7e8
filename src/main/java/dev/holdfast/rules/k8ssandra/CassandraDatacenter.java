package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Inventory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The object of cass-operator from which a datacenter runs, whether or not a K8ssandraCluster manages it. */
record CassandraDatacenter(Resource resource) {
    static final ResourceType TYPE =
            new ResourceType("cassandra.datastax.com", "v1beta1", "CassandraDatacenter", "cassandradatacenters");

    static final String OWNER_LABEL = "k8ssandra.io/cluster-name";
    static final String CHILD_LABEL = "cassandra.datastax.com/datacenter";
    static final String DELETE_PVC = "cassandra.datastax.com/delete-pvc";
    static final String DECOMMISSION = "cassandra.datastax.com/decommission-on-delete";

    static Stream<CassandraDatacenter> inNamespace(String namespace, Inventory inventory) {
        return inventory.inNamespace(TYPE, namespace).stream().map(CassandraDatacenter::new);
    }

    static Optional<Resource> ofClaim(Resource claim, Inventory inventory) {
        return inNamespace(claim.namespace(), inventory)
                .filter(datacenter -> datacenter.hasChild(claim))
                .map(CassandraDatacenter::resource)
                .findFirst();
    }

    /** The pods that have joined the ring, by a CassandraDatacenter's status. They stay listed while it is stopped. */
    static Set<String> nodesIn(Node status) {
        return status.get("nodeStatuses").fields().entrySet().stream()
                .filter(node -> node.getValue().get("hostID").isSet())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    Set<String> nodes() {
        return nodesIn(resource.status());
    }

    /** Its spec, as the rules for a K8ssandraCluster's datacenters read it. */
    Datacenter asDatacenter() {
        return new Cluster(resource).datacenters().get(0);
    }

    boolean isManaged() {
        return resource.metadata().get("labels", OWNER_LABEL).isPresent();
    }

    boolean isOwnedBy(Resource cluster) {
        return isManaged()
                && resource.label(OWNER_LABEL).equals(cluster.name())
                && ownerNamespace().equals(cluster.namespace());
    }

    /** Never found from a data-plane cluster. */
    Optional<Resource> owner(Inventory inventory) {
        return inventory.get(Cluster.TYPE, ownerNamespace(), resource.label(OWNER_LABEL));
    }

    Optional<Resource> ownerInSameNamespace(Inventory inventory) {
        return ownerNamespace().equals(resource.namespace()) ? owner(inventory) : Optional.empty();
    }

    boolean isListedBy(Resource cluster) {
        return new Cluster(cluster)
                .datacenters().stream()
                        .anyMatch(listed -> listed.name().equals(resource.name())
                                && listed.place().namespace().equals(resource.namespace()));
    }

    boolean hasCondition(String type) {
        return resource.status().get("conditions").items().stream()
                .anyMatch(condition -> condition.get("type").text().equals(type)
                        && condition.get("status").text().equals("True"));
    }

    boolean keepsClaims() {
        return resource.annotation(DELETE_PVC).equals("false");
    }

    boolean decommissionsOnDelete() {
        return resource.metadata().get("annotations", DECOMMISSION).isPresent();
    }

    /** The Secrets without which cass-operator does nothing for it. */
    boolean namesSecret(String name) {
        Cluster cluster = new Cluster(resource);
        return cluster.superuserSecret()
                        .textOr(cluster.defaultSuperuserSecret())
                        .equals(name)
                || resource.spec().get("users").items().stream()
                        .anyMatch(user -> user.get("secretName").text().equals(name));
    }

    boolean hasChild(Resource claim) {
        String label = claim.label(CHILD_LABEL);
        return !label.isEmpty()
                && (label.equals(resource.name())
                        || label.equals(resource.spec().get("datacenterName").text()));
    }

    /** Whether it holds no data. One that was made over older claims does, and would delete them. */
    boolean neverStarted(Inventory inventory) {
        return resource.status().isSet()
                && !hasCondition("Initialized")
                && nodes().isEmpty()
                && inventory.inNamespace(ResourceType.CLAIM, resource.namespace()).stream()
                        .noneMatch(claim -> hasChild(claim) && creationOf(claim).compareTo(creationOf(resource)) <= 0);
    }

    /** Whether it is going, may go, or has nothing to lose. */
    boolean isGivenUp(Inventory inventory) {
        return resource.isTerminating()
                || neverStarted(inventory)
                || owner(inventory).filter(Resource::isTerminating).isPresent()
                || deletes(inventory).stream().anyMatch(DeletePreview::isConfirmed);
    }

    /** Whether the policy lets it be deleted with a warning. */
    boolean isUnguarded(Inventory inventory) {
        return deletes(inventory).stream().anyMatch(DeletePreview::isOnlyWarned);
    }

    String show() {
        return "CassandraDatacenter " + Text.quote(resource.name());
    }

    private List<DeletePreview> deletes(Inventory inventory) {
        return Stream.concat(Stream.of(resource), owner(inventory).stream())
                .map(inventory::previewDelete)
                .toList();
    }

    private String ownerNamespace() {
        return resource.metadata()
                .get("labels", "k8ssandra.io/cluster-namespace")
                .textOr(resource.namespace());
    }

    /** The API server writes whole seconds in UTC, so the texts sort as the times do. */
    private static String creationOf(Resource object) {
        return object.metadata().get("creationTimestamp").text();
    }
}
