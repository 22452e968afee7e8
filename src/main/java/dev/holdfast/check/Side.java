package dev.holdfast.check;

import dev.holdfast.manifest.Identity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The guarded objects of the input before or after the change, in their order. */
final class Side {
    private final List<Manifest> manifests = new ArrayList<>();
    private final Map<Identity, Manifest> byIdentity = new HashMap<>();
    private final Set<Identity> doubted = new HashSet<>();
    private int others;

    /** Gives the earlier manifest instead if the object is there already. */
    Optional<Manifest> add(Manifest manifest) {
        Manifest earlier = manifest.isNamed() ? byIdentity.putIfAbsent(manifest.identity(), manifest) : null;
        if (earlier == null) {
            manifests.add(manifest);
        }
        return Optional.ofNullable(earlier);
    }

    /** Notes that the object exists, but that the files do not say for sure what it holds. */
    void doubt(Manifest manifest) {
        doubted.add(manifest.identity());
    }

    boolean isInDoubt(Manifest manifest) {
        return doubted.contains(manifest.identity());
    }

    /** Counts an object that no rule looks at. */
    void addOther() {
        others++;
    }

    List<Manifest> manifests() {
        return manifests;
    }

    /** This side's manifest for the same object. */
    Optional<Manifest> counterpartOf(Manifest other) {
        return other.isNamed() ? Optional.ofNullable(byIdentity.get(other.identity())) : Optional.empty();
    }

    int others() {
        return others;
    }

    /** The number of objects of any kind. */
    int size() {
        return manifests.size() + others;
    }
}
