package dev.holdfast.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The benchmark's inputs: {@code bench/review.json}, a legal scale-up of a K8ssandraCluster, and its relatives. */
final class Workload {
    static final String REVIEW = Commands.read(Path.of("bench/review.json")).strip();
    static final Path FOLDER = Path.of("target/bench");

    static final String CLUSTERS = "/apis/k8ssandra.io/v1alpha1/namespaces/default/k8ssandraclusters";

    private Workload() {}

    static ControlPlane controlPlane() {
        return withOperatorsCrd(ControlPlane.start());
    }

    /** {@code BENCH_CRD} may name the operator's own CRD, whose schema costs the API server far more than the tests' one. */
    static ControlPlane withOperatorsCrd(ControlPlane plane) {
        String crd = System.getenv("BENCH_CRD");
        if (crd != null) {
            plane.kubectl("replace", "-f", crd).orFail();
        }
        return plane;
    }

    /** By curl, which needs no warm-up, with an API server's key exchange. The certificate may name a Service. */
    static double reviewMillis(String url) {
        String output = Commands.run(
                        List.of(
                                "curl",
                                "-sS",
                                "--insecure",
                                "--curves",
                                "X25519",
                                "--noproxy",
                                "*",
                                "-H",
                                "Content-Type: application/json",
                                "--data-binary",
                                "@bench/review.json",
                                "-w",
                                "\n%{time_total}",
                                url),
                        Map.of("LC_ALL", "C"),
                        "")
                .orFail()
                .out();
        Figures.require(output.contains("\"allowed\":true"), output);
        return 1000 * Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
    }

    /** The review's cluster as a user would write it. */
    static ObjectNode cluster(String namespace, String name) {
        try {
            ObjectNode cluster = (ObjectNode) Manifests.JSON.readTree(REVIEW).at("/request/object");
            cluster.remove("status");
            cluster.putObject("metadata").put("namespace", namespace).put("name", name);
            cluster.withObject("/spec/cassandra").put("clusterName", name);
            for (int index = 0; index < 2; index++) {
                cluster.withObject("/spec/cassandra/datacenters/" + index + "/metadata")
                        .put("name", name + "-dc" + index);
            }
            return cluster;
        } catch (JsonProcessingException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    static Path write(String name, List<String> lines) throws IOException {
        return Files.write(Files.createDirectories(FOLDER).resolve(name), lines);
    }
}
