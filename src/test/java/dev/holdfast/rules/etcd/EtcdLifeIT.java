package dev.holdfast.rules.etcd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.time.Clock;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Follows a StatefulSet through its life with kubectl. */
@NeedsKubernetes
class EtcdLifeIT {
    private static final String MANIFEST = """
            apiVersion: apps/v1
            kind: StatefulSet
            metadata: {name: etcd, namespace: %s}
            spec:
              replicas: 3
              serviceName: etcd-headless
              selector: {matchLabels: {app: etcd}}
              template:
                metadata: {labels: {app: etcd, helm.sh/chart: etcd-11.0.0}}
                spec:
                  containers:
                  - name: etcd
                    image: bitnami/etcd:3.5.18-debian-12-r1
                    env: [{name: ETCD_INITIAL_CLUSTER, value: 'etcd-0=http://a,etcd-1=http://b,etcd-2=http://c'}]
                    volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
            """;
    private static final String ON_EMPTY_DIR = "      volumes: [{name: data, emptyDir: {}}]\n";
    private static final String ON_CLAIMS = """
              volumeClaimTemplates:
              - metadata: {name: data}
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
            """;

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();

    @Test
    void oneWithClaimsNeverHearsFromHoldfast() {
        String manifest = MANIFEST.formatted(namespace) + ON_CLAIMS;

        assertSilent(send(manifest, "apply"));
        reportStatus();
        reapply(manifest);
        assertSilent(send(upgraded(manifest), "apply"));
        assertSilent(kubectl("rollout", "restart", "statefulset/etcd"));
        assertSilent(kubectl("delete", "statefulset/etcd"));
    }

    @Test
    void anEphemeralOneRollsOnlyWithTheTokenThatItsManifestsGive() {
        String manifest = MANIFEST.formatted(namespace) + ON_EMPTY_DIR;
        Resource upgrade = Manifests.resource(upgraded(manifest));
        String token = new Engine(Catalogue.PRODUCTS, Policy.DEFAULT, Clock.systemUTC())
                .validate(Change.update(Manifests.resource(manifest), upgrade, User.UNKNOWN), Fetcher.NO_CLUSTER)
                .refusals()
                .get(0)
                .token()
                .orElseThrow();

        assertThat(send(manifest, "apply").orFail().err()).contains("[etcd.ephemeral-storage]");
        reportStatus();
        reapply(manifest);
        assertRefused(send(upgraded(manifest), "apply"), token);
        assertThat(send(Manifests.confirmed(upgrade, token).json().toString(), "apply")
                        .orFail()
                        .err())
                .contains("confirmed", "[etcd.ephemeral-rollout]");
        assertRefused(kubectl("rollout", "restart", "statefulset/etcd"), "[etcd.ephemeral-rollout]");
        assertRefused(kubectl("delete", "statefulset/etcd"), "[etcd.delete-destroys-data]");
    }

    private void reportStatus() {
        String status = "{\"status\": {\"replicas\": 3, \"updatedReplicas\": 3}}";
        assertSilent(kubectl("patch", "statefulset/etcd", "--subresource=status", "--type=merge", "-p", status));
    }

    private void reapply(String manifest) {
        assertSilent(send(manifest, "apply"));
        // The API server fills in the claim templates, and then sees a conflict with the client-side apply.
        assertSilent(send(manifest, "apply", "--server-side", "--force-conflicts"));
        assertSilent(send(manifest, "replace"));
    }

    private Result send(String manifest, String... arguments) {
        return cluster.plane().kubectlOn(manifest, arguments);
    }

    private Result kubectl(String... arguments) {
        return cluster.plane()
                .kubectl(Stream.concat(Stream.of("-n", namespace), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static String upgraded(String manifest) {
        return manifest.replace("3.5.18", "3.5.21").replace("etcd-11.0.0", "etcd-11.3.0");
    }

    private static void assertSilent(Result result) {
        assertThat(result.orFail().err()).doesNotContain("[etcd.");
    }

    private static void assertRefused(Result result, String fragment) {
        assertThat(result.succeeded()).isFalse();
        assertThat(result.err()).contains("denied the request", fragment);
    }
}
