package dev.holdfast.rules.etcd;

import static dev.holdfast.testing.Manifests.resource;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rules.milvus.MilvusRules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RolloutTest {
    private static final Resource SET = resource("""
            apiVersion: apps/v1
            kind: StatefulSet
            spec:
              template:
                spec:
                  containers: [{name: etcd, image: 'etcd:3.6.0', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
            """);

    @Test
    void theSubjectIgnoresWhatTheApiServerFillsIn() {
        Resource stored = with(with(SET, "/spec/replicas", "1"), "/spec/template/spec/dnsPolicy", "ClusterFirst");

        assertThat(subject(stored, stored)).isEqualTo(subject(SET, SET));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /spec/replicas                         | 3
            /spec/template/metadata/labels         | {helm.sh/chart: etcd-12.0.0}
            /spec/template/spec/containers/0/image | etcd:3.6.1
            """)
    void theSubjectCoversReplicasChartAndImageOfBothSides(String pointer, String value) {
        Resource other = with(SET, pointer, value);

        assertThat(List.of(subject(SET, SET), subject(SET, other), subject(other, SET)))
                .doesNotHaveDuplicates();
    }

    @Test
    void theSubjectOfAnyOtherEditIsWhatItTouchesAndNotItsValues() {
        List<List<String>> subjects = new ArrayList<>();
        for (String path : List.of(
                "metadata/annotations/restartedAt",
                "metadata/labels/restartedAt",
                "spec/priorityClassName",
                "spec/containers/0/resources",
                "spec/containers/0/args",
                "metadata/annotations/checksum~1token")) {
            String pointer = "/spec/template/" + path;
            subjects.add(subject(SET, edited(pointer, "a")));

            assertThat(subject(SET, edited(pointer, "b"))).isEqualTo(subjects.get(subjects.size() - 1));
        }
        assertThat(subjects).doesNotHaveDuplicates().doesNotContain(subject(SET, SET));
    }

    @Test
    void aChecksumBesideAnEditChangesNoSubject() {
        Resource edit = with(SET, "/spec/template/spec/priorityClassName", "high");

        assertThat(subject(SET, with(edit, "/spec/template/metadata/annotations", "{checksum/token-secret: x}")))
                .isEqualTo(subject(SET, edit));
    }

    private static Resource edited(String pointer, String value) {
        return pointer.contains("~1")
                ? with(SET, "/spec/template/metadata/annotations", "{checksum/token: " + value + "}")
                : with(SET, pointer, value);
    }

    private static List<String> subject(Resource before, Resource after) {
        return new Rollout(new EtcdSet(before, MilvusRules.ETCD_OWNERS), new EtcdSet(after, MilvusRules.ETCD_OWNERS))
                .finding("pods")
                .subject();
    }
}
