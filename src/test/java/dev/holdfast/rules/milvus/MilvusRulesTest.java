package dev.holdfast.rules.milvus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Settings;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one case cannot show: how tokens compare, and what another policy does. */
class MilvusRulesTest {
    private static final String ETCD = "/spec/dependencies/etcd";
    private static final String VALUES = ETCD + "/inCluster/values";
    private static final Resource BARE =
            Manifests.resource("{apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: demo}, spec: {}}");

    @Test
    void theTokenOfARollIsTheSameForTheObjectInGitAndTheMergedOne() {
        Resource inGit = Manifests.with(BARE, VALUES, "{persistence: {enabled: false}}");
        Resource stored = Manifests.with(
                Manifests.with(BARE, "/metadata/annotations", "{milvus.io/dependency-values-merged: 'true'}"),
                VALUES,
                "{persistence: {enabled: false, size: 10Gi}, replicaCount: 1, auth: {rbac: {enabled: false}}}");

        assertThat(tokens(inGit, VALUES + "/logLevel", "debug"))
                .hasSize(1)
                .isEqualTo(tokens(stored, VALUES + "/logLevel", "debug"))
                .isNotEqualTo(tokens(stored, VALUES + "/logLevel", "warn"));
    }

    @Test
    void theTokenOfAResizeFollowsTheSizeAndNotItsSpelling() {
        String size = VALUES + "/persistence/size";

        assertThat(tokens(BARE, size, "1Gi"))
                .hasSize(1)
                .isEqualTo(tokens(Manifests.with(BARE, size, "10Gi"), size, "1024Mi"))
                .isNotEqualTo(tokens(BARE, size, "2Gi"));
    }

    @Test
    void theTokenOfASwitchFollowsTheHostsAndNotTheirOrder() {
        assertThat(tokens(BARE, ETCD, "{external: true, endpoints: ['a:2379', 'b:2379']}"))
                .hasSize(1)
                .isEqualTo(tokens(BARE, ETCD, "{external: true, endpoints: ['b:2379', 'http://a:2379']}"))
                .isNotEqualTo(tokens(BARE, ETCD, "{external: true, endpoints: ['a:2379']}"));
    }

    @Test
    void theTokenOfAVersionChangeDoesNotDependOnWhatRuns() {
        String image = "/spec/components/image";
        Resource inGit = Manifests.with(BARE, image, "'milvus:v2.4.5'");
        Resource stored = Manifests.with(
                inGit, "/status", "{currentImage: 'milvus:v2.3.1', componentsDeployStatus: {standalone: {}}}");

        assertThat(tokens(inGit, image, "'milvus:v2.6.2'"))
                .hasSize(1)
                .isEqualTo(tokens(stored, image, "'milvus:v2.6.2'"));
        assertThat(tokens(inGit, image, "'milvus:v2.2.0'"))
                .hasSize(1)
                .isEqualTo(tokens(stored, image, "'milvus:v2.2.0'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            keys  | {accesskey: YQ==, secretkey: Yg==} | false
            keys  | {accesskey: YQ==, secretKey: Yg==} | true
            other | {}                                 | false
            """)
    void aSecretAmongTheFilesMustHaveBothKeys(String name, String data, boolean warns) {
        Resource milvus =
                Manifests.with(BARE, "/spec/dependencies/storage", "{external: true, endpoint: s3, secretRef: keys}");
        Resource secret = Manifests.resource(
                "{apiVersion: v1, kind: Secret, metadata: {name: %s}, data: %s}".formatted(name, data));

        assertThat(engine(Policy.Mode.ENFORCE)
                        .validate(Change.create(milvus, User.UNKNOWN), Fetcher.of(List.of(secret)))
                        .findings())
                .map(JudgedFinding::ruleId)
                .isEqualTo(warns ? List.of("milvus.reference-missing") : List.of());
    }

    @Test
    void aSwitchToAMalformedAddressIsDeniedAndAsksForNoToken() {
        assertThat(tokens(BARE, ETCD, "{external: true, endpoints: [portless]}"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {inCluster: {values: {auth: {rbac: {enabled: false, create: false}}}}} | {}
            {external: true, endpoints: ['http://[::1]:2379']} | {external: true, endpoints: ['[::1]:2379']}
            """)
    void warnModeSetsNoNewDefaultButPutsBackWhatTheOldObjectHad(String stored, String submitted) {
        Engine warning = engine(Policy.Mode.WARN);
        Resource old = Manifests.with(BARE, ETCD, stored);
        Resource applied = Manifests.with(BARE, ETCD, submitted);

        assertThat(warning.mutate(Change.create(applied, User.UNKNOWN)).patch()).isEmpty();
        assertThat(warning.mutate(Change.update(old, applied, User.UNKNOWN)).result())
                .isEqualTo(old);
    }

    @Test
    void withTheDefaultOffARefusalSpellsOutTheAddress() {
        Map<String, Action> off = Map.of("milvus.etcd-endpoints-quoted", Action.OFF);
        Policy policy = new Policy(Policy.Mode.ENFORCE, off, Settings.DEFAULTS, List.of(), List.of());
        Change change = Change.create(Manifests.with(BARE, ETCD + "/endpoints", "['[::1]:2379']"), User.UNKNOWN);

        assertThat(new Engine(List.of(MilvusRules.PRODUCT), policy, Clock.systemUTC())
                        .validate(change, Fetcher.NO_CLUSTER)
                        .refusals())
                .map(refusal -> refusal.finding().remedy())
                .containsExactly("Write it as \"http://[::1]:2379\".");
    }

    @Test
    void anEntryThatIsNoStringIsLeftForTheSchema() {
        assertThat(mutatedEndpoints("[2379, 'a:1,b:1']")).isEqualTo(Manifests.tree("[2379, 'a:1', 'b:1']"));
    }

    @Test
    void aListIsRewrittenUpToTheLimitOfEntries() {
        String most = "'a:1,b:1', ".repeat(EndpointYaml.MOST_ENTRIES / 2);

        assertThat(mutatedEndpoints("[" + most + "]")).hasSize(EndpointYaml.MOST_ENTRIES);
        assertThat(mutatedEndpoints("[" + most + "'c:1']")).hasSize(EndpointYaml.MOST_ENTRIES / 2 + 1);
        assertThat(mutatedEndpoints("[" + "'[::1]:1', ".repeat(EndpointYaml.MOST_ENTRIES) + "]"))
                .hasSize(EndpointYaml.MOST_ENTRIES)
                .allMatch(entry -> entry.asText().equals("http://[::1]:1"));
    }

    @Test
    void noNumberOfPlainEntriesHidesOneThatBreaksTheTemplate() {
        String endpoints = "[" + "'a:1', ".repeat(EndpointYaml.MOST_ENTRIES) + "'[::1]:2379']";
        Change change = Change.create(Manifests.with(BARE, ETCD + "/endpoints", endpoints), User.UNKNOWN);

        assertThat(engine(Policy.Mode.ENFORCE)
                        .validate(change, Fetcher.NO_CLUSTER)
                        .refusals())
                .map(JudgedFinding::ruleId)
                .contains("milvus.endpoint-breaks-template");
    }

    private static JsonNode mutatedEndpoints(String yaml) {
        Change change = Change.create(Manifests.with(BARE, ETCD + "/endpoints", yaml), User.UNKNOWN);
        return engine(Policy.Mode.ENFORCE).mutate(change).result().json().at(ETCD + "/endpoints");
    }

    private static List<String> tokens(Resource old, String pointer, String value) {
        Change change = Change.update(old, Manifests.with(old, pointer, value), User.UNKNOWN);
        Engine engine = engine(Policy.Mode.ENFORCE);
        return engine.validate(change.with(engine.mutate(change).result()), Fetcher.NO_CLUSTER).refusals().stream()
                .flatMap(refusal -> refusal.token().stream())
                .toList();
    }

    private static Engine engine(Policy.Mode mode) {
        Policy policy = new Policy(mode, Map.of(), Settings.DEFAULTS, List.of(), List.of());
        return new Engine(List.of(MilvusRules.PRODUCT), policy, Clock.systemUTC());
    }
}
