package dev.holdfast.check.apply;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanonicalQuantityTest {
    @ParameterizedTest
    @CsvSource({
        "1024Mi, 1Gi",
        "1.5Gi, 1536Mi",
        "0.5Ki, 512",
        "1000Mi, 1000Mi",
        "0.1Gi, 107374182400m",
        "0.5, 500m",
        "1000m, 1",
        "2000M, 2G",
        "1500, 1500",
        "1048576, 1048576",
        "12e6, 12e6",
        "1e4, 10e3",
        "0Gi, 0",
        "0.1n, 1n"
    })
    void aQuantityIsSpelledAsTheApiServerSpellsIt(String written, String stored) {
        assertThat(CanonicalQuantity.of(TextNode.valueOf(written))).contains(stored);
    }
}
