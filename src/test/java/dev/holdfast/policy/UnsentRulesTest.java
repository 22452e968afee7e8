package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.testing.Manifests;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Entries that an administrator wrote, or that were derived from an earlier policy. */
class UnsentRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            true  | action: deny   | name: any
            true  | action: deny   | matchConditions: [{name: spec-changes, expression: "object[?'data'] != oldObject[?'data']"}]
            false | action: deny   | matchConditions: [{name: spec-changes, expression: "object.?spec != oldObject.?spec"}]
            true  | action: off    | matchConditions: [{name: spec-changes, expression: "object.?spec != oldObject.?spec"}]
            true  | labels: {a: b} | objectSelector: {matchLabels: {a: b}}
            false | labels: {a: c} | objectSelector: {matchLabels: {a: b}}
            false | action: deny   | objectSelector: {matchExpressions: [{key: a, operator: Exists}]}
            false | labels: {a: c} | objectSelector: {matchExpressions: [{key: a, operator: In, values: [b]}]}
            """)
    void anEntryServesARuleUnlessItIsNarrower(boolean unreported, String rule, String entry) {
        Node sent = new Node(
                Manifests.tree("{rules: [{apiGroups: [''], resources: ['*'], operations: [UPDATE]}], " + entry + "}"),
                FieldPath.ROOT);
        UnsentRules rules = new UnsentRules(
                Policies.PRODUCTS, List.of(sent), List.of(), kind -> Optional.of(ResourceType.CONFIG_MAP));

        assertThat(rules.in(Policies.parse(
                        "custom: [{id: a.b, group: '', kind: ConfigMap, immutable: data.id, " + rule + "}]")))
                .hasSize(unreported ? 0 : 1);
    }
}
