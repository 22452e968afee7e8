package dev.holdfast.rules.milvus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows one object through its life. The operator's writes are replayed from its source; it does not run here. */
@NeedsKubernetes
class MilvusLifeIT {
    private static final String STANDALONE = """
            apiVersion: milvus.io/v1beta1
            kind: Milvus
            metadata: {name: demo}
            spec:
              components: {image: 'milvusdb/milvus:v2.5.20'}
              dependencies:
                msgStreamType: rocksmq
                etcd: {inCluster: {deletionPolicy: Delete, values: {persistence: {size: 20Gi}}}}
            """;
    private static final String CLUSTER = """
            apiVersion: milvus.io/v1beta1
            kind: Milvus
            metadata: {name: demo}
            spec:
              mode: cluster
              components: {image: 'milvusdb/milvus:v2.5.20', mixCoord: {replicas: 1}}
              dependencies:
                etcd: {inCluster: {deletionPolicy: Delete, values: {persistence: {size: 20Gi}}}}
                pulsar: {inCluster: {chartVersion: pulsar-v3}}
            """;
    private static final String DEFAULTS = """
            metadata:
              finalizers: [milvus.milvus.io/finalizer]
              labels: {milvus.io/operator-version: 1.3.8}
              annotations: {milvus.io/dependency-values-merged: 'true'}
            spec:
              config: {rootCoord: {enableActiveStandby: true}}
              dependencies:
                etcd:
                  endpoints: ['demo-etcd-0.demo-etcd-headless.default:2379']
                  inCluster:
                    chartVersion: etcd-v8
                    values:
                      name: etcd
                      replicaCount: %d
                      image: {repository: milvusdb/etcd, tag: 3.5.25-r1}
                      auth: {rbac: {enabled: false, create: false}, token: {enabled: false}}
                storage:
                  endpoint: 'demo-minio.default:9000'
                  secretRef: demo-minio
                  inCluster:
                    values:
                      mode: %s
                      bucketName: milvus-bucket
                      image: {tag: RELEASE.2024-12-18T13-15-44Z}
                      persistence: {enabled: true, existingClaim: '', size: 500Gi}
            """;
    private static final String PULSAR_DEFAULTS = """
                msgStreamType: pulsar
                pulsar:
                  endpoint: 'demo-pulsar-proxy.default:6650'
                  inCluster:
                    chartVersion: pulsar-v3
                    values:
                      images: {broker: {repository: apachepulsar/pulsar}}
                      bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}
            """;

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();

    @ParameterizedTest
    @ValueSource(strings = {STANDALONE, CLUSTER})
    void noOrdinaryWriteOfTheUserOrTheOperatorIsRefused(String manifest) {
        assertThat(send(manifest, "apply").orFail().err()).contains("[milvus.etcd-rbac-default]");
        reconcile();
        assertSilent(asOperator("{status: {currentImage: 'milvusdb/milvus:v2.5.20'}}", "--subresource=status"));

        JsonNode settled = stored().get("spec");
        assertSilent(send(manifest, "apply"));
        assertSilent(send(manifest, "apply", "--server-side"));
        assertThat(stored().get("spec")).isEqualTo(settled);

        send(manifest, "replace").orFail();
        assertThat(stored().at("/spec/dependencies/etcd/inCluster/values/auth/rbac"))
                .isEqualTo(Manifests.tree("{enabled: false, create: false}"));
        reconcile();
        assertThat(stored().get("spec")).isEqualTo(settled);

        assertThat(send(manifest.replace("v2.5.20", "v2.6.11"), "apply", "--server-side", "--force-conflicts")
                        .orFail()
                        .err())
                .containsOnlyOnce("[milvus.")
                .contains("[milvus.one-way]");
        assertSilent(asOperator("{status: {currentImage: 'milvusdb/milvus:v2.6.11'}}", "--subresource=status"));
        assertThat(send(manifest, "apply", "--server-side").err()).contains("[milvus.version-downgrade]");

        assertSilent(kubectl("delete", "milvus/demo", "--wait=false"));
        assertSilent(kubectl("delete", "milvus/demo", "--wait=false"));
        assertSilent(asOperator("{metadata: {finalizers: null}}"));
        assertThat(kubectl("get", "milvus/demo").err()).contains("NotFound");
    }

    @Test
    void aReplaceKeepsTheOperatorsLabelAndThePulsarChartVersion() {
        String unpinned = CLUSTER.replace("chartVersion: pulsar-v3", "");
        send(unpinned, "apply").orFail();
        reconcile();

        assertSilent(send(unpinned, "apply"));
        assertThat(send(unpinned, "replace").orFail().err()).containsOnlyOnce("[milvus.replace-keeps-state]");
        JsonNode replaced = stored();
        assertThat(replaced.at("/spec/dependencies/pulsar/inCluster/chartVersion")
                        .asText())
                .isEqualTo("pulsar-v3");
        assertThat(replaced.at("/metadata/labels/milvus.io~1operator-version").asText())
                .isEqualTo("1.3.8");
    }

    @Test
    void anApplyThatLosesABlockIsStoppedBecauseItTakesTheMergedValuesWithIt() {
        send(STANDALONE, "apply").orFail();
        reconcile();

        assertThat(send(STANDALONE.replace(", values: {persistence: {size: 20Gi}}", ""), "apply")
                        .err())
                .contains("[milvus.values-dropped]", "shrinks from \"20Gi\" to \"8Gi\" (the default)");
    }

    private void reconcile() {
        boolean isCluster = stored().at("/spec/mode").asText().equals("cluster");
        assertSilent(asOperator(
                isCluster
                        ? DEFAULTS.formatted(3, "distributed") + PULSAR_DEFAULTS
                        : DEFAULTS.formatted(1, "standalone")));
    }

    private Result asOperator(String patch, String... flags) {
        Stream<String> command = Stream.of(
                "patch",
                "milvus/demo",
                "--type=merge",
                "--field-manager=manager",
                "--as=system:serviceaccount:milvus-operator:milvus-operator",
                "--as-group=system:masters",
                "--patch=" + Manifests.tree(patch));
        return kubectl(Stream.concat(command, Stream.of(flags)).toArray(String[]::new));
    }

    private JsonNode stored() {
        return Manifests.tree(
                kubectl("get", "milvus/demo", "--output=json").orFail().out());
    }

    private Result send(String manifest, String... arguments) {
        return cluster.plane().kubectlOn(manifest, inNamespace(arguments));
    }

    private Result kubectl(String... arguments) {
        return cluster.plane().kubectl(inNamespace(arguments));
    }

    private String[] inNamespace(String... arguments) {
        return Stream.concat(Stream.of(arguments), Stream.of("--namespace=" + namespace))
                .toArray(String[]::new);
    }

    private static void assertSilent(Result result) {
        assertThat(result.orFail().err()).doesNotContain("[milvus.");
    }
}
