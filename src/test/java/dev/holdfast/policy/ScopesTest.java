package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Manifests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Labels, scopes and the contact. */
class ScopesTest {
    private static final CustomPolicy POLICY = CustomPolicy.of("""
            contact: >
              Ask in the
              storage channel.
            scopes:
              - {namespaces: [dev-*], mode: warn}
              - {namespaces: [prod-*], labels: {tier: tin}, rules: {acme.size: off}}
              - {labels: {tier: silver}, rules: {acme.size: confirm}}
              - {labels: {tier: trial}, mode: warn}
              - {labels: {tier: bronze}, rules: {acme.size: warn}}
            exemptions:
              - {labels: {scratch: '*'}}
            custom:
              - {id: acme.size, group: acme.example, kind: Widget, neverShrinks: spec.size}
            """);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shop   | ''           | DENIED
            dev-1  | ''           | WAIVED
            dev-1  | tier: silver | WAIVED
            shop   | tier: silver | UNCONFIRMED
            shop   | tier: tin    | DENIED
            prod-1 | tier: tin    |
            shop   | scratch: ""  | WAIVED
            """)
    void theFirstScopeThatMatchesDecides(String namespace, String labels, Outcome outcome) {
        assertOutcome(shrink(namespace, labels, labels), outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''           | tier: tin    | DENIED
            ''           | tier: trial  | DENIED
            ''           | tier: silver | DENIED
            ''           | scratch: a   | DENIED
            tier: silver | tier: trial  | UNCONFIRMED
            tier: silver | scratch: a   | UNCONFIRMED
            tier: tin    | tier: trial  | WAIVED
            tier: tin    | tier: bronze | WARNED
            tier: trial  | scratch: a   | WAIVED
            """)
    void aWriteThatChangesLabelsGetsTheStricterSide(String one, String other, Outcome outcome) {
        assertOutcome(shrink("prod-1", one, other), outcome);
        assertOutcome(shrink("prod-1", other, one), outcome);
    }

    @ParameterizedTest
    @CsvSource({"app: db, app: db, true", "app: db, '', true", "'', app: db, true", "app: web, '', false"})
    void aCustomRuleHoldsIfEitherSideHasItsLabels(String before, String after, boolean refused) {
        CustomPolicy policy = CustomPolicy.withRule("labels: {app: db}, neverShrinks: spec.size");

        assertThat(policy.validate(shrink("shop", before, after)).isRefused()).isEqualTo(refused);
    }

    @Test
    void defaultsForOneFieldMayDifferByLabel() {
        CustomPolicy policy = CustomPolicy.of("""
                scopes: [{namespaces: [dev], mode: warn}]
                custom:
                  - {id: a.gold, group: acme.example, kind: Widget, labels: {tier: gold}, default: spec.disk, value: ssd}
                  - {id: a.tin, group: acme.example, kind: Widget, labels: {tier: tin}, default: spec.disk, value: hdd}
                """);

        assertThat(disk(policy, "shop", "tier: gold")).isEqualTo("ssd");
        assertThat(disk(policy, "shop", "tier: tin")).isEqualTo("hdd");
        assertThat(disk(policy, "shop", "")).isEmpty();
        assertThat(disk(policy, "dev", "tier: gold")).isEmpty();
    }

    @Test
    void aScopeKeepsWhatItDoesNotChange() {
        assertThat(Policies.parse("""
                        mode: warn
                        rules: {store.volume-shrink: confirm}
                        scopes: [{namespaces: [a], rules: {store.quoted: {quoting: literal}}}]
                        """))
                .satisfies(policy ->
                        assertThat(policy.settings().valueOf(Policies.QUOTING)).isEqualTo("scheme"))
                .satisfies(policy -> assertThat(policy.scopes()).singleElement().satisfies(scope -> {
                    assertThat(scope.mode()).isEqualTo(policy.mode());
                    assertThat(scope.actions()).isEqualTo(policy.actions());
                    assertThat(scope.settings().valueOf(Policies.QUOTING)).isEqualTo("literal");
                }));
    }

    @Test
    void checkNamesTheContactOfARefusal(@TempDir Path folder) throws IOException {
        Path policy = Files.writeString(folder.resolve("policy.yaml"), """
                contact: Ask in the storage channel.
                custom: [{id: acme.keep, group: acme.example, kind: Widget, labels: {tier: gold}, neverDeleted: true}]
                """);
        Path before = Files.writeString(
                folder.resolve("before.yaml"),
                widget("shop", "tier: gold", 1).json().toString());
        Path after = Files.writeString(
                folder.resolve("after.yaml"), "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}");

        assertThat(Cli.run("check", "--policy=" + policy, "--old=" + before, after.toString()))
                .asString()
                .contains("cannot be deleted [acme.keep]", "Ask in the storage channel.");
    }

    @Test
    void theContactEndsARefusalAndNoWarning() {
        Change refused = shrink("shop", "tier: silver", "tier: silver");
        Verdict warned = POLICY.validate(shrink("dev-1", "", ""));

        assertThat(Messages.refusal(refused, POLICY.validate(refused)))
                .endsWith("annotations.\n\nAsk in the storage channel.");
        assertThat(Messages.warnings(warned)).singleElement().asString().doesNotContain("channel");
    }

    private static void assertOutcome(Change change, Outcome outcome) {
        assertThat(POLICY.validate(change).findings().stream()
                        .map(JudgedFinding::outcome)
                        .findFirst()
                        .orElse(null))
                .isEqualTo(outcome);
    }

    private static String disk(CustomPolicy policy, String namespace, String labels) {
        return policy.engine()
                .mutate(Change.create(widget(namespace, labels, 1), User.UNKNOWN))
                .result()
                .spec()
                .get("disk")
                .text();
    }

    private static Change shrink(String namespace, String oldLabels, String newLabels) {
        return Change.update(widget(namespace, oldLabels, 2), widget(namespace, newLabels, 1), User.UNKNOWN);
    }

    private static Resource widget(String namespace, String labels, int size) {
        return Manifests.resource("""
                apiVersion: acme.example/v1
                kind: Widget
                metadata: {name: w, namespace: %s, labels: {%s}}
                spec: {size: %d}
                """.formatted(namespace, labels, size));
    }
}
