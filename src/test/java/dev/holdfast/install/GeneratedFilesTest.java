package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeneratedFilesTest {
    @Test
    void aReadThatTheWebhookNeverMakesGrantsNothing() throws IOException {
        Product product = Product.of("acme", "Acme", "")
                .reads(Read.of(ResourceType.SECRET, Read.Scope.NAME_BY_USER))
                .reads(Read.of(ResourceType.STATEFUL_SET, Read.Scope.NAME))
                .reads(Read.of(ResourceType.DEPLOYMENT, Read.Scope.NAMESPACE));

        String data = GeneratedFiles.render(List.of(product), Path.of("")).get(Path.of("k8s/chart/declared.yaml"));

        assertThat(tree(data).get("reads")).isEqualTo(tree("""
                - {group: apps, resource: statefulsets, name: '', verbs: [get]}
                - {group: apps, resource: deployments, name: '', verbs: [get, list]}
                - {group: '', resource: configmaps, name: holdfast-confirm, verbs: [get]}
                """));
    }

    @Test
    void theCommittedFilesAreCurrent() throws IOException {
        assertThat(GeneratedFiles.render(Catalogue.PRODUCTS, Path.of("")))
                .isNotEmpty()
                .allSatisfy((file, text) -> assertThat(Commands.read(file))
                        .withFailMessage("%s is stale. Run: .ci/generate", file)
                        .isEqualToNormalizingNewlines(text));
    }
}
