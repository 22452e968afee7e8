package dev.holdfast.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void itCountsOnOneLineAndClearsIt() {
        StringWriter terminal = new StringWriter();

        try (Progress progress = new Progress(new PrintWriter(terminal))) {
            progress.start("Listing tenants");
            IntStream.range(0, 250).forEach(object -> progress.advance());
        }

        assertThat(terminal.toString())
                .contains("Listing tenants: 200")
                .doesNotContain("\n")
                .endsWith("\r\033[K");
    }
}
