package dev.holdfast.rules.minio;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Version;
import dev.holdfast.rules.common.OperatorDeployment;
import java.util.Optional;
import java.util.Set;

/** Finds the MinIO operator in a Deployment. */
final class MinioOperator {
    static final String NAME = "minio-operator";
    static final String REPOSITORY = "minio/operator";

    private static final Set<String> CONTAINER_NAMES = Set.of("operator", NAME);
    private static final String WATCHED_NAMESPACE = "WATCHED_NAMESPACE";

    private MinioOperator() {}

    /** Empty for any other Deployment. */
    static Optional<OperatorDeployment> in(Resource deployment) {
        return OperatorDeployment.of(deployment, container -> runsOperator(container, deployment))
                .map(operator -> operator.image().tag().isEmpty() ? operator.withVersion(stated(deployment)) : operator)
                .map(operator -> operator.env().usesValueFrom(WATCHED_NAMESPACE)
                        ? operator
                        : operator.watching(operator.env().value(WATCHED_NAMESPACE)));
    }

    private static boolean runsOperator(Node container, Resource deployment) {
        // The 5.x console runs the operator's image.
        if (container.get("args").item(0).text().equals("ui")) {
            return false;
        }
        ImageReference image = OperatorDeployment.imageOf(container);
        return image.isFrom(REPOSITORY)
                || (deployment.name().equals(NAME)
                        && !image.isFrom("minio/operator-sidecar")
                        && CONTAINER_NAMES.contains(container.get("name").text()));
    }

    private static Optional<Version> stated(Resource deployment) {
        return Version.parse(deployment.label("app.kubernetes.io/version"))
                .or(() -> Version.parse(deployment.annotation("operator.min.io/version")));
    }
}
