package dev.holdfast.bench;

import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import java.nio.file.Path;
import java.util.Map;

/** A build of Holdfast on the Java of its image. */
record Release(String name, Path home, Map<String, String> environment) {
    static final Map<String, String> DEFAULT_JAVA = Map.of("JAVA_HOME", System.getenv("DEFAULT_JAVA_HOME"));
    static final Release CURRENT = new Release("Holdfast", Path.of("."), Map.of());
    static final Release PREVIOUS =
            new Release("the last release", Path.of(System.getenv("PREVIOUS_RELEASE")), DEFAULT_JAVA);

    HoldfastProcess launch(String... flags) {
        return HoldfastProcess.launch(home, environment, flags);
    }

    /** A control plane with the shipped manifests, whose entries find no pod and so dial nothing. */
    static ControlPlane cluster() {
        ControlPlane plane = ControlPlane.start("--enable-aggregator-routing=true");
        plane.kubectl("apply", "-k", "k8s").orFail();
        return plane;
    }

    /** The flags of a pod in that cluster. Both releases can read the last one's example policy. */
    static String[] asInstalled(ControlPlane plane) {
        return new String[] {
            "--tls-secret=holdfast-tls",
            "--policy=" + PREVIOUS.home().resolve("examples/policy.yaml"),
            "--kubeconfig=" + plane.kubeconfigFor("holdfast-system", "holdfast")
        };
    }
}
