package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Install, upgrade, emergency exit, uninstall and reinstall. */
@NeedsKubernetes
class LifecycleIT {
    private static final String CONFIGURATIONS = "validatingwebhookconfiguration,mutatingwebhookconfiguration";
    private static final String NAMESPACE_PATH = "/api/v1/namespaces/" + Rendering.NAMESPACE;

    @AutoClose
    private final ControlPlane plane = PodlessCluster.start();

    @TempDir
    private Path podRoot;

    @Test
    void withKustomize() throws IOException {
        plane.kubectl("apply", "-k", "k8s").orFail();
        List<String> bundles = runPodUntilReady();

        plane.kubectl("apply", "-k", "k8s").orFail();
        assertThat(caBundles()).isEqualTo(bundles);
        plane.kubectl("apply", "-k", "k8s", "--server-side").orFail();
        assertThat(caBundles()).isEqualTo(bundles);

        takeTheEmergencyExit();
        plane.kubectl("apply", "-k", "k8s").orFail();
        awaitGuarded();

        plane.kubectl("delete", "-k", "k8s", "--wait=false").orFail();
        PodlessCluster.awaitUnblocked(plane);
        PodlessCluster.awaitDeletesUnblocked(plane);
        assertThat(leftOvers()).containsExactly("secret/holdfast-tls");

        finishDeletingTheNamespace();
        plane.kubectl("apply", "-k", "k8s").orFail();
        assertThat(runPodUntilReady()).as("a new CA").isNotEqualTo(bundles);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--server-side=true", "--server-side=false"})
    void withHelm(String method) throws IOException {
        helm("install", Rendering.CHART, method, "--create-namespace", "--set-json=customKinds.rules=" + tree("""
                [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets]}]
                """));
        List<String> bundles = runPodUntilReady();

        // This also removes two entries, in which the pod has written a field that Helm does not own.
        helm("upgrade", Rendering.CHART, method, "--reset-values", "--set=replicas=3");
        assertThat(caBundles()).hasSize(bundles.size() - 2).containsOnly(bundles.get(0));

        takeTheEmergencyExit();
        helm("upgrade", Rendering.CHART, method);
        awaitGuarded();

        helm("uninstall");
        PodlessCluster.awaitUnblocked(plane);
        PodlessCluster.awaitDeletesUnblocked(plane);
        assertThat(leftOvers()).containsExactly("secret/holdfast-tls");

        helm("install", Rendering.CHART, method);
        assertThat(runPodUntilReady()).as("the CA of the Secret that was left").containsOnly(bundles.get(0));
    }

    /** No pod ever starts here, as with an image that cannot be pulled. */
    @Test
    void theDocumentedInstallGivesUpAndLeavesNothingEvenIfItEnforces() {
        Matcher command =
                Pattern.compile("(?m)^helm (install (.*\\\\\n)*.*)").matcher(Commands.read(Path.of("docs/install.md")));
        assertThat(command.find()).isTrue();
        String[] arguments = (command.group(1) + " --set observe=false --timeout 20s").split("[\\s\\\\]+");

        CompletableFuture<Commands.Result> install =
                CompletableFuture.supplyAsync(() -> plane.run("helm", "", arguments), task -> new Thread(task).start());
        awaitGuarded();

        assertThat(install.join().succeeded()).isFalse();
        assertThat(install.join().err()).contains("has been uninstalled", "Deployment/holdfast-system/holdfast");
        PodlessCluster.awaitUnblocked(plane);
        PodlessCluster.awaitDeletesUnblocked(plane);
        assertThat(leftOvers()).isEmpty();
    }

    /** Returns the bundles it published. It is stopped, so that it cannot repair what an upgrade wipes. */
    private List<String> runPodUntilReady() throws IOException {
        try (LocalPod pod = new LocalPod(plane, podRoot)) {
            pod.awaitProbes();
        }
        awaitGuarded();
        List<String> bundles = caBundles();
        assertThat(bundles).isNotEmpty().doesNotContain("");
        return bundles;
    }

    private void awaitGuarded() {
        PodlessCluster.awaitBlockedBy(plane, "validate.holdfast.dev");
        PodlessCluster.awaitDeletesBlocked(plane);
    }

    private void takeTheEmergencyExit() {
        plane.kubectl("delete", CONFIGURATIONS, "holdfast").orFail();
        PodlessCluster.awaitUnblocked(plane);
    }

    private List<String> caBundles() {
        return tree(plane.kubectl("get", CONFIGURATIONS, "-o", "json").orFail().out())
                .findValues("clientConfig")
                .stream()
                .map(client -> client.path("caBundle").asText())
                .toList();
    }

    private List<String> leftOvers() {
        String kinds = CONFIGURATIONS + ",clusterrole,clusterrolebinding,role,rolebinding,serviceaccount,secret,"
                + "configmap,service,deployment,poddisruptionbudget";
        return plane.kubectl("get", kinds, "--all-namespaces", "-o", "name")
                .orFail()
                .out()
                .lines()
                .filter(name -> name.contains("holdfast"))
                .toList();
    }

    /** The namespace controller's work: none runs here. */
    private void finishDeletingTheNamespace() {
        plane.kubectl("delete", "secret", "--all", "-n", Rendering.NAMESPACE).orFail();
        plane.call("PUT", NAMESPACE_PATH + "/finalize", withoutFinalizers());
        assertThat(plane.call("GET", NAMESPACE_PATH).code()).isEqualTo(404);
    }

    private JsonNode withoutFinalizers() {
        return ((ObjectNode) plane.call("GET", NAMESPACE_PATH).body()).without("spec");
    }

    private void helm(String command, String... arguments) {
        Stream<String> release = Stream.of(command, "holdfast", "--namespace", Rendering.NAMESPACE);
        plane.run("helm", "", Stream.concat(release, Stream.of(arguments)).toArray(String[]::new))
                .orFail();
    }
}
