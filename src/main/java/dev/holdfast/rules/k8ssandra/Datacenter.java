package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry of {@code spec.cassandra.datacenters}, with what it inherits from {@code spec.cassandra}. */
final class Datacenter {
    static final String ALLOW_GROWTH = "cassandra.datastax.com/allow-storage-changes";
    static final String BYPASS = "cassandra.datastax.com/bypass-webhook-validations";

    /** In the order in which the operator works on datacenters. */
    enum Workload {
        ANALYTICS,
        PLAIN,
        SEARCH
    }

    private final Cluster cluster;
    private final Node entry;
    private final Node metadata;
    private final String name;
    private final Place place;
    private final int repeat;
    private @Nullable Racks racks;
    private @Nullable ServerVersion version;

    Datacenter(Cluster cluster, Node entry, Node metadata, Place place, int repeat) {
        this.cluster = cluster;
        this.entry = entry;
        this.metadata = metadata;
        this.name = nameField().text();
        this.place = place;
        this.repeat = repeat;
    }

    Cluster cluster() {
        return cluster;
    }

    Node entry() {
        return entry;
    }

    String name() {
        return name;
    }

    Node nameField() {
        return metadata.get("name");
    }

    /** How many earlier entries have the same name: none, unless the object is faulty. */
    int repeat() {
        return repeat;
    }

    /** The name that Cassandra knows the datacenter by. */
    String ringName() {
        return ringNameField().textOr(name);
    }

    Node ringNameField() {
        return entry.get("datacenterName");
    }

    Place place() {
        return place;
    }

    Node sizeField() {
        return entry.get("size");
    }

    /** The schema requires a size, but a file need not have passed the schema. */
    boolean hasSize() {
        return sizeField().isNumber();
    }

    long size() {
        return sizeField().integerOr(0);
    }

    boolean isStopped() {
        return entry.get("stopped").isTrue();
    }

    /** How many nodes its object's status shows. */
    int nodesInStatus() {
        Node status = cluster.isCassandraDatacenter()
                ? cluster.resource().status()
                : cluster.statusOf(this).get("cassandra");
        return CassandraDatacenter.nodesIn(status).size();
    }

    /** Whether its K8ssandraCluster has a status, and that does not know it. */
    boolean isMissingFromStatus() {
        return !cluster.isCassandraDatacenter()
                && cluster.resource().status().isSet()
                && !cluster.statusOf(this).isPresent();
    }

    /** An inheritable leaf or list: the datacenter's own if it is set, else the cluster's. */
    Node effective(String... keys) {
        Node own = entry.get(keys);
        return own.isSet() ? own : cluster.cassandra().get(keys);
    }

    /** One field of the items of a list that merges by name, as racks do: the cluster's items first, its own values winning. */
    Map<String, Node> mergedByName(String[] list, String... field) {
        Map<String, Node> values = new LinkedHashMap<>();
        for (Node level : List.of(cluster.cassandra(), entry)) {
            for (Node item : level.get(list).items()) {
                values.merge(
                        item.get("name").text(), item.get(field), (inherited, own) -> own.isAbsent() ? inherited : own);
            }
        }
        values.values().removeIf(Node::isAbsent);
        return values;
    }

    /** The level at which a message names an inheritable field: where it is set, or else where it was. */
    Node field(Optional<Datacenter> before, String... keys) {
        Node effective = effective(keys);
        boolean droppedHere = !effective.isSet()
                && before.filter(old -> old.entry.get(keys).isSet()).isPresent();
        return droppedHere ? entry.get(keys) : effective;
    }

    /** An annotation of the CassandraDatacenter. Unlike everywhere else, the cluster level wins. */
    String annotation(String key) {
        Node shared = cluster.cassandra().get("metadata", "annotations", key);
        return shared.isSet() || cluster.hasExternalDatacenters()
                ? shared.text()
                : metadata.get("annotations", key).text();
    }

    boolean allowsGrowth() {
        return annotation(ALLOW_GROWTH).equals("true");
    }

    /** Whether cass-operator's webhook skips its checks of storage and anti-affinity. */
    boolean bypassesValidation() {
        return annotation(BYPASS).equals("true");
    }

    boolean keepsClaims() {
        return annotation(CassandraDatacenter.DELETE_PVC).equals("false");
    }

    boolean hasSoftAntiAffinity() {
        return effective(cluster.isCassandraDatacenter() ? "allowMultipleNodesPerWorker" : "softPodAntiAffinity")
                .isTrue();
    }

    String[] numTokensPath() {
        return new String[] {
            "config", cluster.isCassandraDatacenter() ? "cassandra-yaml" : "cassandraYaml", "num_tokens"
        };
    }

    /** A flag of {@code dseWorkloads}, where false counts as unset and so cannot override. */
    boolean runs(String flag) {
        return entry.get("dseWorkloads", flag).isTrue()
                || cluster.cassandra().get("dseWorkloads", flag).isTrue();
    }

    Workload workload() {
        if (runs("analyticsEnabled")) {
            return Workload.ANALYTICS;
        }
        return runs("searchEnabled") ? Workload.SEARCH : Workload.PLAIN;
    }

    ServerVersion version() {
        if (version == null) {
            Node own = entry.get("serverVersion");
            version = own.isSet() ? ServerVersion.of(own) : cluster.version();
        }
        return version;
    }

    Racks racks() {
        if (racks == null) {
            racks = new Racks(cluster.racks(), RackList.of(entry.get("racks")));
        }
        return racks;
    }

    Claim claim() {
        return new Claim(Claim.fieldIn(cluster.cassandra()), Claim.fieldIn(entry));
    }

    /** {@code datacenter "name"}, for a message. */
    String show() {
        return "datacenter " + Text.quote(name);
    }
}
