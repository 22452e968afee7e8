package dev.holdfast.rules.minio;

import static dev.holdfast.testing.Manifests.resource;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Settings;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.StrictFetcher;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a case file cannot say: which tokens are equal, when other objects are asked for, and other policies. */
class MinioRulesTest {
    private static final Engine ENGINE = engine(Policy.Mode.ENFORCE);
    private static final String MODES = "/spec/pools/0/volumeClaimTemplate/spec/accessModes";
    private static final String SIZE = "/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage";
    private static final Resource TENANT = resource("""
            apiVersion: minio.min.io/v2
            kind: Tenant
            metadata: {name: store, namespace: shop}
            spec:
              configuration: {name: env}
              pools:
              - name: a
                servers: 4
                volumesPerServer: 4
                volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 2Ti}}}}
            status: {syncVersion: v5.0.0}
            """);

    @Test
    void anUpgradesTokenDoesNotDependOnTheTenants() {
        Change upgrade = update(operator("v5.0.15", ""), operator("v6.0.3", ""));

        assertThat(token(upgrade, TENANT))
                .isEqualTo(token(upgrade, TENANT, with(TENANT, "/metadata/namespace", "web")));
    }

    @Test
    void anUpgradesTokenCoversTheVersionsAndTheWatchedNamespaces() {
        Resource old = operator("v5.0.15", "");
        String token = token(update(old, operator("v6.0.3", "shop,web")), TENANT);

        assertThat(token)
                .isEqualTo(token(update(old, operator("6.0.3", "web, shop,")), TENANT))
                .isNotEqualTo(token(update(old, operator("v7.1.1", "shop,web")), TENANT))
                .isNotEqualTo(token(update(old, operator("v6.0.3", "shop")), TENANT))
                .isNotEqualTo(token(update(operator("v4.5.8", ""), operator("v6.0.3", "shop,web")), TENANT));
    }

    @Test
    void tenantsAreAskedForOnlyWhenMoreOfThemCanBeExposed() {
        Resource staged = operator("v6.0.3", "shop,web");

        assertThat(asks(staged, operator("v7.1.1", "shop"))).isFalse();
        assertThat(asks(operator("v6.0.3", ""), operator("v7.1.1", ""))).isFalse();
        assertThat(asks(staged, operator("v5.0.15", ""))).isFalse();
        assertThat(asks(TENANT, with(TENANT, SIZE, "3Ti"))).isFalse();
        assertThat(asks(staged, operator("v6.0.3", "shop,logs"))).isTrue();
        assertThat(asks(staged, operator("v6.0.3", ""))).isTrue();
    }

    @Test
    void aRemovalsTokenDependsOnNeitherTheStatusNorTheClaims() {
        Resource inGit = with(
                TENANT,
                "/spec/pools",
                "[{name: a, %1$s}, {name: b, %1$s}, {name: c, %1$s}]".formatted("servers: 4, volumesPerServer: 4"));
        Resource stored = with(inGit, "/status/pools", "[{ssName: store-a}, {ssName: store-b}]");
        Resource pending = resource("""
                {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending},
                 metadata: {namespace: shop, name: 0-store-c-0, labels: {v1.min.io/tenant: store, v1.min.io/pool: c}}}
                """);

        assertThat(token(update(inGit, TENANT)))
                .startsWith("minio.pool-removal@")
                .isEqualTo(token(update(stored, TENANT)))
                .isEqualTo(token(update(inGit, TENANT), pending));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /spec/pools/0/resources   | {requests: {memory: 8Gi}, limits: {memory: 8Gi}}
            /spec/pools/0/labels      | {team: storage}
            /spec/pools/0/tolerations | [{key: storage, operator: Exists}]
            /spec/buckets             | [{name: logs}]
            """)
    void aRoutineEditCostsNoCallAndGivesNoWarning(String field, String value) {
        StrictFetcher cluster = new StrictFetcher(List.of());

        assertThat(ENGINE.validate(update(TENANT, with(TENANT, field, value)), cluster))
                .isEqualTo(Verdict.CLEAN);
        assertThat(cluster.calls()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | name: b, servers: 4, volumesPerServer: 4 | 1TB | minio.spec-unusable
            1 | name: b, volumesPerServer: 4             | 1Ti | minio.erasure-set
            0 | servers: 4, volumesPerServer: 4          | 1Ti | minio.pool-replaced
            0 | name: b, servers: 4, volumesPerServer: 4 | 1Ti |
            """)
    void anAddedPoolIsRefusedBeforeTheSchemaOnlyIfThatWouldRefuseItToo(
            int place, String fields, String size, @Nullable String ruleId) {
        Resource grown = TENANT.edited(json -> json.withArray("/spec/pools")
                .insert(
                        place,
                        Manifests.tree("{%s, volumeClaimTemplate: {spec: {resources: {requests: {storage: %s}}}}}"
                                .formatted(fields, size))));

        assertThat(ENGINE.validateBeforeSchema(update(TENANT, grown), Fetcher.NO_CLUSTER)
                        .refusals())
                .map(JudgedFinding::ruleId)
                .containsExactlyElementsOf(Stream.ofNullable(ruleId).toList());
    }

    @Test
    void aFaultThatOnlyAReadWouldShowIsNotAdmittedWhenTheReadFails() {
        Change upgrade = update(TENANT, with(TENANT, "/spec/image", "minio/minio:RELEASE.2025-01-20T14-49-07Z"));

        assertThat(ENGINE.validate(upgrade, new StrictFetcher(List.of()).failingFor("statefulsets"))
                        .isUndecided())
                .isTrue();
        assertThat(ENGINE.validate(upgrade, Fetcher.NO_CLUSTER).skipped()).isEmpty();
    }

    @Test
    void theSecretIsOnlyWarnedOfWhereItsTenantsDeleteIs() {
        Policy policy = new Policy(
                Policy.Mode.ENFORCE,
                Map.of("minio.tenant-delete", Action.WARN),
                Settings.DEFAULTS,
                List.of(),
                List.of());
        Resource secret = resource(
                "{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: env}, data: {config.env: ''}}");

        Verdict verdict = new Engine(List.of(MinioRules.PRODUCT), policy, Clock.systemUTC())
                .validate(Change.delete(secret, User.UNKNOWN), Fetcher.of(List.of(TENANT)));

        assertThat(verdict.findings()).map(JudgedFinding::outcome).containsExactly(Outcome.WARNED);
    }

    @Test
    void onOperator5ARefusalNamesTheConfigMapFirst() {
        Change shrink = update(TENANT, with(TENANT, SIZE, "1Ti"));

        assertThat(Messages.refusal(shrink, ENGINE.validate(shrink, Fetcher.NO_CLUSTER)))
                .containsSubsequence("configmap holdfast-confirm", "restart every pod", "holdfast.dev/confirm");
    }

    @Test
    void aShrinksTokenCoversTheSizesButNotTheirSpelling() {
        assertThat(token(update(TENANT, with(TENANT, SIZE, "1Ti"))))
                .isEqualTo(token(update(TENANT, with(TENANT, SIZE, "1024Gi"))))
                .isNotEqualTo(token(update(TENANT, with(TENANT, SIZE, "1T"))));
    }

    @Test
    void warnModePutsBackAccessModesButSetsNoNewOnes() {
        Engine warning = engine(Policy.Mode.WARN);
        Resource bare = with(TENANT, MODES, "[]");

        assertThat(warning.mutate(update(TENANT, bare)).result()).isEqualTo(TENANT);
        assertThat(warning.mutate(Change.create(bare, User.UNKNOWN)).patch()).isEmpty();
    }

    @Test
    void aDeletesTokenCoversThePoolsButNotTheirOrder() {
        assertThat(deleteToken("[{name: a}, {name: b}]"))
                .isEqualTo(deleteToken("[{name: b}, {name: a}]"))
                .isNotEqualTo(deleteToken("[{name: a}, {name: c}]"));
    }

    private static String deleteToken(String pools) {
        return token(Change.delete(with(TENANT, "/spec/pools", pools), User.UNKNOWN));
    }

    private static Resource operator(String tag, String namespaces) {
        return resource("""
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: minio-operator, namespace: minio-operator}
                spec:
                  template:
                    spec:
                      containers:
                      - {name: operator, image: 'minio/operator:%s', env: [{name: WATCHED_NAMESPACE, value: '%s'}]}
                """.formatted(tag, namespaces));
    }

    private static Change update(Resource old, Resource object) {
        return Change.update(old, object, User.UNKNOWN);
    }

    private static boolean asks(Resource old, Resource object) {
        return !ENGINE.validate(update(old, object), Fetcher.NO_CLUSTER)
                .skipped()
                .isEmpty();
    }

    private static String token(Change change, Resource... others) {
        return ENGINE.validate(change, Fetcher.of(List.of(others)))
                .refusals()
                .get(0)
                .token()
                .orElseThrow();
    }

    private static Engine engine(Policy.Mode mode) {
        Policy policy = new Policy(mode, Map.of(), Settings.DEFAULTS, List.of(), List.of());
        return new Engine(List.of(MinioRules.PRODUCT), policy, Clock.systemUTC());
    }
}
