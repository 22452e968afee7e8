package dev.holdfast.cli;

import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.ApiServerException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a cluster. */
public final class ClusterOptions {
    @Option(
            names = "--kubeconfig",
            paramLabel = "FILE",
            description = "The cluster to read. Default: for serve, the pod's or none; else the one that kubectl uses.")
    @Nullable
    Path kubeconfig;

    @Option(
            names = "--context",
            paramLabel = "NAME",
            description = "The kubeconfig's context. Default: its current one.")
    @Nullable
    String context;

    boolean isGiven() {
        return kubeconfig != null || context != null;
    }

    ApiServer connect() {
        return ApiServer.connect(Optional.ofNullable(kubeconfig), Optional.ofNullable(context));
    }

    /** Never {@code ~/.kube/config}: a trial on a laptop must not reach whatever cluster that names. */
    public Optional<ApiServer> connectToServe() {
        if (kubeconfig != null) {
            return Optional.of(connect());
        }
        if (context != null) {
            throw new ApiServerException("--context needs --kubeconfig");
        }
        return ApiServer.isInPod() ? Optional.of(ApiServer.inPod()) : Optional.empty();
    }
}
