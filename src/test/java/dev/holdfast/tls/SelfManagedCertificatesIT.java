package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.SteadyWrites;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The life of one installation. The tests that end its first two processes come last. */
@NeedsKubernetes
@TestMethodOrder(OrderAnnotation.class)
class SelfManagedCertificatesIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @AutoClose
    private static TwoReplicas cluster;

    @BeforeAll
    static void install() {
        cluster = new TwoReplicas();
        assertThat(cluster.plane().call("GET", TwoReplicas.SECRET).code()).isEqualTo(404);
        assertThat(cluster.bundles().distinct()).containsExactly("");
        cluster.start("--shutdown-delay=6s");
    }

    @Test
    @Order(1)
    void replicasThatStartTogetherAgreeOnOneCaAndRefuseAHazard() {
        String bundle = cluster.storedBundle();
        assertThat(Certificates.readable(bundle)).hasSize(1);
        assertThat(cluster.bundles().distinct()).containsExactly(bundle);
        assertThat(servedUnder(bundle)).hasSize(1);

        cluster.plane().kubectlOn(orders("orders-admin"), "apply").orFail();
        for (HoldfastProcess replica : cluster.replicas()) {
            cluster.service().routeTo(List.of(replica.port()));
            cluster.service().hangUp();

            Result edit = cluster.plane().kubectlOn(orders("cassandra-admin"), "apply");

            assertThat(edit.err()).contains("denied the request", "[k8ssandra.superuser-secret-immutable]");
            assertThat(replica.metric("holdfast_reviews_total", "refused")).isPositive();
        }
        assertThat(cluster.logs()).doesNotContain("PRIVATE KEY", "Cannot look after");
    }

    @Test
    @Order(2)
    void aWipedBundleComesBack() {
        String bundle = cluster.storedBundle();

        cluster.bundles().wipe();

        await().atMost(Duration.ofSeconds(10))
                .untilAsserted(() -> assertThat(cluster.bundles().distinct()).containsExactly(bundle));
        await().atMost(PATIENCE).until(() -> cluster.writeOverNewConnections().isSuccess());
    }

    @Test
    @Order(3)
    void theServiceAccountReachesItsOwnSecretAndNoOther() {
        for (String namespace : List.of("holdfast-system", "default")) {
            cluster.plane()
                    .kubectl("create", "secret", "generic", "other", "-n", namespace)
                    .orFail();
        }

        asHoldfast("get", "secret", "holdfast-tls").orFail();
        assertThat(List.of(
                        asHoldfast("get", "secret", "other"),
                        asHoldfast("get", "secret", "other", "-n", "default"),
                        asHoldfast("get", "secret", "holdfast-tls", "-n", "default"),
                        asHoldfast("get", "secrets"),
                        asHoldfast("create", "secret", "generic", "new"),
                        asHoldfast("get", "validatingwebhookconfiguration", "other")))
                .allSatisfy(result -> assertThat(result.err()).contains("is forbidden"));
    }

    @Test
    @Order(4)
    void aReplicaThatGetsSigtermDropsNoRequest() throws InterruptedException {
        HoldfastProcess leaving = cluster.replicas().get(0);
        HoldfastProcess staying = cluster.replicas().get(1);
        cluster.service().routeTo(List.of(leaving.port()));
        cluster.service().hangUp();

        try (SteadyWrites writes = new SteadyWrites(3, cluster::write)) {
            writes.awaitMore(10);
            leaving.process().destroy();
            await().atMost(PATIENCE).until(() -> !leaving.isReady());
            // The endpoints move some time after the pod turns unready, and open connections never move.
            double whenUnready = reviews(leaving);
            await().atMost(PATIENCE).until(() -> reviews(leaving) >= whenUnready + 6);
            double before = reviews(staying);
            cluster.service().routeTo(List.of(staying.port()));
            assertThat(leaving.process().waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
            writes.awaitMore(10);

            assertThat(writes.finish()).as(cluster.logs()).isEmpty();
            assertThat(reviews(staying)).isGreaterThan(before);
        }
    }

    @Test
    @Order(5)
    void noWriteFailsWhileTheCertificateAndTheCaAreRenewedNorWhenTheSecretIsDeleted() {
        cluster.stop();
        cluster.plane().call("DELETE", TwoReplicas.SECRET);
        cluster.bundles().wipe();
        cluster.start("--certificate-lifetime=30s", "--ca-lifetime=60s");
        int connections = cluster.service().connectionsAccepted();
        List<Double> reviewsBefore = cluster.replicas().stream()
                .map(SelfManagedCertificatesIT::reviews)
                .toList();

        try (SteadyWrites writes = new SteadyWrites(1, cluster::writeOverNewConnections)) {
            Set<X509Certificate> seen = new HashSet<>();
            await("a second certificate of one CA, and one of another CA on both replicas")
                    .atMost(PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> {
                        Set<X509Certificate> served = servedUnder(cluster.storedBundle());
                        seen.addAll(served);
                        int authorities = issuers(seen).size();
                        return authorities > 1 && seen.size() > authorities && served.size() == 1;
                    });
            writes.awaitMore(10);

            cluster.plane()
                    .kubectl("delete", "secret", "holdfast-tls", "-n", "holdfast-system")
                    .orFail();
            await("a certificate of a third CA on both replicas")
                    .atMost(PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> issuers(servedUnder(
                                    String.join("", cluster.bundles().distinct())))
                            .stream()
                            .noneMatch(issuers(seen)::contains));
            writes.awaitMore(10);

            assertThat(writes.finish()).as(cluster.logs()).isEmpty();
            assertThat(cluster.service().connectionsAccepted() - connections).isGreaterThanOrEqualTo(writes.attempts());
        }
        for (int index = 0; index < 2; index++) {
            assertThat(reviews(cluster.replicas().get(index))).isGreaterThan(reviewsBefore.get(index));
        }
    }

    private static Set<X509Certificate> servedUnder(String bundle) {
        return cluster.replicas().stream()
                .map(replica -> Handshake.with(replica, bundle))
                .collect(Collectors.toSet());
    }

    private static Set<String> issuers(Set<X509Certificate> certificates) {
        return certificates.stream()
                .map(certificate -> certificate.getIssuerX500Principal().getName())
                .collect(Collectors.toSet());
    }

    private static double reviews(HoldfastProcess replica) {
        return replica.metric("holdfast_reviews_total");
    }

    private static Result asHoldfast(String... arguments) {
        return cluster.plane()
                .kubectl(Stream.concat(Stream.of("--kubeconfig=" + cluster.kubeconfig()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static String orders(String superuserSecret) {
        return """
                apiVersion: k8ssandra.io/v1alpha1
                kind: K8ssandraCluster
                metadata: {name: orders}
                spec:
                  cassandra:
                    serverVersion: 4.1.5
                    superuserSecretRef: {name: %s}
                    storageConfig:
                      cassandraDataVolumeClaimSpec:
                        accessModes: [ReadWriteOnce]
                        resources: {requests: {storage: 5Gi}}
                    datacenters: [{metadata: {name: east}, size: 3}]
                """.formatted(superuserSecret);
    }
}
