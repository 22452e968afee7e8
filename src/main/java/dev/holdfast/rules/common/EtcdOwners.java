package dev.holdfast.rules.common;

import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Inventory;
import java.util.Optional;

/** Finds the database of another product that installed an etcd StatefulSet, and whose rules judge it too. */
@FunctionalInterface
public interface EtcdOwners {
    Optional<Owner> of(String namespace, String statefulSet, Inventory inventory);

    /** Such a database. Each method asks the inventory only when it is called. */
    interface Owner {
        /** How many members it wants. */
        long members();

        /** Whether it is terminating or never started, so that nothing in its etcd is worth asking about. */
        boolean isGivenUp();

        /** Its own delete, as far as that is about etcd. */
        DeletePreview deleteOfEtcd();
    }
}
