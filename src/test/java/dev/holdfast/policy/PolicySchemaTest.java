package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Manifests;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolicySchemaTest {
    private static final String TEXT = PolicySchema.render(Catalogue.PRODUCTS);
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(TEXT);
    // An editor reads YAML 1.2, in which a time is text.
    private static final JsonNode EXAMPLE =
            Manifests.tree(Commands.read(Path.of("examples/policy.yaml")).replaceAll("until: (.*)", "until: '$1'"));

    @Test
    void theCommittedSchemaIsCurrent() {
        assertThat(Commands.read(Path.of(PolicySchema.FILE)))
                .withFailMessage("%s is stale. Run: .ci/generate", PolicySchema.FILE)
                .isEqualToNormalizingNewlines(TEXT);
    }

    @Test
    void bothAgreeOnEveryActionOfEveryRule() {
        Catalogue.rules()
                .forEach(rule -> Stream.of("deny", "confirm", "warn", "off", "'off'", "default", "{action: warn}")
                        .map(action -> Manifests.tree("rules: {" + rule.id() + ": " + action + "}"))
                        .forEach(policy ->
                                assertThat(fits(policy)).as("%s", policy).isEqualTo(loads(policy))));
    }

    @Test
    void whateverLoadsFitsWithAnyOneValueReplacedOrLeftOut() {
        List<JsonNode> variants = variantsOf(EXAMPLE);

        assertThat(loads(EXAMPLE)).isTrue();
        assertThat(variants)
                .filteredOn(PolicySchemaTest::loads)
                .hasSizeGreaterThan(100)
                .allMatch(PolicySchemaTest::fits);
        assertThat(variants).filteredOn(variant -> !fits(variant)).hasSizeGreaterThan(variants.size() / 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mode: wran",
                "exemption: []",
                "rules: {minio.no-such-rule: warn}",
                "rules: {milvus.etcd-endpoints-quoted: {quoting: none}}",
                "scopes: [{mode: warn}]",
                "scopes: [{labels: {}}]",
                "exemptions: [{reason: all}]",
                "exemptions: [{names: []}]",
                "exemptions: [{operations: [update]}]",
                "exemptions: [{labels: {backup: true}}]",
                "exemptions: [{names: [a], until: '2027-01-31'}]",
                "custom: [{id: minio.mine, group: batch, kind: Job, neverDeleted: true}]",
                "custom: [{id: a.b, kind: Job, neverDeleted: true}]",
                "custom: [{id: a.b, group: batch/v1, kind: Job, neverDeleted: true}]",
                "custom: [{id: a.b, group: batch, kind: Job}]",
                "custom: [{id: a.b, group: batch, kind: Job, neverDeleted: false}]",
                "custom: [{id: a.b, group: batch, kind: Job, resource: Jobs, neverDeleted: true}]",
                "custom: [{id: a.b, group: batch, kind: Job, neverDeleted: true, immutable: spec}]",
                "custom: [{id: a.b, group: batch, kind: Job, default: spec.a}]",
                "custom: [{id: a.b, group: batch, kind: Job, immutable: spec.a, value: 1}]"
            })
    void bothRefuseACommonMistake(String yaml) {
        assertThat(loads(Manifests.tree(yaml))).isFalse();
        assertThat(fits(Manifests.tree(yaml))).isFalse();
    }

    private static List<JsonNode> variantsOf(JsonNode tree) {
        List<JsonNode> variants = new ArrayList<>();
        Manifests.tree("[null, true, false, 1, '', '*', a, warn, '2027-01-31 10:00 +01', [], [a], {}, {a: b}]")
                .forEach(variants::add);
        variants.add(tree);
        if (tree instanceof ObjectNode map) {
            map.forEachEntry((key, value) -> {
                variants.add(map.deepCopy().without(key));
                variantsOf(value).forEach(other -> variants.add(map.deepCopy().set(key, other)));
            });
        } else if (tree instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                for (JsonNode other : variantsOf(list.get(index))) {
                    ArrayNode copy = list.deepCopy();
                    copy.set(index, other);
                    variants.add(copy);
                }
            }
        }
        return variants;
    }

    private static boolean fits(JsonNode policy) {
        return SCHEMA.validate(policy).isEmpty();
    }

    private static boolean loads(JsonNode policy) {
        try {
            PolicyFile.parse("policy.yaml", policy.toString().getBytes(StandardCharsets.UTF_8), Catalogue.PRODUCTS);
            return true;
        } catch (PolicyException refused) {
            return false;
        }
    }
}
