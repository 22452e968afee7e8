package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Inventory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds colliding datacenters without trying every pair. Each is filed under the names that it claims, and only those
 * that meet under a key are compared.
 */
final class Collisions {
    /** One rival of a name makes a finding. The others allow for the cluster itself and for old collisions. */
    private static final int MOST_RIVALS = 8;

    private static final Inventory.Index BY_CLAIMED_NAME =
            new Inventory.Index(K8ssandraRules.CLUSTER, Collisions::claimedKeys, MOST_RIVALS);

    private Collisions() {}

    /** For each datacenter and each name that it claims, the first collision with an earlier one that passes the test. */
    static Set<Collision> withinObject(Cluster cluster, Predicate<Collision> wanted) {
        Set<Collision> found = new LinkedHashSet<>();
        Map<String, List<Datacenter>> earlier = new HashMap<>();
        for (Datacenter own : cluster.datacenters()) {
            Set<String> keys = stemKeys(own);
            keys.add("name " + own.name());
            keys.add("ring " + own.ringName());
            for (String key : keys) {
                List<Datacenter> rivals = earlier.computeIfAbsent(key, unused -> new ArrayList<>());
                first(rivals, other -> Collision.withinObject(own, other).filter(wanted))
                        .ifPresent(found::add);
                rivals.add(own);
            }
        }
        return found;
    }

    /** The same for some of a cluster's datacenters and those of all other clusters. It asks the inventory once. */
    static Set<Collision> withOtherClusters(
            Cluster cluster, List<Datacenter> datacenters, Inventory inventory, Predicate<Collision> wanted) {
        Set<String> keys = new HashSet<>();
        datacenters.forEach(own -> keys.addAll(contestedKeys(own)));
        Map<String, List<Datacenter>> rivals = new HashMap<>();
        for (Datacenter other : otherDatacenters(cluster, keys, inventory)) {
            // Objects with exactly the same cluster name form one ring, and are meant to share their seeds.
            boolean sameRing = other.cluster().name().equals(cluster.name());
            for (String key : sameRing ? nameKeys(other) : claimedKeys(other)) {
                rivals.computeIfAbsent(key, unused -> new ArrayList<>()).add(other);
            }
        }
        Set<Collision> found = new LinkedHashSet<>();
        for (Datacenter own : datacenters) {
            for (String key : contestedKeys(own)) {
                first(
                                rivals.getOrDefault(key, List.of()),
                                other -> Collision.betweenClusters(own, other).filter(wanted))
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** The datacenters of other clusters that are the same CassandraDatacenter as one of this cluster's. */
    static List<Datacenter> sharedWith(Cluster cluster, Inventory inventory) {
        Set<String> keys =
                cluster.datacenters().stream().map(Collisions::objectKey).collect(Collectors.toSet());
        return otherDatacenters(cluster, keys, inventory).stream()
                .filter(other -> keys.contains(objectKey(other)))
                .toList();
    }

    private static Optional<Collision> first(List<Datacenter> rivals, Function<Datacenter, Optional<Collision>> test) {
        return rivals.stream().map(test).flatMap(Optional::stream).findFirst();
    }

    private static List<Datacenter> otherDatacenters(Cluster cluster, Set<String> keys, Inventory inventory) {
        return inventory.find(BY_CLAIMED_NAME, keys).stream()
                .filter(other -> !other.isSameObject(cluster.resource()))
                .flatMap(other -> new Cluster(other).datacenters().stream())
                .toList();
    }

    private static Set<String> claimedKeys(Resource cluster) {
        Set<String> keys = new HashSet<>();
        new Cluster(cluster).datacenters().forEach(datacenter -> keys.addAll(claimedKeys(datacenter)));
        return keys;
    }

    private static Set<String> claimedKeys(Datacenter datacenter) {
        Set<String> keys = nameKeys(datacenter);
        keys.add(seedKey(datacenter, hasCleanClusterName(datacenter)));
        return keys;
    }

    /** Of two names that differ but clean to the same, at most one is clean. So many equal, clean names never meet. */
    private static Set<String> contestedKeys(Datacenter datacenter) {
        Set<String> keys = nameKeys(datacenter);
        keys.add(seedKey(datacenter, false));
        if (!hasCleanClusterName(datacenter)) {
            keys.add(seedKey(datacenter, true));
        }
        return keys;
    }

    private static boolean hasCleanClusterName(Datacenter datacenter) {
        return datacenter.cluster().name().equals(datacenter.cluster().cleanName());
    }

    private static Set<String> nameKeys(Datacenter datacenter) {
        Set<String> keys = stemKeys(datacenter);
        keys.add(objectKey(datacenter));
        return keys;
    }

    private static Set<String> stemKeys(Datacenter datacenter) {
        Set<String> keys = new LinkedHashSet<>();
        Collision.stems(datacenter).forEach(stem -> keys.add(key("stem", datacenter.place(), stem)));
        return keys;
    }

    private static String objectKey(Datacenter datacenter) {
        return key("object", datacenter.place(), datacenter.name());
    }

    private static String seedKey(Datacenter datacenter, boolean clean) {
        return key(
                clean ? "seeds" : "cleaned-seeds",
                datacenter.place(),
                datacenter.cluster().namePrefix());
    }

    private static String key(String kind, Place place, String name) {
        return kind + '\0' + place.context() + '\0' + place.namespace() + '\0' + name;
    }
}
