package dev.holdfast.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Objects that rules may ask about, but that mostly belong to other programs. */
class CheckIncidentalTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v1, kind: Secret, metadata: {name: a}, stringData: {key: hunter2-%d}",
                "v1, kind: Secret, metadata: {name: a}, data: {key: '${hunter2-%d}'}",
                "v1, kind: Secret, metadata: {name: a}, data: [hunter2, %d], stringData: {key: 1}",
                "v1, kind: Secret, metadata: {name: a}, data: {key: 'ENC[hunter2]'}, sops: {version: %d}",
                "v1, kind: Secret, metadata: hunter2-%d",
                "v1, kind: Secret, metadata: {name: '${NAME}', namespace: '${NS}', labels: {a: %d}}",
                "v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: [%d]",
                "v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {resources: {requests: {storage: '${S%d}'}}}",
                "v1, kind: ConfigMap, metadata: {name: holdfast-confirm, namespace: other}, data: {tokens: %d}",
                "storage.k8s.io/v1, kind: StorageClass, metadata: {name: a, name: b}, provisioner: p%d",
                "apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: '${REPLICAS%d}'}"
            })
    void anUnrelatedObjectIsSkippedWhateverItsFaults(String fields) {
        String object = "---\n{apiVersion: " + fields + "}\n";
        String database = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n";
        Path none = Samples.write(folder.resolve("none.yaml"), database);
        Path once = Samples.write(folder.resolve("once.yaml"), database + object.formatted(1));
        Path twice = Samples.write(folder.resolve("twice.yaml"), database + object.formatted(2) + object.formatted(3));

        for (List<Path> sides : List.of(List.of(none, once), List.of(once, twice), List.of(twice, none))) {
            Cli.Run run = Cli.json("check", "--strict", "--old", sides.get(0), sides.get(1));

            assertThat(run.operations()).containsExactly("unchanged shop");
            assertThat(run.err()).isEmpty();
            assertThat(run.out()).doesNotContain("hunter2");
            assertThat(run.exitCode()).isZero();
        }
        assertThat(Cli.run("check", twice).out()).contains("skipped 2 ");
    }
}
