package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * An entry of {@code spec.pools}.
 *
 * @param name what the operator calls it, which is {@code ss-<index>} if it has no name
 */
record Pool(Node node, String name, Shape shape, OptionalInt setSize) {
    static Pool of(Node node, String driveCount) {
        Shape shape = new Shape(
                node.get("servers").integerOr(0), node.get("volumesPerServer").integerOr(0));
        String name = node.get("name").textOr("ss-" + node.path().index());
        return new Pool(node, name, shape, shape.setSize(driveCount));
    }

    static List<String> names(Collection<Pool> pools) {
        return pools.stream().map(Pool::name).toList();
    }

    /** For a subject, in which the pools' order plays no part. */
    static List<String> sortedNames(Collection<Pool> pools) {
        return pools.stream().map(Pool::name).sorted().toList();
    }

    /** {@code pool "a"}, or {@code pools "a", "b"}. */
    static String describeAll(Collection<Pool> pools) {
        return (pools.size() == 1 ? "pool " : "pools ") + Text.quoteAll(names(pools));
    }

    String describe() {
        return "pool " + Text.quote(name);
    }

    int position() {
        return node.path().index();
    }

    Node nameField() {
        return node.get("name");
    }

    Node claimName() {
        return node.get("volumeClaimTemplate", "metadata", "name");
    }

    ClaimSpec claimSpec() {
        return new ClaimSpec(node.get("volumeClaimTemplate", "spec"));
    }

    boolean isNameless() {
        return !nameField().isSet();
    }

    /** Whether it lacks a field that the CRD requires, or has a size such as {@code 1TB}. */
    boolean breaksSchema() {
        Node size = claimSpec().size();
        return Stream.of("name", "servers", "volumesPerServer", "volumeClaimTemplate")
                        .anyMatch(key -> !node.get(key).isSet())
                || (!size.isAbsent() && size.quantity().isEmpty());
    }

    boolean hasReadOnlyRoot() {
        return node.get("containerSecurityContext", "readOnlyRootFilesystem").isTrue();
    }

    /** The id under which MinIO runs. */
    long user() {
        return node.get("containerSecurityContext", "runAsUser")
                .integerOr(node.get("securityContext", "runAsUser").integerOr(1000));
    }
}
