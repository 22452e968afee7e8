package dev.holdfast.rules.k8ssandra;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Compares the racks of kept datacenters. The cluster level is compared once for all of them. */
final class RackChanges {
    private final int unchangedInherited;
    private final List<String> rezonedInherited = new ArrayList<>();

    RackChanges(RackList old, RackList now) {
        int shared = Math.min(old.names().size(), now.names().size());
        int same = 0;
        while (same < shared && old.names().get(same).equals(now.names().get(same))) {
            same++;
        }
        unchangedInherited = same;
        for (String name : old.names()) {
            if (isNewZone(old.zoneOf(name), now.zoneOf(name))) {
                rezonedInherited.add(name);
            }
        }
    }

    /** The position of the first old rack that is no longer in its place. */
    OptionalInt firstDisplaced(Racks old, Racks now) {
        for (int position = unchangedInherited; position < old.count(); position++) {
            if (position == now.count() || !old.name(position).equals(now.name(position))) {
                return OptionalInt.of(position);
            }
        }
        return OptionalInt.empty();
    }

    /** An existing rack that gets another zone. */
    Optional<String> firstRezoned(Racks old, Racks now) {
        for (List<String> candidates : List.of(now.ownNames(), old.ownNames(), rezonedInherited)) {
            for (String name : candidates) {
                if (old.has(name) && isNewZone(old.zoneOf(name), now.zoneOf(name))) {
                    return Optional.of(name);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isNewZone(String old, String now) {
        return !now.isEmpty() && !now.equals(old);
    }
}
