package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Inventory;
import java.util.Optional;

/**
 * What runs for a datacenter of a spec. The spec may never have taken effect, and its status holds no spec.
 *
 * @param object the CassandraDatacenter of its name in its namespace, if its cluster is the owner
 * @param isReadable false with a {@code k8sContext}, or no cluster to ask
 * @param isVacant whether no CassandraDatacenter, whoever owns it, is known to have that name
 */
record Running(
        Datacenter datacenter,
        Optional<CassandraDatacenter> object,
        boolean isReadable,
        boolean isVacant,
        boolean neverStarted) {

    static Running of(Datacenter datacenter, Inventory inventory) {
        if (!datacenter.place().context().isEmpty()) {
            return unreadable(datacenter);
        }
        Cluster cluster = datacenter.cluster();
        String namespace = datacenter.place().namespace();
        Optional<CassandraDatacenter> namesake = cluster.isCassandraDatacenter()
                ? Optional.of(new CassandraDatacenter(cluster.resource()))
                : inventory
                        .get(CassandraDatacenter.TYPE, namespace, datacenter.name())
                        .map(CassandraDatacenter::new);
        if (namesake.isEmpty()) {
            boolean lacks = inventory.lacks(CassandraDatacenter.TYPE, namespace, datacenter.name());
            return new Running(datacenter, namesake, lacks, lacks, false);
        }
        Optional<CassandraDatacenter> object =
                namesake.filter(found -> cluster.isCassandraDatacenter() || found.isOwnedBy(cluster.resource()));
        return new Running(
                datacenter,
                object,
                true,
                false,
                object.filter(found -> found.neverStarted(inventory)).isPresent());
    }

    /** For a refusal that the specs already give, and that so stands if the API server does not answer. */
    static Running orUnreadable(Datacenter datacenter, Inventory inventory) {
        return inventory.unlessFailing(() -> of(datacenter, inventory)).orElseGet(() -> unreadable(datacenter));
    }

    /** Whether a datacenter of the old spec is worth asking for a token about. */
    static boolean mayHoldData(Datacenter old, Inventory inventory) {
        return orUnreadable(old, inventory).mayHoldData();
    }

    static boolean anyKeptMayHoldData(Edit<Cluster> edit) {
        // Counted, so that all are asked for in one round.
        return Kept.in(edit).stream()
                        .filter(kept -> mayHoldData(kept.before(), edit.inventory()))
                        .count()
                > 0;
    }

    /** Asks nothing about a datacenter that the status has. */
    static boolean isUncreated(Datacenter old, Inventory inventory) {
        return old.isMissingFromStatus() && orUnreadable(old, inventory).isUncreated();
    }

    /** Whether the operator has looked at the spec, and has not got as far as this datacenter. */
    boolean isUncreated() {
        return datacenter.isMissingFromStatus()
                && object.isEmpty()
                && (isReadable
                        || datacenter
                                .cluster()
                                .resource()
                                .status()
                                .get("datacenters")
                                .isSet());
    }

    boolean mayHoldData() {
        return !neverStarted && !isUncreated();
    }

    private static Running unreadable(Datacenter datacenter) {
        return new Running(datacenter, Optional.empty(), false, false, false);
    }
}
