package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.manifest.Node;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One block of {@code spec.dependencies}. */
final class Dependency {
    /** The ways in which data goes with a Helm release. */
    enum Purge {
        CLAIMS_DELETED,
        NO_VOLUMES,
        CLAIMS_COLLECTED
    }

    private static final Pattern ETCD_NAME_ENDING = Pattern.compile("(?:-headless|-\\d++)?");

    private final DependencyKind kind;
    private final Node block;
    private final String milvusName;
    private final boolean used;
    private final boolean external;
    private final Node values;

    Dependency(DependencyKind kind, Node dependencies, String milvusName, boolean used) {
        this.kind = kind;
        this.milvusName = milvusName;
        this.used = used;
        block = dependencies.get(kind.key());
        external = block.get("external").isTrue();
        Node written = block.get("inCluster", "values");
        values = written.isAbsent() ? new Node(JsonNodeFactory.instance.objectNode(), written.path()) : written;
    }

    DependencyKind kind() {
        return kind;
    }

    Node block() {
        return block;
    }

    Node inCluster() {
        return block.get("inCluster");
    }

    Node chartVersion() {
        return inCluster().get("chartVersion");
    }

    /** The Helm values; an empty map if there are none. */
    Node values() {
        return values;
    }

    boolean isUsed() {
        return used;
    }

    boolean isExternal() {
        return external;
    }

    boolean isManaged() {
        return used && !external;
    }

    boolean hasVolumes() {
        return Helm.isEnabled(values.get("persistence"));
    }

    /** The name of the Helm release, if it is managed. */
    String release() {
        return milvusName + kind.releaseSuffix();
    }

    /** How deleting the Milvus would destroy the data of a managed dependency; empty if the claims would stay. */
    Optional<Purge> purge() {
        if (!inCluster().get("deletionPolicy").text().equals("Delete")) {
            return Optional.empty();
        }
        if (inCluster().get("pvcDeletion").isTrue()) {
            return Optional.of(Purge.CLAIMS_DELETED);
        }
        if ((kind == DependencyKind.ETCD || kind == DependencyKind.STORAGE) && !hasVolumes()) {
            return Optional.of(Purge.NO_VOLUMES);
        }
        Node retention = values.get("persistentVolumeClaimRetentionPolicy");
        boolean collected = kind == DependencyKind.ETCD
                && Helm.isTrue(retention.get("enabled"))
                && retention.get("whenDeleted").text().equals("Delete");
        return collected ? Optional.of(Purge.CLAIMS_COLLECTED) : Optional.empty();
    }

    Node addressField() {
        return block.get(kind.addressKey());
    }

    /** The entries of the address list, or the one address unless it is empty. */
    List<Node> addresses() {
        Node field = addressField();
        if (kind.hasAddressList()) {
            return field.items();
        }
        return field.isSet() ? List.of(field) : List.of();
    }

    /** Whether the host belongs to the release that the operator installs for this object, in any namespace. */
    boolean isOwnHost(String host) {
        int dot = host.indexOf('.');
        String label = dot < 0 ? host : host.substring(0, dot);
        String service = release() + kind.serviceSuffix();
        if (kind != DependencyKind.ETCD) {
            return label.equals(service);
        }
        return label.startsWith(service)
                && ETCD_NAME_ENDING.matcher(label.substring(service.length())).matches();
    }
}
