package dev.holdfast.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** For {@code bench/fuzz}: one text as every endpoint, version, image reference, quantity and path that rules parse. */
public final class TextFuzzer {
    private static final Engine ENGINE = new Engine(Catalogue.PRODUCTS, Policy.DEFAULT, Clock.systemUTC());
    private static final List<String> TEMPLATES =
            Manifests.tree("""
            - {apiVersion: milvus.io/v1beta1, kind: Milvus, spec: {mode: cluster, components: {image: $, version: $},
               dependencies: {etcd: {external: true, endpoints: [$]}, storage: {external: true, endpoint: $}, pulsar: {endpoint: $}}}}
            - {apiVersion: k8ssandra.io/v1alpha1, kind: K8ssandraCluster, spec: {cassandra: {clusterName: $, serverVersion: $,
               storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: $}}}},
               datacenters: [{metadata: {name: a}, datacenterName: $, size: 1, racks: [{name: $}]}]}}}
            - {apiVersion: minio.min.io/v2, kind: Tenant, spec: {image: $, subPath: $, pools: [{name: a, servers: 4, volumesPerServer: 4}],
               env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}, {name: MINIO_STORAGE_CLASS_STANDARD, value: $}]}}
            - {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 3, template: {spec: {volumes: [{name: data, emptyDir: {}}],
               containers: [{name: etcd, image: $, volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]}}}}
            - {apiVersion: apps/v1, kind: Deployment, spec: {template: {spec: {containers: [{name: operator, image: $}]}}}}
            """).valueStream().map(JsonNode::toString).toList();
    private static final List<String> SEEDS = List.of(
            "[2001:db8::1]:2379",
            "[\"a:1\", 'b:2']",
            "https://a.b.svc:1/c, d:2",
            "milvusdb/milvus:v2.6.0-rc1@sha256:ab",
            "minio/minio:RELEASE.2025-01-20T14-49-07Z",
            "minio/operator:v6.0.3",
            "bitnami/etcd:3.5.17-debian-12-r3",
            "4.1.8",
            "1.5Gi",
            "EC:4");

    private TextFuzzer() {}

    /** Writes some texts into the folder, to start from. */
    public static void main(String[] arguments) throws IOException {
        for (String seed : SEEDS) {
            Files.writeString(Path.of(arguments[0], "seed" + SEEDS.indexOf(seed)), seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String text = new String(bytes, StandardCharsets.UTF_8);
        String before = SEEDS.get(bytes.length % SEEDS.size());
        for (String template : TEMPLATES) {
            Change change = Change.update(filled(template, before), filled(template, text), User.UNKNOWN);
            Mutation mutation = ENGINE.mutate(change);
            Change mutated = change.with(mutation.result());
            for (Verdict verdict : List.of(mutation.verdict(), ENGINE.validate(mutated, Fetcher.NO_CLUSTER))) {
                for (Failure failure : verdict.failures()) {
                    throw failure.error();
                }
            }
            if (!ENGINE.mutate(mutated).patch().isEmpty()) {
                throw new AssertionError("mutating twice differs from mutating once");
            }
        }
    }

    private static Resource filled(String template, String text) throws IOException {
        return Resource.of(Manifests.JSON.readTree(
                template.replace("\"$\"", TextNode.valueOf(text).toString())));
    }
}
