package dev.holdfast.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GeneratedFilesTest {
    @Test
    void theCommittedFilesAreCurrent() throws IOException {
        assertThat(GeneratedFiles.render(Catalogue.PRODUCTS, Path.of("")))
                .isNotEmpty()
                .allSatisfy((file, text) -> assertThat(Commands.read(file))
                        .withFailMessage("%s is stale. Run: .ci/generate", file)
                        .isEqualToNormalizingNewlines(text));
    }
}
