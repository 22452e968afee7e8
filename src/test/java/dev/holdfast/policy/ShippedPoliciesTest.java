package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Policy;
import dev.holdfast.rules.Catalogue;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShippedPoliciesTest {
    @Test
    void theExampleUsesEverySection() {
        Policy policy = PolicyFile.read(Path.of("examples/policy.yaml"), Catalogue.PRODUCTS);

        assertThat(policy.actions()).isNotEmpty();
        assertThat(policy.settings().chosen()).isNotEmpty();
        assertThat(policy.exemptions())
                .hasSizeGreaterThan(Policy.DEFAULT.exemptions().size());
        assertThat(policy.customGuards()).isNotEmpty();
        assertThat(policy.scopes()).isNotEmpty();
        assertThat(policy.contact()).isNotEmpty();
    }

    @Test
    void aRuleMayGuardTheDataOfASecret() {
        byte[] policy =
                "custom: [{id: a.b, group: '', kind: Secret, immutable: data.key}]".getBytes(StandardCharsets.UTF_8);

        assertThat(PolicyFile.parse("policy.yaml", policy, Catalogue.PRODUCTS).customGuards())
                .hasSize(1);
    }

    @Test
    void theInstallationStartsWithTheDefaultPolicy() {
        assertThat(PolicyFile.read(Path.of("k8s/policy.yaml"), Catalogue.PRODUCTS))
                .isEqualTo(Policy.DEFAULT);
    }

    @Test
    void everyPolicyInTheManualIsValidAndDecidesSomething() {
        List<String> policies = new ArrayList<>(PolicyManual.blocks());
        policies.remove(PolicyManual.file("kustomization.yaml"));

        assertThat(policies)
                .map(yaml -> PolicyFile.parse("docs", yaml.getBytes(StandardCharsets.UTF_8), Catalogue.PRODUCTS))
                .isNotEmpty()
                .doesNotContain(Policy.DEFAULT);
    }
}
