package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

final class DatacenterNameCollision implements Rule.OnState<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.datacenter-name-collision", Action.DENY)
            .when("""
                    A datacenter collides with another of the same object, or with one in the spec of any other
                    K8ssandraCluster in any namespace, even one that is being deleted. The first match applies:

                    1. Two clusters have a datacenter with the same `metadata.name` in the same place.
                    2. Two datacenters of one object have the same `metadata.name` or ring name, in any places.
                    3. Two datacenters in the same place share a stem. A stem is the cleaned cluster name, `-`, and the
                       cleaned `metadata.name` or ring name. So `DC_East` meets `dc-east`, and `west` of cluster `shop-eu`
                       meets `eu-west` of cluster `shop`.
                    4. Two clusters with a datacenter in the same place have names that differ, but not once cleaned.
                    """)
            .notWhen("""
                    The clusters' datacenters are in different contexts or namespaces. Two clusters with distinct names
                    use one `datacenterName` under different values of `metadata.name`. The same pair of datacenters
                    already collided before the update.
                    """)
            .reason("Both datacenters would claim the same Kubernetes objects.")
            .remedy("""
                    Use a unique metadata.name such as orders-dc1, with datacenterName: dc1 if clients expect that
                    name, or use another namespace.
                    """)
            .background("""
                    A CassandraDatacenter is named after its datacenter alone, and the operator fetches and deletes it
                    by name without asking who owns it. Up to v1.1 two clusters overwrite each other. Later the second
                    fails on the cluster name, yet deleting it still deletes the first one's datacenter and volumes.
                    Status, seeds and replication are keyed by datacenter names. Services and StatefulSets are named
                    after the first stem (up to v1.20, the second), and generated ConfigMaps after the second. The
                    Service `<cleaned cluster name>-seed-service` selects only one cluster's pods.

                    Upstream does not check this. cass-operator has a check for clashes, but it cannot see the first
                    case, and its result is dropped. Two clusters that are created at the same moment, as Helm does, can
                    both be admitted; `holdfast check` and `holdfast audit` find them.
                    """)
            .shown("On the operator: all cases.")
            .versions("All. `datacenterName` exists from v1.6.")
            .evidence(
                    Sources.controller("cleanup.go (deleteCassandraDatacenter)"),
                    Sources.operator("pkg/telemetry/cassandra_agent/cassandra_agent_config.go (configMapName)"),
                    Sources.cassOperator("apis/cassandra/v1beta1/cassandradatacenter_types.go (GetSeedServiceName)"),
                    Sources.cassOperator("pkg/reconciliation/handler.go (IsValid)"),
                    "k8ssandra/k8ssandra-operator#615",
                    "k8ssandra/k8ssandra-operator#1093")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        List<Datacenter> changed = new ArrayList<>(cluster.datacenters());
        changed.removeIf(now ->
                Edits.former(edit, now).filter(old -> hasSameIdentity(old, now)).isPresent());
        if (changed.isEmpty()) {
            return;
        }
        // These come first, so that they are reported even if the inventory cannot be asked.
        Collision.withinObject(cluster, pair -> !collidedWithinObject(edit, pair))
                .forEach(pair -> findings.add(describeWithinObject(pair)));
        Collision.withOtherClusters(cluster, changed, edit.inventory(), pair -> !collidedBetweenClusters(edit, pair))
                .forEach(pair -> findings.add(describeBetweenClusters(pair)));
    }

    private static boolean hasSameIdentity(Datacenter old, Datacenter now) {
        return old.ringName().equals(now.ringName())
                && old.place().equals(now.place())
                && old.cluster().name().equals(now.cluster().name());
    }

    /** The engine's ratchet sees one rival of each name, so it would take an old pair in another order for a new one. */
    private static boolean collidedWithinObject(Edit<Cluster> edit, Collision pair) {
        return Edits.former(edit, pair.own())
                .flatMap(own -> Edits.former(edit, pair.other()).flatMap(other -> Collision.of(own, other)))
                .isPresent();
    }

    private static boolean collidedBetweenClusters(Edit<Cluster> edit, Collision pair) {
        return Edits.former(edit, pair.own())
                .flatMap(own -> Collision.of(own, pair.other()))
                .isPresent();
    }

    private static Finding describeWithinObject(Collision pair) {
        Datacenter own = pair.own();
        Datacenter other = pair.other();
        Node field = own.ringNameField().isSet() ? own.ringNameField() : own.nameField();
        Finding finding = switch (pair.clause()) {
            case SAME_NAME ->
                sameKey(
                        own.nameField(),
                        "%s is already the name of %s".formatted(Text.quote(own.name()), other.entry()));
            case SAME_RING_NAME ->
                sameKey(
                        field,
                        "Cassandra would know both %s and %s as %s"
                                .formatted(own.show(), other.show(), Text.quote(own.ringName())));
            default ->
                sameStem(field, pair, other.show())
                        .remedy("Choose names that differ in more than case, spaces and punctuation.");
        };
        // Sorted, since the order of the list decides which of the two is named.
        return finding.about(pair.clause(), new TreeSet<>(List.of(own.name(), other.name())));
    }

    private static Finding describeBetweenClusters(Collision pair) {
        Datacenter own = pair.own();
        Datacenter other = pair.other();
        Resource owner = other.cluster().resource();
        return switch (pair.clause()) {
            case SAME_CASSANDRA_DATACENTER ->
                Finding.at(
                                own.nameField(),
                                "%s in %s is also claimed by %s"
                                        .formatted(own.show(), own.place().show(), owner))
                        .consequence(
                                "Both clusters would claim one CassandraDatacenter, and deleting either cluster would delete it with its volumes.")
                        .about(pair.clause(), own.name(), owner.qualifiedName());
            case SAME_SEED_SERVICE ->
                Finding.at(
                                own.cluster().nameField(),
                                "cluster name %s is too like %s of %s in %s"
                                        .formatted(
                                                Text.quote(own.cluster().name()),
                                                Text.quote(other.cluster().name()),
                                                owner,
                                                own.place().show()))
                        .consequence(
                                "Both clusters would claim the Service %s, which finds only one cluster's seed nodes."
                                        .formatted(Text.quote(pair.name())))
                        .remedy("Choose a cluster name that gives another Service name, or use another namespace.")
                        .about(pair.clause(), own.cluster().name(), owner.qualifiedName());
            default ->
                sameStem(own.nameField(), pair, other.show() + " of " + owner)
                        .remedy("Choose another metadata.name or datacenterName, or use another namespace.")
                        .about(pair.clause(), own.name(), owner.qualifiedName(), other.name());
        };
    }

    private static Finding sameKey(Node field, String summary) {
        return Finding.at(field, summary)
                .consequence(
                        "The operator keeps status, seeds and replication by these names, and would mix the two up.")
                .remedy("Give each datacenter a metadata.name and a datacenterName that no other in the cluster has.");
    }

    private static Finding sameStem(Node field, Collision pair, String other) {

        return Finding.at(
                        field,
                        "%s and %s would both name their objects after %s in %s"
                                .formatted(
                                        pair.own().show(),
                                        other,
                                        Text.quote(pair.name()),
                                        pair.own().place().show()))
                .consequence("Their Services, StatefulSets or ConfigMaps would overwrite each other.");
    }
}
