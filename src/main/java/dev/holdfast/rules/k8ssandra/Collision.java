package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Inventory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Two datacenters that lay claim to one name. Each is filed under the names that it claims, and only those that meet
 * there are compared, since trying every pair would take quadratic time.
 */
record Collision(Clause clause, String name, Datacenter own, Datacenter other) {
    private static final List<Clause> WITHIN_OBJECT =
            List.of(Clause.SAME_NAME, Clause.SAME_RING_NAME, Clause.SAME_STEM);
    private static final List<Clause> BETWEEN_CLUSTERS =
            List.of(Clause.SAME_CASSANDRA_DATACENTER, Clause.SAME_STEM, Clause.SAME_SEED_SERVICE);

    /** One rival of a name makes a finding. The others allow for the cluster itself and for old collisions. */
    private static final int MOST_RIVALS = 8;

    private static final Inventory.Index BY_CLAIMED_NAME =
            new Inventory.Index(Cluster.TYPE, Collision::indexKeys, MOST_RIVALS);

    /** The kinds of name that a datacenter claims. The constants go into confirmation tokens. */
    enum Clause {
        SAME_CASSANDRA_DATACENTER,
        SAME_NAME,
        SAME_RING_NAME,
        SAME_STEM,
        SAME_SEED_SERVICE;

        private Stream<Key> keys(Datacenter datacenter) {
            Cluster cluster = datacenter.cluster();
            Stream<String> names = switch (this) {
                case SAME_CASSANDRA_DATACENTER, SAME_NAME -> Stream.of(datacenter.name());
                case SAME_RING_NAME -> Stream.of(datacenter.ringName());
                case SAME_STEM ->
                    Stream.of(datacenter.name(), datacenter.ringName())
                            .distinct()
                            .map(name -> cluster.namePrefix() + Names.clean(name));
                case SAME_SEED_SERVICE -> Stream.of(cluster.namePrefix() + "seed-service");
            };
            Place place = this == SAME_NAME || this == SAME_RING_NAME ? Place.ANYWHERE : datacenter.place();
            return names.map(name -> new Key(this, place, name));
        }
    }

    private record Key(Clause clause, Place place, String name) {
        /** Objects with exactly the same cluster name form one ring, and are meant to share their seeds. */
        boolean isContested(Cluster own, Cluster other) {
            return clause != Clause.SAME_SEED_SERVICE || !own.name().equals(other.name());
        }

        /** The many objects of one ring must not crowd a name that only cleans to theirs out of the index. */
        String inIndex(boolean cleanClusterName) {
            return String.join(
                    "\0",
                    clause.name(),
                    place.context(),
                    place.namespace(),
                    name,
                    clause == Clause.SAME_SEED_SERVICE && cleanClusterName ? "clean" : "");
        }
    }

    /** By the first clause that matches. */
    static Optional<Collision> of(Datacenter own, Datacenter other) {
        List<Clause> clauses = own.cluster().equals(other.cluster()) ? WITHIN_OBJECT : BETWEEN_CLUSTERS;
        return keys(own, clauses).stream()
                .filter(keys(other, clauses)::contains)
                .filter(key -> key.isContested(own.cluster(), other.cluster()))
                .findFirst()
                .map(key -> new Collision(key.clause(), key.name(), own, other));
    }

    /** For each datacenter and each name that it claims, the first collision with an earlier one that passes the test. */
    static Set<Collision> withinObject(Cluster cluster, Predicate<Collision> wanted) {
        Set<Collision> found = new LinkedHashSet<>();
        Map<Key, List<Datacenter>> earlier = new HashMap<>();
        for (Datacenter own : cluster.datacenters()) {
            for (Key key : keys(own, WITHIN_OBJECT)) {
                List<Datacenter> rivals = earlier.computeIfAbsent(key, unused -> new ArrayList<>());
                first(own, rivals, wanted).ifPresent(found::add);
                rivals.add(own);
            }
        }
        return found;
    }

    /** The same for some of a cluster's datacenters and those of all other clusters. */
    static Set<Collision> withOtherClusters(
            Cluster cluster, List<Datacenter> datacenters, Inventory inventory, Predicate<Collision> wanted) {
        Map<Key, List<Datacenter>> rivals = rivals(cluster, datacenters, BETWEEN_CLUSTERS, inventory);
        Set<Collision> found = new LinkedHashSet<>();
        for (Datacenter own : datacenters) {
            for (Key key : keys(own, BETWEEN_CLUSTERS)) {
                first(own, rivals.getOrDefault(key, List.of()), wanted).ifPresent(found::add);
            }
        }
        return found;
    }

    /** The datacenters of other clusters that are the same CassandraDatacenter as one of this cluster's. */
    static List<Datacenter> sharedWith(Cluster cluster, Inventory inventory) {
        return rivals(cluster, cluster.datacenters(), List.of(Clause.SAME_CASSANDRA_DATACENTER), inventory)
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** The datacenters of other clusters, under each name that they contest. It asks the inventory once. */
    private static Map<Key, List<Datacenter>> rivals(
            Cluster cluster, List<Datacenter> datacenters, List<Clause> clauses, Inventory inventory) {
        Map<Key, List<Datacenter>> rivals = new HashMap<>();
        datacenters.forEach(own -> keys(own, clauses).forEach(key -> rivals.put(key, new ArrayList<>(0))));
        Set<String> asked = rivals.keySet().stream()
                .flatMap(key -> Stream.of(key.inIndex(false), key.inIndex(!hasCleanName(cluster))))
                .collect(Collectors.toSet());
        inventory.find(BY_CLAIMED_NAME, asked).stream()
                .filter(other -> !other.isSameObject(cluster.resource()))
                .flatMap(other -> new Cluster(other).datacenters().stream())
                .forEach(other -> keys(other, clauses).stream()
                        .filter(key -> key.isContested(cluster, other.cluster()))
                        .map(rivals::get)
                        .filter(Objects::nonNull)
                        .forEach(filed -> filed.add(other)));
        return rivals;
    }

    private static Optional<Collision> first(Datacenter own, List<Datacenter> rivals, Predicate<Collision> wanted) {
        return rivals.stream()
                .flatMap(other -> of(own, other).stream())
                .filter(wanted)
                .findFirst();
    }

    private static Set<String> indexKeys(Resource resource) {
        Cluster cluster = new Cluster(resource);
        return cluster.datacenters().stream()
                .flatMap(datacenter -> keys(datacenter, BETWEEN_CLUSTERS).stream())
                .map(key -> key.inIndex(hasCleanName(cluster)))
                .collect(Collectors.toSet());
    }

    private static boolean hasCleanName(Cluster cluster) {
        return cluster.name().equals(cluster.cleanName());
    }

    private static List<Key> keys(Datacenter datacenter, List<Clause> clauses) {
        return clauses.stream()
                .flatMap(clause -> clause.keys(datacenter))
                .distinct()
                .toList();
    }
}
