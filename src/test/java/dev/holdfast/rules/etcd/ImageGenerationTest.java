package dev.holdfast.rules.etcd;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageGenerationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "etcd:2.9.99",
                "etcd:3.4",
                "etcd:3.4-debian-12",
                "etcd:3.4.35-debian-12-r9",
                "etcd:3.5.0",
                "etcd:3.5.9",
                "etcd:v3.5.16",
                "etcd:3.5.16-debian-12-r40",
                "etcd:3.5.17-debian-12-r0",
                "mirror:5000/bitnamilegacy/etcd:3.5.17-debian-12-r3@sha256:abc"
            })
    void imagesFromBeforeTheProbeAreLegacy(String image) {
        assertThat(ImageGeneration.of(image)).isEqualTo(ImageGeneration.LEGACY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"milvusdb/etcd", "docker.io/milvusdb/etcd:3.5.18-r1", "mirror/etcd:3.5.17-r0"})
    void theForkIsKnownByItsRepositoryOrItsTag(String image) {
        assertThat(ImageGeneration.of(image)).isEqualTo(ImageGeneration.FORK);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "etcd:3.5",
                "etcd:3.5-debian-12-r1",
                "etcd:3.5.17",
                "etcd:3.5.17-debian-12",
                "etcd:3.5.17-debian-12-r4",
                "etcd:3.5.17-debian-12-r10",
                "etcd:3.5.17-r3-patched",
                "etcd:3.5.18-debian-12-r0",
                "etcd:3.6.0",
                "etcd:3.10.1",
                "etcd:4.0",
                "etcd:3",
                "etcd:3.4.x",
                "etcd:3.5.16.1",
                "etcd:latest",
                "mirror:3/etcd",
                "etcd@sha256:3.4",
                "milvusdb/etcd-operator:latest",
                ""
            })
    void laterFloatingAndUnreadableTagsAreProbing(String image) {
        assertThat(ImageGeneration.of(image)).isEqualTo(ImageGeneration.PROBING);
    }
}
