package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Inventory;
import java.util.List;
import java.util.Optional;

/** The databases whose data would go with a namespace, each by its topmost object there. */
final class NamespaceLosses {
    private NamespaceLosses() {}

    /** A datacenter that has a CassandraDatacenter is left to {@link #ofDatacenter}, which knows if it keeps its claims. */
    static Optional<Resource> ofCluster(Resource cluster, Inventory inventory) {
        Place here = new Place("", cluster.namespace());
        List<Running> keepingClaims = new Cluster(cluster)
                .datacenters().stream()
                        .filter(datacenter -> datacenter.place().equals(here) && datacenter.keepsClaims())
                        .map(datacenter -> Running.of(datacenter, inventory))
                        .filter(running -> running.object().isEmpty() && running.mayHoldData())
                        .toList();
        return Optional.of(cluster)
                .filter(unused -> !keepingClaims.isEmpty()
                        || inventory.previewDelete(cluster).isRefused());
    }

    static Optional<Resource> ofDatacenter(Resource object, Inventory inventory) {
        CassandraDatacenter datacenter = new CassandraDatacenter(object);
        if (datacenter.neverStarted(inventory)) {
            return Optional.empty();
        }
        Optional<Resource> owner = datacenter.ownerInSameNamespace(inventory);
        if (datacenter.keepsClaims()) {
            return Optional.of(owner.orElse(object));
        }
        if (object.isTerminating() || owner.filter(datacenter::isListedBy).isPresent()) {
            return Optional.empty();
        }
        DeletePreview delete = inventory.previewDelete(object);
        return owner.isPresent()
                ? owner.filter(unused -> delete.isRefused())
                : Optional.of(object).filter(unused -> !delete.isConfirmed());
    }

    /** A claim that has outlived its CassandraDatacenter counts as that. */
    static Optional<Resource> ofClaim(Resource claim, Inventory inventory) {
        String name = claim.label(CassandraDatacenter.CHILD_LABEL);
        boolean leftBehind = ClaimDelete.isBoundForCassandra(claim)
                && !claim.isTerminating()
                && inventory
                        .get(CassandraDatacenter.TYPE, claim.namespace(), name)
                        .isEmpty()
                && CassandraDatacenter.inNamespace(claim.namespace(), inventory)
                        .noneMatch(datacenter -> datacenter.hasChild(claim));
        return leftBehind
                ? Optional.of(Resource.named(CassandraDatacenter.TYPE.kind(), claim.namespace(), name))
                : Optional.empty();
    }
}
