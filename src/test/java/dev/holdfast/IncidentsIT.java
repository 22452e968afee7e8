package dev.holdfast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.engine.Change;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import dev.holdfast.testing.Reviews;
import io.restassured.RestAssured;
import io.restassured.config.RestAssuredConfig;
import io.restassured.config.SSLConfig;
import io.restassured.response.ValidatableResponse;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * The public incidents that Holdfast was started for. Each test sends the write that caused one to a real
 * {@code holdfast serve}, as the API server would: an AdmissionReview over HTTPS.
 */
class IncidentsIT {
    private static final String CASSANDRA = """
            apiVersion: k8ssandra.io/v1alpha1
            kind: K8ssandraCluster
            metadata: {name: orders, namespace: default}
            spec:
              cassandra:
                serverVersion: 4.0.3
                superuserSecretRef: {name: orders-superuser}
                datacenters: [{metadata: {name: primary}, size: 3}]
                storageConfig:
                  cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
            """;

    private static HoldfastProcess holdfast;

    @BeforeAll
    static void start() {
        holdfast = HoldfastProcess.start();
    }

    @AfterAll
    static void stop() {
        holdfast.close();
    }

    /** milvus-io/milvus#36903: after an upgrade, etcd wanted a password that Milvus did not have. */
    @Test
    void etcdAuthenticationIsKeptOffWhileMilvusHasNoPassword() {
        String milvus = """
                apiVersion: milvus.io/v1beta1
                kind: Milvus
                metadata: {name: search, namespace: default}
                spec:
                  mode: cluster
                  components: {image: 'milvusdb/milvus:v2.4.0'}
                  dependencies: {msgStreamType: pulsar}
                """;
        String rbacOn = "etcd: {inCluster: {values: {auth: {rbac: {enabled: true}}}}}";

        ValidatableResponse upgrade = post(holdfast, "/mutate", update(milvus, milvus.replace("v2.4.0", "v2.4.13")))
                .body("response.allowed", equalTo(true))
                .body("response.warnings", hasItem(containsString("[milvus.etcd-rbac-default]")));
        assertThat((Object) patchOf(upgrade)).isEqualTo(Manifests.tree("""
                - op: add
                  path: /spec/dependencies/etcd
                  value: {inCluster: {values: {auth: {rbac: {enabled: false}}}}}
                - op: add
                  path: /spec/dependencies/etcd/inCluster/values/auth/rbac/create
                  value: false
                """));

        post(holdfast, "/validate", create(milvus.replace("msgStreamType: pulsar", rbacOn)))
                .body("response.allowed", equalTo(false))
                .body("response.status.message", containsString("[milvus.etcd-rbac-credentials]"))
                .body(
                        "response.status.details.causes.field",
                        contains("spec.dependencies.etcd.inCluster.values.auth.rbac.enabled"));
    }

    /** zilliztech/milvus-operator#397: the brackets of an IPv6 address broke the YAML that the operator renders. */
    @Test
    void anIpv6EndpointIsRewrittenOrElseRefused() {
        String milvus = """
                apiVersion: milvus.io/v1beta1
                kind: Milvus
                metadata: {name: vectors, namespace: default}
                spec:
                  components: {image: 'milvusdb/milvus:v2.5.15', standalone: {replicas: 1}}
                  config: {etcd: {rootPath: vectors}}
                  dependencies: {etcd: {external: true, endpoints: ['[2001:db8::a7b1]:2379']}}
                """;

        ValidatableResponse plain = post(holdfast, "/mutate", create(milvus))
                .body("response.allowed", equalTo(true))
                .body("response.warnings", hasItem(containsString("[milvus.etcd-endpoints-quoted]")));
        assertThat((Object) patchOf(plain)).isEqualTo(Manifests.tree("""
                - op: add
                  path: /spec/dependencies/etcd/endpoints
                  value: ['http://[2001:db8::a7b1]:2379']
                """));

        post(holdfast, "/validate", create(milvus.replace("rootPath: vectors", "ssl: {enabled: true}")))
                .body("response.allowed", equalTo(false))
                .body("response.status.message", containsString("[milvus.endpoint-breaks-template]"))
                .body("response.status.details.causes.field", contains("spec.dependencies.etcd.endpoints[0]"));
    }

    /** bitnami/containers#78398: an etcd whose data was on an emptyDir did not survive a new image. */
    @Test
    void rollingAnEtcdWithoutVolumesNeedsItsToken() {
        String etcd = """
                apiVersion: apps/v1
                kind: StatefulSet
                metadata: {name: etcd, namespace: default}
                spec:
                  replicas: 3
                  template:
                    spec:
                      containers:
                        - name: etcd
                          image: bitnami/etcd:3.5.17
                          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
                      volumes: [{name: data, emptyDir: {}}]
                """;
        Change upgrade = update(etcd, etcd.replace("3.5.17", "3.5.18"));

        ValidatableResponse refusal = post(holdfast, "/validate", upgrade)
                .body("response.allowed", equalTo(false))
                .body("response.status.details.causes.field", contains("spec.template"));

        String token = tokenOf(refusal, "etcd.ephemeral-rollout");
        post(holdfast, "/validate", upgrade.with(Manifests.confirmed(upgrade.object(), token)))
                .body("response.allowed", equalTo(true))
                .body("response.auditAnnotations.confirmed", equalTo(token));
    }

    /** k8ssandra/k8ssandra-operator#576: the operator took a new superuser Secret, and went on using the old one. */
    @Test
    void theSuperuserSecretCannotChange() {
        post(holdfast, "/validate", update(CASSANDRA, CASSANDRA.replace("orders-superuser", "cassandra-superuser")))
                .body("response.allowed", equalTo(false))
                .body("response.status.message", containsString("[k8ssandra.superuser-secret-immutable]"))
                .body("response.status.details.causes.field", contains("spec.cassandra.superuserSecretRef.name"));
    }

    /** These depend on other objects, which Holdfast reads from a real API server. */
    @Nested
    @NeedsKubernetes
    class InACluster {
        private static ControlPlane plane;
        private static HoldfastProcess connected;

        @BeforeAll
        static void start() {
            plane = ControlPlane.start();
            connected = HoldfastProcess.start("--kubeconfig=" + plane.kubeconfig());
        }

        @AfterAll
        static void stop() {
            connected.close();
            plane.close();
        }

        /** minio/operator#2332: operator 6 restarted all pods of each Tenant at once. */
        @Test
        void upgradingTheMinioOperatorTo6NeedsItsToken() {
            plane.kubectlOn("""
                    apiVersion: minio.min.io/v2
                    kind: Tenant
                    metadata: {name: store, namespace: default}
                    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4, volumeClaimTemplate: {}}]}
                    """, "create").orFail();
            String status = "{\"status\": {\"syncVersion\": \"v5.0.0\"}}";
            plane.kubectl("patch", "tenant/store", "--subresource=status", "--type=merge", "-p", status)
                    .orFail();
            String operator = """
                    apiVersion: apps/v1
                    kind: Deployment
                    metadata: {name: minio-operator, namespace: minio-operator}
                    spec:
                      template:
                        spec:
                          containers: [{name: operator, image: 'quay.io/minio/operator:v5.0.15', args: [controller]}]
                    """;
            Change upgrade = update(operator, operator.replace("v5.0.15", "v6.0.3"));

            ValidatableResponse refusal = post(connected, "/validate", upgrade)
                    .body("response.allowed", equalTo(false))
                    .body("response.status.message", containsString("default/store"))
                    .body("response.status.details.causes.field", contains("spec.template.spec.containers[0].image"));

            String token = tokenOf(refusal, "minio.operator-upgrade-restart");
            post(connected, "/validate", upgrade.with(Manifests.confirmed(upgrade.object(), token)))
                    .body("response.allowed", equalTo(true));
        }

        /** k8ssandra/k8ssandra-operator#615: two clusters in one namespace named the same datacenter. */
        @Test
        void aSecondClusterCannotTakeADatacentersName() {
            Change second = create(CASSANDRA.replace("orders", "billing"));
            post(connected, "/validate", second).body("response.allowed", equalTo(true));

            plane.kubectlOn(CASSANDRA, "create").orFail();

            post(connected, "/validate", second)
                    .body("response.allowed", equalTo(false))
                    .body("response.status.message", containsString("[k8ssandra.datacenter-name-collision]"))
                    .body(
                            "response.status.details.causes.field",
                            contains("spec.cassandra.datacenters[0].metadata.name"));
        }
    }

    private static ValidatableResponse post(HoldfastProcess server, String path, Change change) {
        SSLConfig trust = SSLConfig.sslConfig().trustStore(Https.trustStore(server.authority()));
        return RestAssured.given()
                .config(RestAssuredConfig.config().sslConfig(trust))
                .contentType("application/json")
                .body(Reviews.of(change).toString())
                .post("https://localhost:" + server.port() + path)
                .then()
                .statusCode(200);
    }

    private static Change create(String yaml) {
        return Change.create(Manifests.resource(yaml), User.UNKNOWN);
    }

    private static Change update(String oldYaml, String newYaml) {
        Resource old = Manifests.resource(oldYaml);
        return Change.update(old, Manifests.resource(newYaml), User.UNKNOWN);
    }

    private static JsonNode patchOf(ValidatableResponse response) {
        String base64 = response.extract().path("response.patch");
        return Manifests.tree(new String(Base64.getDecoder().decode(base64), StandardCharsets.UTF_8));
    }

    private static String tokenOf(ValidatableResponse refusal, String rule) {
        String message = refusal.extract().path("response.status.message");
        Matcher token = Pattern.compile(Pattern.quote(rule) + "@[0-9a-f]{8}").matcher(message);
        assertThat(token.find()).as(message).isTrue();
        return token.group();
    }
}
