package dev.holdfast.check.apply;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApplyMergeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: 1}            | {a: 1, b: 2}            | {a: 3}          | {a: 3, b: 2}
            {a: 1, b: 2}      | {a: 1, b: 2}            | {a: 1}          | {a: 1}
            {a: {b: 1}}       | {a: {b: 1, c: 2}}       | {}              | {}
            {a: 1}            | {a: 1}                  | {a: null}       | {}
            {a: null}         | {a: null}               | {a: null}       | {a: null}
            {a: null}         | {}                      | {a: null}       | {}
            {}                | {a: 1}                  | {a: null, b: {c: null}} | {b: {}}
            {a: null}         | {a: 1}                  | {a: null}       | {a: 1}
            {env: [{name: a}]}| {env: [{name: a, b: 1}]}| {env: [{name: a}]} | {env: [{name: a}]}
            """)
    void aCustomResourceKeepsWhatOthersAddedOutsideItsLists(String last, String stored, String wanted, String merged) {
        assertThat(merge("example.com/v1", lastApplied(last), stored, wanted)).isEqualTo(Manifests.tree(merged));
    }

    @Test
    void aWorkloadsListsAreMergedByKeyAndKeepTheirOrder() {
        JsonNode merged = merge(
                "apps/v1",
                lastApplied("{env: [{name: a}, {name: b}, {name: gone}]}"),
                "{env: [{name: first}, {name: a, value: x}, {name: added}, {name: b}, {name: gone}]}",
                "{env: [{name: a}, {name: b}, {name: new}]}");

        assertThat(merged)
                .isEqualTo(Manifests.tree(
                        "{env: [{name: first}, {name: a, value: x}, {name: added}, {name: b}, {name: new}]}"));
    }

    @Test
    void aServerSideApplyRemovesOnlyWhatNoOtherManagerHas() {
        String managers = """
                {managedFields: [
                  {manager: flux, operation: Apply, fieldsV1: {'f:spec': {'f:a': {'f:own': {}}, 'f:b': {}, 'f:c': {}}}},
                  {manager: operator, operation: Update, fieldsV1: {'f:spec': {'f:a': {'f:filled': {}}, 'f:c': {}}}}]}
                """;

        assertThat(merge("example.com/v1", managers, "{a: {own: 1, filled: 2}, b: 1, c: 1}", "{}"))
                .isEqualTo(Manifests.tree("{a: {filled: 2}, c: 1}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"helm", "helm-controller"})
    void helmRemovesWhatItWroteAndNothingElse(String manager) {
        String managers = "{managedFields: [{manager: %s, operation: Update, fieldsV1: {'f:spec': {'f:a': {}}}}]}"
                .formatted(manager);

        assertThat(merge("example.com/v1", managers, "{a: 1, b: 2, c: 3}", "{c: null}"))
                .isEqualTo(Manifests.tree("{b: 2, c: 3}"));
    }

    private static String lastApplied(String spec) {
        return "{annotations: {kubectl.kubernetes.io/last-applied-configuration: '{\"spec\": %s}'}}"
                .formatted(Manifests.tree(spec));
    }

    private static JsonNode merge(String apiVersion, String metadata, String stored, String wanted) {
        String object = "{apiVersion: %s, kind: A, metadata: %s, spec: %s}";
        return ApplyMerge.of(
                        Manifests.resource(object.formatted(apiVersion, metadata, stored)),
                        Manifests.resource(object.formatted(apiVersion, "{}", wanted)))
                .spec()
                .json();
    }
}
