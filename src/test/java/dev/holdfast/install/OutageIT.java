package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which writes pass while no Holdfast pod is running. */
@NeedsKubernetes
class OutageIT {
    private static final String VALIDATE = "validate.holdfast.dev";
    private static final String STORED = """
            {apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: db}, spec: {mode: cluster}}
            ---
            {apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, metadata: {name: db}}
            ---
            {apiVersion: k8ssandra.io/v1alpha1, kind: K8ssandraCluster, metadata: {name: db}, spec: {auth: true}}
            ---
            {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: db}, spec: {pools: []}}
            ---
            {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: leaving, finalizers: [example.com/a]}, spec: {}}
            ---
            {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
            ---
            """;

    private static ControlPlane plane;

    @BeforeAll
    static void storeObjectsAndInstall() {
        plane = PodlessCluster.start();
        plane.kubectlOn(STORED + workload("StatefulSet", "store", "etcd", "etcd"), "create")
                .orFail();
        plane.kubectl("delete", "tenant/leaving", "--wait=false").orFail();
        plane.kubectl("apply", "-k", "k8s").orFail();
    }

    @AfterAll
    static void stop() {
        plane.close();
    }

    @Nested
    @TestInstance(Lifecycle.PER_CLASS)
    class AsShipped {
        @BeforeAll
        void install() {
            plane.kubectl("apply", "-k", "k8s").orFail();
            PodlessCluster.awaitBlockedBy(plane, VALIDATE);
            PodlessCluster.awaitDeletesBlocked(plane);
        }

        @ParameterizedTest
        @ValueSource(strings = {"milvus/db", "milvuscluster/db", "k8ssandracluster/db", "tenant/db"})
        void anOperatorsFinalizerWritePassesAndASpecEditOrDeleteDoesNot(String object) {
            assertPasses(patch(object, "metadata: {finalizers: [example.com/operator]}"));
            assertCalls(VALIDATE, patch(object, "spec: {image: other}"));
            assertCalls("deletes." + VALIDATE, dryRun("delete", object));
        }

        @Test
        void unrelatedWorkloadsPass() {
            assertPasses(create(workload("Deployment", "web", "web", "nginx")));
            assertPasses(create(workload("StatefulSet", "web", "web", "nginx")));
        }

        @Test
        void editsOfGuardedBuiltInKindsFailOpen() {
            assertPasses(create(workload("Deployment", "minio-operator", "operator", "minio/operator:v7.0.0")));
            assertPasses(create(workload("StatefulSet", "etcd", "etcd", "etcd")));
            assertPasses(scale(1));
        }

        @Test
        void deletesThatCanCascadeWait() {
            assertCalls("namespaces." + VALIDATE, dryRun("delete", "namespace/shop"));
            assertCalls("crds." + VALIDATE, dryRun("delete", "crd/tenants.minio.min.io"));
        }
    }

    /** Holdfast's own objects of the components, without those that only cert-manager knows. */
    @Nested
    class WithComponents {
        @Test
        void theyCoverEveryConfiguration(@TempDir Path overlay) throws IOException {
            plane.kubectl("apply", "-k", "k8s").orFail();
            PodlessCluster.awaitDeletesBlocked(plane);
            String objects = Rendering.ofComponents(overlay, List.of("observe", "cert-manager", "network-policy"))
                    .objects()
                    .values()
                    .stream()
                    .filter(object -> !object.get("apiVersion").asText().startsWith("cert-manager.io/"))
                    .map(JsonNode::toString)
                    .collect(Collectors.joining("\n"));

            plane.kubectlOn(objects, "apply", "--warnings-as-errors").orFail();

            PodlessCluster.awaitUnblocked(plane);
            PodlessCluster.awaitDeletesUnblocked(plane);
            assertPasses(dryRun("delete", "tenant/db", "namespace/shop", "crd/tenants.minio.min.io"));
            JsonNode stored = tree(
                    plane.kubectl("get", "validatingwebhookconfiguration,mutatingwebhookconfiguration", "-o", "json")
                            .orFail()
                            .out());
            assertThat(stored.findValuesAsText("failurePolicy")).containsOnly("Ignore");
            assertThat(stored.findValuesAsText("cert-manager.io/inject-ca-from"))
                    .hasSize(3)
                    .containsOnly("holdfast-system/holdfast");
        }
    }

    /** Here a write passes only if no entry is called and no match condition fails to evaluate. */
    @Nested
    @TestInstance(Lifecycle.PER_CLASS)
    class WithEveryEntryFailingClosed {
        @BeforeAll
        void install() {
            // Validation goes first, so the change of mutation that is awaited is the later one.
            List<JsonNode> configurations = new ArrayList<>(Rendering.ofBase().configurations());
            Collections.reverse(configurations);
            for (JsonNode configuration : configurations) {
                configuration.get("webhooks").forEach(entry -> ((ObjectNode) entry).put("failurePolicy", "Fail"));
                plane.kubectlOn(configuration.toString(), "apply").orFail();
            }
            PodlessCluster.awaitBlockedBy(plane, "mutate.holdfast.dev");
        }

        @ParameterizedTest
        @ValueSource(strings = {"milvus/db", "milvuscluster/db", "statefulset/store"})
        void anUpdateThatKeepsTheSpecOrItsAbsenceIsNotSent(String object) {
            assertPasses(patch(object, "metadata: {annotations: {a: b}}"));
        }

        @Test
        void addingOrRemovingTheWholeSpecIsSent() {
            assertCalls("mutate.holdfast.dev", patch("milvuscluster/db", "spec: {a: b}"));
            assertCalls("mutate.holdfast.dev", patch("milvus/db", "spec: null"));
        }

        @Test
        void aStatusWriteIsNotSentEvenWithAnotherSpec() {
            assertPasses(dryRun(
                    "patch",
                    "tenant/db",
                    "--subresource=status",
                    "--type=merge",
                    "-p",
                    tree("{spec: null, status: {a: b}}").toString()));
        }

        @Test
        void noWriteToATerminatingObjectIsSent() {
            assertPasses(patch("tenant/leaving", "{metadata: {finalizers: null}, spec: {image: other}}"));
            assertPasses(dryRun("delete", "tenant/leaving"));
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "system:serviceaccount:kube-system:namespace-controller",
                    "system:serviceaccount:kube-system:generic-garbage-collector",
                    "system:kube-controller-manager"
                })
        void aCleanUpControllersDeletesAreNotSentButItsEditsAre(String user) {
            String as = "--as=" + user;
            String group = "--as-group=system:masters";

            assertPasses(dryRun("delete", "tenant/db", "namespace/shop", "crd/tenants.minio.min.io", as, group));
            assertThat(dryRun("patch", "tenant/db", "--type=merge", "-p", "spec: {a: b}", as, group)
                            .err())
                    .contains("failed calling webhook");
        }

        @ParameterizedTest
        @CsvSource(textBlock = """
                StatefulSet, any,            etcd,     mirror/anything,                 etcd
                Deployment,  minio-operator, operator, mirror/anything,                 minio-operator
                Deployment,  any,            any,      minio/operator,                  minio-operator
                Deployment,  any,            any,      example.com/minio/operator:v7,   minio-operator
                Deployment,  any,            any,      minio/operator@sha256:0123,      minio-operator
                """)
        void aGuardedWorkloadIsSentUnlessItIsInASystemNamespace(
                String kind, String name, String container, String image, String entry) {
            String manifest = workload(kind, name, container, image);

            assertCalls(entry + "." + VALIDATE, create(manifest));
            assertPasses(plane.kubectlOn(manifest, "create", "--dry-run=server", "-n", "kube-system"));
            assertPasses(plane.kubectlOn(manifest, "create", "--dry-run=server", "-n", Rendering.NAMESPACE));
        }

        @ParameterizedTest
        @CsvSource(textBlock = """
                StatefulSet, etcd, etcd-backup, bitnami/etcd
                Deployment,  any,  etcd,        bitnami/etcd
                Deployment,  any,  operator,    minio/operator-sidecar:v7
                Deployment,  any,  operator,    notminio/operator:v7
                """)
        void aLookAlikeIsNotSent(String kind, String name, String container, String image) {
            assertPasses(create(workload(kind, name, container, image)));
        }

        @ParameterizedTest
        @CsvSource(delimiter = '|', textBlock = """
                plain          | {}                                                               |
                data-web-0     | {app.kubernetes.io/name: web, app.kubernetes.io/instance: minio} |
                export-minio-0 | {release: search-minio-backup}                                   |
                export-minio-1 | {release: search-minio}                                          | milvus-claims
                data-store-0   | {app.kubernetes.io/name: etcd}                                   | etcd-claims
                data-store-1   | {app.kubernetes.io/name: etcd, app.kubernetes.io/component: etcd} | etcd-claims
                data-store-2   | {app.kubernetes.io/name: kv, app.kubernetes.io/component: etcd}  | etcd-renamed-claims
                snapshots      | {app.kubernetes.io/name: etcd}                                   |
                data-kafka-0   | {release: other, app.kubernetes.io/instance: search-kafka}       | milvus-instance-claims
                data-kafka-1   | {release: search-kafka, app.kubernetes.io/instance: search-kafka} | milvus-claims
                """)
        void aClaimIsSentOnlyIfItIsOfAProduct(String name, String labels, String entry) {
            plane.kubectlOn("""
                apiVersion: v1
                kind: PersistentVolumeClaim
                metadata: {name: %s, labels: %s}
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                """.formatted(name, labels), "create").orFail();

            Result delete = dryRun("delete", "pvc/" + name);

            if (entry == null) {
                assertPasses(delete);
            } else {
                assertCalls(entry + "." + VALIDATE, delete);
            }
        }

        @Test
        void anotherProgramsSecretsAndStatefulSetsAreNotSent() {
            plane.kubectlOn(workload("StatefulSet", "web", "web", "nginx"), "create", "-n", "shop")
                    .orFail();
            plane.kubectl("create", "secret", "generic", "web", "-n", "shop", "--from-literal=password=a")
                    .orFail();
            plane.kubectl("create", "secret", "generic", "empty", "-n", "shop").orFail();

            assertPasses(dryRun("delete", "-n", "shop", "statefulset/web", "secret/web", "secret/empty"));
        }

        @Test
        void renamingTheEtcdContainerAwayIsSent() {
            assertCalls(
                    "etcd." + VALIDATE,
                    patch("statefulset/store", "spec: {template: {spec: {containers: [{name: other, image: a}]}}}"));
        }

        @Test
        void onlyScalingDownIsSent() {
            assertPasses(scale(3));
            assertPasses(scale(4));
            assertCalls("scale." + VALIDATE, scale(2));
            // Cassandra's entry matches this too, and the API server reports whichever call fails first.
            assertThat(scale(0).err()).containsPattern("failed calling webhook \"(cassandra-)?scale\\.");
        }

        @Test
        void onlyDeletesThatCanCascadeAreSent() {
            plane.kubectlOn("""
                            apiVersion: apiextensions.k8s.io/v1
                            kind: CustomResourceDefinition
                            metadata: {name: tenants.example.com}
                            spec:
                              group: example.com
                              scope: Namespaced
                              names: {kind: Lodger, plural: tenants}
                              versions: [{name: v1, served: false, storage: true, schema: {openAPIV3Schema: {type: object}}}]
                            """, "create").orFail();

            assertCalls("namespaces." + VALIDATE, dryRun("delete", "namespace/shop"));
            assertCalls("crds." + VALIDATE, dryRun("delete", "crd/milvusclusters.milvus.io"));
            assertPasses(dryRun("delete", "namespace/" + Rendering.NAMESPACE, "crd/tenants.example.com"));
        }
    }

    private static String workload(String kind, String name, String container, String image) {
        return """
                apiVersion: apps/v1
                kind: %s
                metadata: {name: %s}
                spec:
                  replicas: 3
                  selector: {matchLabels: {app: a}}
                  template:
                    metadata: {labels: {app: a}}
                    spec: {containers: [{name: first, image: sidecar}, {name: %s, image: '%s'}]}
                """.formatted(kind, name, container, image);
    }

    private static Result create(String manifest) {
        return plane.kubectlOn(manifest, "create", "--dry-run=server");
    }

    private static Result patch(String object, String yaml) {
        return dryRun("patch", object, "--type=merge", "-p", tree(yaml).toString());
    }

    private static Result scale(int replicas) {
        return dryRun("scale", "statefulset/store", "--replicas=" + replicas);
    }

    /** A dry run goes through admission, and leaves the objects as they are for the next test. */
    private static Result dryRun(String... arguments) {
        return plane.kubectl(Stream.concat(Stream.of(arguments), Stream.of("--dry-run=server"))
                .toArray(String[]::new));
    }

    private static void assertPasses(Result result) {
        assertThat(result.succeeded()).as(result.err()).isTrue();
    }

    private static void assertCalls(String entry, Result result) {
        assertThat(result.succeeded()).isFalse();
        assertThat(result.err()).contains("failed calling webhook \"" + entry + "\"");
    }
}
