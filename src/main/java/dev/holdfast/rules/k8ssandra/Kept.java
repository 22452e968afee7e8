package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Edit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A datacenter that both sides of an update have.
 *
 * @param before what it is compared with: its old spec, or what runs
 * @param written its old spec, which decides the path that a message names
 */
record Kept(Datacenter before, Datacenter after, Optional<Datacenter> written) {
    Kept(Datacenter before, Datacenter after) {
        this(before, after, Optional.of(before));
    }

    /** None for a CREATE. */
    static List<Kept> in(Edit<Cluster> edit) {
        return edit.isCreate()
                ? List.of()
                : edit.after().keptSince(edit.before().orElseThrow());
    }

    static Optional<Kept> of(Edit<Cluster> edit, Datacenter datacenter) {
        return Edits.former(edit, datacenter).map(old -> new Kept(old, datacenter));
    }

    Kept against(CassandraDatacenter object) {
        return new Kept(object.asDatacenter(), after, written);
    }

    String name() {
        return after.name();
    }

    String show() {
        return after.show();
    }

    /** The level at which a message names an inheritable field. */
    Node field(String... keys) {
        return after.field(written, keys);
    }

    /** The position of the first old rack that is no longer in its place. */
    OptionalInt firstDisplacedRack() {
        return after.cluster().racksSince(before.cluster()).firstDisplaced(before.racks(), after.racks());
    }

    /** An existing rack that gets another zone. */
    Optional<String> firstRezonedRack() {
        return after.cluster().racksSince(before.cluster()).firstRezoned(before.racks(), after.racks());
    }

    /** Whether racks are added at the end, and the existing ones stay in their places. */
    boolean appendsRacks() {
        return after.racks().count() > before.racks().count()
                && firstDisplacedRack().isEmpty();
    }

    boolean shrinks() {
        return after.hasSize() && after.size() < before.size();
    }
}
