package dev.holdfast.rules.cascade;

import static dev.holdfast.testing.Manifests.resource;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.rules.minio.MinioRules;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CascadeRulesTest {
    private final Engine engine = new Engine(
            List.of(MinioRules.PRODUCT, CascadeRules.protecting(List.of(MinioRules.PRODUCT))),
            Policy.DEFAULT,
            Clock.systemUTC());

    @Test
    void aNamespacesTokenCoversItsObjectsButNotTheirOrder() {
        assertThat(token("a", "b")).isEqualTo(token("b", "a")).isNotEqualTo(token("a", "c"));
    }

    private String token(String... tenants) {
        Resource namespace = resource("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
        List<Resource> stored = Stream.of(tenants)
                .map(name -> resource(
                        "{apiVersion: minio.min.io/v2, kind: Tenant, spec: {pools: [{servers: 4, volumesPerServer: 4}]}, metadata: {namespace: shop, name: "
                                + name + "}}"))
                .toList();
        return engine.validate(Change.delete(namespace, User.UNKNOWN), Fetcher.of(stored))
                .refusals()
                .get(0)
                .token()
                .orElseThrow();
    }
}
