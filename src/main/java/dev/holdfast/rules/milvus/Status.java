package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Version;
import java.util.List;
import java.util.Optional;

/**
 * What the operator last recorded about a stored Milvus. Nothing holds for an object without a status, or for a
 * MilvusCluster, whose status is copied only when it is edited.
 */
final class Status {
    private static final List<String> DEPENDENCY_CONDITIONS = List.of("EtcdReady", "StorageReady", "MsgStreamReady");

    private final Node status;
    private final Node generation;

    Status(Resource resource) {
        boolean current = resource.kind().equals(Milvus.TYPE.kind());
        status = current
                ? resource.status()
                : new Node(MissingNode.getInstance(), resource.status().path());
        generation = resource.metadata().get("generation");
    }

    boolean isDeployed() {
        return status.get("componentsDeployStatus").isSet();
    }

    /** No Milvus pod has run, so this object wrote nothing. */
    boolean isNeverDeployed() {
        return status.get("status").text().equals("Pending") && !isDeployed();
    }

    boolean isStopped() {
        return status.get("status").text().equals("Stopped");
    }

    /** The operator has not got through the stored spec, most often because a Helm upgrade keeps failing. */
    boolean isBehind() {
        Node observed = status.get("observedGeneration");
        return observed.isNumber() && observed.integerOr(0) < generation.integerOr(0);
    }

    /** It follows the shared image once all pods have that and are ready, and never a component's own. */
    Optional<Version> runningVersion() {
        return isDeployed()
                ? Versions.of(
                        status.get("currentImage").text(),
                        status.get("currentVersion").text())
                : Optional.empty();
    }

    /** The conditions of the dependencies that do not answer. */
    List<String> failingDependencies() {
        return status.get("conditions").items().stream()
                .filter(condition -> condition.get("status").text().equals("False"))
                .map(condition -> condition.get("type").text())
                .filter(DEPENDENCY_CONDITIONS::contains)
                .distinct()
                .toList();
    }
}
