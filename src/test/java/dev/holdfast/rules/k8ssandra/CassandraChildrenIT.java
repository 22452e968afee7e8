package dev.holdfast.rules.k8ssandra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The deletes of a datacenter and its parts through a real API server: what its entries send, and with which options. */
@NeedsKubernetes
class CassandraChildrenIT {
    private static final String CLUSTER = "k8ssandracluster/demo";
    private static final String DATACENTER = "cassandradatacenter/dc1";
    private static final String RACK = "statefulset/demo-dc1-r1-sts";
    private static final String CLAIM = "persistentvolumeclaim/server-data-demo-dc1-r1-sts-0";
    private static final String SECRET = "secret/demo-superuser";
    private static final String LABELS = "cassandra.datastax.com/datacenter: dc1, cassandra.datastax.com/rack: r1";
    private static final Pattern TOKEN = Pattern.compile("holdfast\\.dev/confirm=\\S+@[0-9a-f]{8}");
    private static final String PARENTS = """
            apiVersion: k8ssandra.io/v1alpha1
            kind: K8ssandraCluster
            metadata: {name: demo, finalizers: [k8ssandracluster.k8ssandra.io/finalizer]}
            spec:
              cassandra:
                serverVersion: 4.1.8
                storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
                datacenters: [{metadata: {name: dc1}, size: 3}]
            ---
            apiVersion: cassandra.datastax.com/v1beta1
            kind: CassandraDatacenter
            metadata:
              name: dc1
              labels: {k8ssandra.io/cluster-name: demo}
              finalizers: [finalizer.cassandra.datastax.com]
            spec: {clusterName: demo, size: 3}
            """;

    private GuardedCluster cluster = GuardedCluster.shared();
    private String namespace = cluster.newNamespace();

    @Test
    void eachPartIsFreedWhenItsParentIsGoing() {
        createRunningDatacenter();
        assertRefused("datacenter-object-delete", tryDelete(DATACENTER));
        assertRefused("user-secret-delete", tryDelete(SECRET));
        assertRefused("rack-stop", tryDelete(RACK));

        confirm(CLUSTER, tryDelete(CLUSTER));
        tryDelete(RACK).orFail();
        assertThat(tryDelete(SECRET).orFail().err()).contains("cannot finish deleting");
        assertRefused("datacenter-object-delete", tryDelete(DATACENTER));

        kubectl("delete", CLUSTER, "--wait=false").orFail();
        assertRefused("claim-delete", tryDelete(CLAIM));
        kubectl("delete", DATACENTER, "--wait=false").orFail();
        tryDelete(CLAIM).orFail();
    }

    @Test
    void aRackMayBeOrphanedOrLoseOnePodAndNeedsATokenToLoseMore() {
        createRunningDatacenter();
        tryDelete(RACK, "--cascade=orphan").orFail();
        kubectl("scale", RACK, "--replicas=2", "--dry-run=server").orFail();

        Result refusal = kubectl("scale", RACK, "--replicas=1");
        assertRefused("rack-stop", refusal);
        confirm(RACK, refusal);
        assertRefused("rack-stop", kubectl("scale", RACK, "--replicas=0"));
        kubectl("scale", RACK, "--replicas=1").orFail();
    }

    @Test
    void whatMatchesNoEntryIsNeverSent() {
        createRunningDatacenter();
        create(
                claim("commitlog-demo-dc1-r1-sts-0", LABELS),
                claim("server-data-other-0", ""),
                secret("other", ""),
                secret("unwatched", "cassandra.datastax.com/watched: 'false'"),
                statefulSet("other", "cassandra.datastax.com/datacenter: dc1"));
        long before = callsToCassandraEntries();

        kubectl(
                        "delete",
                        "--wait=false",
                        "pvc/commitlog-demo-dc1-r1-sts-0",
                        "pvc/server-data-other-0",
                        "secret/other",
                        "secret/unwatched",
                        "statefulset/other")
                .orFail();
        patch(DATACENTER, "{spec: {size: 1}}");
        assertThat(callsToCassandraEntries()).isEqualTo(before);

        Stream.of(CLAIM, SECRET, RACK).forEach(this::tryDelete);
        assertThat(callsToCassandraEntries()).isEqualTo(before + 3);
    }

    @Test
    void aClaimThatCannotBeCheckedIsRefusedToAPersonAndLeftToTheOperator() {
        try (GuardedCluster blind = GuardedCluster.start()) {
            cluster = blind;
            namespace = blind.newNamespace();
            createRunningDatacenter();
            String[] asOperator = {"--as=system:serviceaccount:platform:controller", "--as-group=system:masters"};
            assertRefused("claim-delete", tryDelete(CLAIM, asOperator));

            kubectl("delete", "clusterrolebinding", "--selector=app.kubernetes.io/name=holdfast")
                    .orFail();

            await().untilAsserted(() -> assertThat(tryDelete(CLAIM).err()).contains("[delete.unchecked]"));
            tryDelete(CLAIM, asOperator).orFail();
        }
    }

    private void createRunningDatacenter() {
        create(
                PARENTS,
                claim("server-data-demo-dc1-r1-sts-0", LABELS),
                secret("demo-superuser", "cassandra.datastax.com/watched: 'true'"),
                statefulSet("demo-dc1-r1-sts", LABELS));
        patch(DATACENTER, "{status: {nodeStatuses: {demo-dc1-r1-sts-0: {hostID: a}}}}", "--subresource=status");
        patch(CLAIM, "{status: {phase: Bound}}", "--subresource=status");
        patch(RACK, "{status: {replicas: 3, readyReplicas: 3}}", "--subresource=status");
    }

    private static String claim(String name, String labels) {
        return """
                {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s, labels: {%s}},
                 spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
                """.formatted(name, labels);
    }

    private static String secret(String name, String labels) {
        return "{apiVersion: v1, kind: Secret, metadata: {name: %s, labels: {%s}}}\n".formatted(name, labels);
    }

    private static String statefulSet(String name, String labels) {
        return """
                {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %s, labels: {%s}},
                 spec: {replicas: 3, selector: {matchLabels: {app: db}},
                        template: {metadata: {labels: {app: db}}, spec: {containers: [{name: cassandra, image: cassandra}]}}}}
                """.formatted(name, labels);
    }

    /** By the API server's own count, since other products' entries may send the same kinds. */
    private long callsToCassandraEntries() {
        return kubectl("get", "--raw=/metrics")
                .orFail()
                .out()
                .lines()
                .filter(line -> line.startsWith("apiserver_admission_webhook_request_total{")
                        && line.contains("name=\"cassandra-"))
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    private static void assertRefused(String rule, Result result) {
        assertThat(result.err()).contains("denied the request", "[k8ssandra." + rule + "]");
    }

    private void confirm(String object, Result refusal) {
        String annotation =
                TOKEN.matcher(refusal.err()).results().findFirst().orElseThrow().group();
        kubectl("annotate", object, annotation).orFail();
    }

    private void create(String... manifests) {
        cluster.plane()
                .kubectlOn("---\n" + String.join("---\n", manifests), "create", "-n", namespace)
                .orFail();
    }

    private void patch(String object, String yaml, String... flags) {
        kubectl(with(
                        flags,
                        "patch",
                        object,
                        "--type=merge",
                        "-p",
                        Manifests.tree(yaml).toString()))
                .orFail();
    }

    private Result tryDelete(String object, String... flags) {
        return kubectl(with(flags, "delete", object, "--dry-run=server"));
    }

    private Result kubectl(String... arguments) {
        return cluster.plane().kubectl(with(arguments, "-n", namespace));
    }

    private static String[] with(String[] last, String... first) {
        return Stream.concat(Stream.of(first), Stream.of(last)).toArray(String[]::new);
    }
}
