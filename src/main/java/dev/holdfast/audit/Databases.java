package dev.holdfast.audit;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rules.Catalogue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts the listed objects and claims into databases, each known by its topmost object in the list. */
final class Databases {
    private final Engine engine;
    private final Fetcher cluster;
    private final Set<Identity> listed;
    private final Map<Identity, List<Resource>> boundClaims = new HashMap<>();

    Databases(Engine engine, Fetcher cluster, List<Resource> objects, List<Resource> claims) {
        this.engine = engine;
        this.cluster = cluster;
        listed = objects.stream().map(Identity::of).collect(Collectors.toSet());
        for (Resource claim : claims) {
            if (claim.status().get("phase").text().equals("Bound")) {
                above(claim)
                        .map(this::topmost)
                        .ifPresent(database -> boundClaims
                                .computeIfAbsent(Identity.of(database), unused -> new ArrayList<>())
                                .add(claim));
            }
        }
    }

    /** False for a StatefulSet that is no etcd. */
    boolean isGuarded(Resource object) {
        return Catalogue.DATABASES.stream()
                        .anyMatch(type -> type.isCustom() && type.kind().equals(object.kind()))
                || above(object).isPresent();
    }

    /** Whether no other object of its namespace stands for it. */
    boolean standsAlone(Resource object) {
        Resource topmost = topmost(object);
        return topmost.isSameObject(object) || !topmost.namespace().equals(object.namespace());
    }

    boolean haveClaims() {
        return !boundClaims.isEmpty();
    }

    /** None unless it is a topmost object. */
    List<Resource> boundClaimsOf(Resource object) {
        return boundClaims.getOrDefault(Identity.of(object), List.of());
    }

    private Resource topmost(Resource object) {
        return above(object)
                .filter(whole -> !whole.isSameObject(object))
                .map(this::topmost)
                .orElse(object);
    }

    private Optional<Resource> above(Resource object) {
        return Catalogue.PRODUCTS.stream()
                .flatMap(product -> product.parts().stream())
                .filter(part -> part.type().kind().equals(object.kind()))
                .flatMap(part -> engine.lookUp(object, cluster, part.whole()).stream())
                .filter(whole -> listed.contains(Identity.of(whole)))
                .findFirst();
    }
}
