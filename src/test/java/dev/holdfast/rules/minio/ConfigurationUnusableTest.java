package dev.holdfast.rules.minio;

import static dev.holdfast.testing.Manifests.resource;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Question;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.StrictFetcher;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clauses that read the Secret, which a case file cannot reach: its cluster is the webhook's. */
class ConfigurationUnusableTest {
    private static final Engine ENGINE = new Engine(List.of(MinioRules.PRODUCT), Policy.DEFAULT, Clock.systemUTC());
    private static final String USER = "root user of 3+";
    private static final String PASSWORD = "root password of 8+";
    private static final Resource TENANT = resource("""
            apiVersion: minio.min.io/v2
            kind: Tenant
            metadata: {name: store, namespace: shop}
            spec:
              configuration: {name: env}
              pools: [{name: a, servers: 2, volumesPerServer: 2, volumeClaimTemplate: {spec: {resources: {requests: {storage: 1Ti}}}}}]
            """);
    private static final Change CREATE = Change.create(TENANT, User.UNKNOWN);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            export MINIO_ROOT_USER="zed";  export MINIO_ROOT_PASSWORD="hunter22"                     | false | false
            export MINIO_ACCESS_KEY=zed;export MINIO_SECRET_KEY=hun=ter2                             | false | false
            export MINIO_ROOT_USER="ze";export MINIO_ROOT_PASSWORD="hunter22"                        | true  | false
            export MINIO_ROOT_USER="zed";export MINIO_ROOT_PASSWORD="hunter2"                        | false | true
            MINIO_ROOT_USER=zed;MINIO_ROOT_PASSWORD=hunter22                                         | true  | true
            export MINIO_ROOT_USER=zed;export MINIO_ROOT_PASSWORD=hunter22;export MINIO_ROOT_USER="" | true  | false
            export MINIO_ROOT_USER=$U;export MINIO_ROOT_PASSWORD=${P}                                | false | false
            ENC[AES256_GCM,data:abc,type:str]                                                        | false | false
            """)
    void saysWhichCredentialIsLackingAndShowsNoValue(String lines, boolean lacksUser, boolean lacksPassword) {
        String said = said(ENGINE.validate(CREATE, Fetcher.of(List.of(secret(lines)))));

        assertThat(said.contains(USER)).as(said).isEqualTo(lacksUser);
        assertThat(said.contains(PASSWORD)).as(said).isEqualTo(lacksPassword);
        assertThat(said.contains("Mend the Secret")).as(said).isEqualTo(lacksUser || lacksPassword);
        assertThat(said).doesNotContain("zed", "hun");
    }

    @Test
    void operator5NeedsNoExport() {
        Fetcher files = Fetcher.of(List.of(secret("MINIO_ROOT_USER=zed;MINIO_ROOT_PASSWORD=hunter22")));

        assertThat(said(ENGINE.audit(TENANT, files))).contains(USER);
        assertThat(said(ENGINE.audit(with(TENANT, "/status", "{syncVersion: v5.0.0}"), files)))
                .doesNotContain("configuration-unusable");
    }

    @Test
    void anUpdateLooksAtTheSecretOnlyIfItNamesAnother() {
        Fetcher files = Fetcher.of(List.of(secret("")));
        Resource other = with(TENANT, "/spec/configuration/name", "earlier");
        Resource same = with(TENANT, "/spec/priorityClassName", "high");

        assertThat(said(ENGINE.validate(Change.update(other, TENANT, User.UNKNOWN), files)))
                .contains(USER);
        assertThat(said(ENGINE.validate(Change.update(same, TENANT, User.UNKNOWN), files)))
                .isEmpty();
    }

    @Test
    void onlyAClusterSaysThatTheSecretIsMissing() {
        assertThat(said(ENGINE.validate(CREATE, asUser(new StrictFetcher(List.of())))))
                .contains("there is no Secret \"env\"");
        assertThat(said(ENGINE.validate(CREATE, asUser(new StrictFetcher(List.of()).failingFor("secrets")))))
                .isEmpty();
        assertThat(said(ENGINE.validate(CREATE, Fetcher.of(List.of())))).isEmpty();
    }

    @Test
    void theWebhookNeverAsksForTheSecret() {
        StrictFetcher cluster = new StrictFetcher(List.of(secret("")));

        assertThat(said(ENGINE.validate(CREATE, cluster))).isEmpty();
        assertThat(cluster.calls()).containsExactly("list tenants shop");
    }

    private static Fetcher asUser(Fetcher cluster) {
        return new Fetcher() {
            @Override
            public Source source() {
                return Source.USER;
            }

            @Override
            public List<Answer> fetch(List<Question> questions) {
                return cluster.fetch(questions);
            }
        };
    }

    private static Resource secret(String lines) {
        byte[] text = lines.replace(";", "\r\n").getBytes(StandardCharsets.UTF_8);
        return resource(
                "{apiVersion: v1, kind: Secret, metadata: {name: env, namespace: shop}, data: {config.env: '%s'}}"
                        .formatted(Base64.getEncoder().encodeToString(text)));
    }

    private static String said(Verdict verdict) {
        return String.join("\n", Messages.warnings(verdict));
    }
}
