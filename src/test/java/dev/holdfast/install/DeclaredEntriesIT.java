package dev.holdfast.install;

import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the chart with one more product, of which no template knows. */
@NeedsKubernetes
class DeclaredEntriesIT {
    private static final String SECRETS = "acme-secrets.validate.holdfast.dev";
    private static final String SERVICES = "acme-services.validate.holdfast.dev";

    private static Path chart;

    @BeforeAll
    static void generate(@TempDir Path folder) throws IOException {
        Product acme = Product.of("acme", "Acme", "")
                .<Resource>guards(
                        GuardedKind.of(
                                new ResourceType("", "v1", "Secret", "secrets"),
                                GuardedKind.Role.CHILD,
                                WebhookEntry.of("acme-secrets", VALIDATE, DELETE)
                                        .failingClosed()
                                        .labelled("acme.example/db")
                                        .labelled("watched", "true")),
                        Function.identity(),
                        List.of())
                .<Resource>guards(
                        GuardedKind.of(
                                new ResourceType("", "v1", "Service", "services"),
                                GuardedKind.Role.CHILD,
                                WebhookEntry.of("acme-services", VALIDATE, DELETE)),
                        Function.identity(),
                        List.of());
        List<Product> products =
                Stream.concat(Catalogue.PRODUCTS.stream(), Stream.of(acme)).toList();
        chart = folder.resolve("chart");
        Commands.run(List.of("cp", "-R", Rendering.CHART, chart.toString()), Map.of(), "")
                .orFail();
        Files.writeString(
                chart.resolve("declared.yaml"),
                GeneratedFiles.render(products, Path.of("")).get(Path.of(Rendering.CHART, "declared.yaml")));
    }

    @Test
    void aDeleteFailsAsDeclaredUnlessTheChartOpensAll() {
        assertThat(render("").entriesThatFailClosed()).contains(SECRETS).doesNotContain(SERVICES);
        assertThat(render("failurePolicy: Ignore").entriesThatFailClosed()).isEmpty();
    }

    @Test
    void theSwitchRemovesTheEntriesForSecretsAndNoOther() {
        Rendering with = render("");
        Rendering without = render("guardSecrets: false");

        assertThat(without.entries()).containsKey(SERVICES).doesNotContainKey(SECRETS);
        assertThat(with.entries()).allSatisfy((name, entry) -> {
            boolean secrets = entry.at("/rules/0/resources/0").asText().equals("secrets");
            assertThat(without.entries().get(name)).as(name).isEqualTo(secrets ? null : entry);
        });
        assertThat(render("guardSecrets: null").entries())
                .as("as after an upgrade that reuses older values")
                .isEqualTo(with.entries());
    }

    @Test
    void onlyObjectsWithAllTheLabelsWaitAndNoneOfHoldfastsOwn() {
        try (ControlPlane plane = PodlessCluster.start()) {
            plane.run("helm", "", "install", "holdfast", chart.toString(), "-n", "guards", "--create-namespace")
                    .orFail();
            PodlessCluster.awaitDeletesBlocked(plane);

            assertThat(deleteSecret(plane, "default", "a", "acme.example/db: x, watched: 'true'"))
                    .contains("failed calling webhook \"" + SECRETS);
            assertThat(List.of(
                            deleteSecret(plane, "default", "b", "acme.example/db: x, watched: 'false'"),
                            deleteSecret(plane, "default", "c", "watched: 'true'"),
                            deleteSecret(plane, "guards", "d", "acme.example/db: x, watched: 'true'")))
                    .containsOnly("");
        }
    }

    /** Returns kubectl's error. */
    private static String deleteSecret(ControlPlane plane, String namespace, String name, String labels) {
        String secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: %s, namespace: %s, labels: {%s}}"
                .formatted(name, namespace, labels);
        plane.kubectlOn(secret, "create").orFail();
        return plane.kubectlOn(secret, "delete").err();
    }

    private static Rendering render(String values) {
        return Rendering.parse(Rendering.template(chart.toString(), Rendering.NAMESPACE, values));
    }
}
