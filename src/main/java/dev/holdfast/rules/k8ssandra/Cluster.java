package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A K8ssandraCluster as its operator reads it, or a CassandraDatacenter as a cluster of one datacenter, whose spec
 * stands for both levels. Racks and storage are read on demand, so a view is cheap to make.
 */
final class Cluster {
    static final ResourceType TYPE =
            new ResourceType("k8ssandra.io", "v1alpha1", "K8ssandraCluster", "k8ssandraclusters");

    private static final int LONGEST_OBJECT_NAME = 253;

    private final Resource resource;
    private final boolean isCassandraDatacenter;
    private final Node spec;
    private final Node cassandra;
    private final String name;
    private final List<Datacenter> datacenters = new ArrayList<>();
    private final Map<String, List<Datacenter>> datacentersByName = new LinkedHashMap<>();
    private final Map<Cluster, List<Kept>> kept = new HashMap<>();
    private final Map<Cluster, RackChanges> rackChanges = new HashMap<>();
    private final Map<Cluster, Boolean> sameClaims = new HashMap<>();
    private @Nullable String cleanName;
    private @Nullable RackList racks;
    private @Nullable ServerVersion version;

    Cluster(Resource resource) {
        this.resource = resource;
        isCassandraDatacenter = resource.kind().equals(CassandraDatacenter.TYPE.kind());
        spec = resource.spec();
        cassandra = isCassandraDatacenter() ? spec : spec.get("cassandra");
        name = cassandra.get("clusterName").textOr(resource.name());
        String namespace = resource.namespace();
        for (Node entry :
                isCassandraDatacenter() ? List.of(spec) : datacenterList().items()) {
            Node metadata = isCassandraDatacenter() ? resource.metadata() : entry.get("metadata");
            List<Datacenter> namesakes =
                    datacentersByName.computeIfAbsent(metadata.get("name").text(), unused -> new ArrayList<>(1));
            Datacenter datacenter = new Datacenter(this, entry, metadata, Place.of(entry, namespace), namesakes.size());
            namesakes.add(datacenter);
            datacenters.add(datacenter);
        }
    }

    Resource resource() {
        return resource;
    }

    boolean isCassandraDatacenter() {
        return isCassandraDatacenter;
    }

    /** Whether k8ssandra-operator writes it, from a spec that has been judged. */
    boolean isManaged() {
        return isCassandraDatacenter() && new CassandraDatacenter(resource).isManaged();
    }

    Node spec() {
        return spec;
    }

    /** {@code spec.cassandra}, whose settings the datacenters inherit. */
    Node cassandra() {
        return cassandra;
    }

    Node datacenterList() {
        return cassandra.get("datacenters");
    }

    /** The name that Cassandra knows the cluster by. */
    String name() {
        return name;
    }

    /** The field that {@link #name} comes from. */
    Node nameField() {
        Node clusterName = cassandra.get("clusterName");
        return clusterName.isSet() ? clusterName : resource.metadata().get("name");
    }

    String cleanName() {
        if (cleanName == null) {
            cleanName = Names.clean(name);
        }
        return cleanName;
    }

    /** {@link #cleanName} as the start of other names: cut where no object could bear it, as each datacenter copies it. */
    String namePrefix() {
        return Text.shorten(cleanName(), LONGEST_OBJECT_NAME) + "-";
    }

    String serverType() {
        return cassandra.get("serverType").textOr("cassandra");
    }

    boolean isApacheCassandra() {
        return serverType().equals("cassandra");
    }

    boolean hasExternalDatacenters() {
        return spec.get("externalDatacenters").isSet();
    }

    boolean hasExternalSecrets() {
        return spec.get("secretsProvider").text().equals("external");
    }

    Node superuserSecret() {
        return isCassandraDatacenter() ? spec.get("superuserSecretName") : cassandra.get("superuserSecretRef", "name");
    }

    String defaultSuperuserSecret() {
        return cleanName() + "-superuser";
    }

    List<Datacenter> datacenters() {
        return datacenters;
    }

    Set<String> datacenterNames() {
        return datacentersByName.keySet();
    }

    /** The datacenters that the operator has created and not yet finished removing. */
    Set<String> namesInStatus() {
        return resource.status().get("datacenters").fields().keySet();
    }

    Node statusOf(Datacenter datacenter) {
        return resource.status().get("datacenters", datacenter.name());
    }

    /** The datacenter that the operator works on first. */
    Optional<Datacenter> firstDatacenter() {
        // Of equal elements, min keeps the earliest.
        return datacenters.stream().min(Comparator.comparing(Datacenter::workload));
    }

    /** This object's version of a datacenter from the other side of an edit. Repeated names pair up in their order. */
    Optional<Datacenter> counterpartOf(Datacenter other) {
        List<Datacenter> namesakes = datacentersByName.getOrDefault(other.name(), List.of());
        return other.repeat() < namesakes.size() ? Optional.of(namesakes.get(other.repeat())) : Optional.empty();
    }

    /** The datacenters that both have. Remembered, as many rules ask. */
    List<Kept> keptSince(Cluster before) {
        return kept.computeIfAbsent(before, old -> {
            List<Kept> pairs = new ArrayList<>();
            for (Datacenter now : datacenters) {
                old.counterpartOf(now).ifPresent(former -> pairs.add(new Kept(former, now)));
            }
            return List.copyOf(pairs);
        });
    }

    /** Whether neither the spec nor the status has a datacenter of that name, so that an edit would add it. */
    boolean lacks(Datacenter other) {
        return !datacentersByName.containsKey(other.name()) && !statusOf(other).isPresent();
    }

    /** The racks that every datacenter inherits. */
    RackList racks() {
        if (racks == null) {
            racks = RackList.of(cassandra.get("racks"));
        }
        return racks;
    }

    /** Remembered, as each datacenter asks. */
    RackChanges racksSince(Cluster before) {
        return rackChanges.computeIfAbsent(before, old -> new RackChanges(old.racks(), racks()));
    }

    /** Whether the datacenters of both inherit the same claim. Remembered, as each of them asks. */
    boolean hasSameClaimAs(Cluster other) {
        return sameClaims.computeIfAbsent(
                other, old -> Claim.fieldIn(old.cassandra).sameAs(Claim.fieldIn(cassandra)));
    }

    /** The version that datacenters inherit. */
    ServerVersion version() {
        if (version == null) {
            version = ServerVersion.of(cassandra.get("serverVersion"));
        }
        return version;
    }
}
