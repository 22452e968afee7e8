package dev.holdfast.policy;

import static dev.holdfast.testing.Manifests.resource;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.rules.Catalogue;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeverDeletedRuleTest {
    private static final String RULE = """
            custom:
              - {id: acme.keep, group: acme.example, kind: Widget, resource: widgets, labels: {tier: gold},
                 neverDeleted: true, action: confirm}
            """;
    private static final Resource GOLD = widget("gold", "labels: {tier: gold}");
    private static final Resource PLAIN = widget("plain", "");
    private static final Resource SHOP = resource("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
    private static final Resource CRD = resource(
            "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.acme.example}}");

    @Test
    void onlyAnObjectWithTheLabelsIsKept() {
        assertThat(headlines(delete(RULE, GOLD))).containsExactly("metadata.name: cannot be deleted [acme.keep]");
        assertThat(delete(RULE, PLAIN).findings()).isEmpty();
    }

    @Test
    void aTokenFreesTheObjectAndItsNamespace() {
        Resource confirmed = confirmed();

        assertThat(delete(RULE, confirmed).isRefused()).isFalse();
        assertThat(delete(RULE, SHOP, confirmed).findings()).isEmpty();
    }

    @Test
    void aTokenThatTheObjectWasCreatedWithIsSpent() {
        Resource stored =
                engine(RULE).mutate(Change.create(confirmed(), User.UNKNOWN)).result();

        assertThat(delete(RULE, stored).isRefused()).isTrue();
        assertThat(delete(RULE, SHOP, stored).isRefused()).isTrue();
    }

    @Test
    void itsNamespaceAndItsCrdCountIt() {
        assertThat(headlines(delete(RULE, SHOP, GOLD, PLAIN)))
                .containsExactly("metadata.name: still holds Widget \"gold\" [namespace.delete-with-objects]");
        assertThat(headlines(delete(RULE, CRD, GOLD, PLAIN)))
                .containsExactly("metadata.name: still has 1 Widget object: \"shop/gold\" [crd.delete-with-objects]");
    }

    /** Whether the object, its namespace and its CRD are refused. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules: {acme.keep: warn}                                       | false | false | false
            exemptions: [{labels: {tier: g*}}]                             | false | false | false
            mode: warn                                                     | false | false | false
            scopes: [{namespaces: [shop], mode: warn}]                     | false | false | true
            mode: warn~scopes: [{labels: {tier: gold}, mode: enforce}]     | true  | true  | true
            mode: warn~scopes: [{labels: {tier: platinum}, mode: enforce}] | false | false | false
            """)
    void whatHoldsAnEnforcedObjectIsEnforced(String more, boolean object, boolean namespace, boolean crd) {
        String policy = RULE + more.replace('~', '\n');

        assertThat(List.of(GOLD, SHOP, CRD))
                .map(deleted -> delete(policy, deleted, GOLD, PLAIN).isRefused())
                .containsExactly(object, namespace, crd);
    }

    @Test
    void secretsAreNeverListed() {
        assertThat(listedForANamespace(
                        "  - {id: acme.keys, group: '', kind: Secret, resource: secrets, neverDeleted: true}"))
                .contains("widgets")
                .doesNotContain("secrets");
    }

    /** A list that failed would refuse the delete as unchecked. */
    @Test
    void aKindIsListedOnlyIfItsRuleCanRefuseSomewhere() {
        assertThat(listedForANamespace("rules: {acme.keep: warn}")).doesNotContain("widgets");
        assertThat(listedForANamespace("rules: {acme.keep: off}")).doesNotContain("widgets");
        assertThat(listedForANamespace(
                        "rules: {acme.keep: off}\nscopes: [{namespaces: [shop], rules: {acme.keep: deny}}]"))
                .contains("widgets");
    }

    private static List<String> listedForANamespace(String morePolicy) {
        List<String> asked = new ArrayList<>();
        engine(RULE + morePolicy).validate(Change.delete(SHOP, User.UNKNOWN), questions -> {
            questions.forEach(question -> asked.add(question.query().type().plural()));
            return Fetcher.of(List.of()).fetch(questions);
        });
        return asked;
    }

    private static Resource confirmed() {
        String token = delete(RULE, GOLD).findings().get(0).token().orElseThrow();
        return widget("gold", "labels: {tier: gold}, annotations: {holdfast.dev/confirm: " + token + "}");
    }

    private static Resource widget(String name, String metadata) {
        return resource("{apiVersion: acme.example/v1, kind: Widget, metadata: {name: %s, namespace: shop, %s}}"
                .formatted(name, metadata));
    }

    private static Engine engine(String policy) {
        return new Engine(
                Catalogue.PRODUCTS,
                PolicyFile.parse("policy.yaml", policy.getBytes(StandardCharsets.UTF_8), Catalogue.PRODUCTS),
                Clock.systemUTC());
    }

    private static Verdict delete(String policy, Resource object, Resource... stored) {
        Verdict verdict = engine(policy).validate(Change.delete(object, User.UNKNOWN), Fetcher.of(List.of(stored)));
        assertThat(verdict.failures()).isEmpty();
        return verdict;
    }

    private static List<String> headlines(Verdict verdict) {
        return verdict.findings().stream().map(Messages::headline).toList();
    }
}
