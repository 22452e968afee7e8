package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionNeverFallsRuleTest {
    private final CustomPolicy policy = CustomPolicy.withRule("versionNeverFalls: spec.a, action: confirm");

    @ParameterizedTest
    @CsvSource(textBlock = """
            1.9.0,                              1.10.0
            v1.2.3,                             1.2.4
            1.2,                                1.2.1
            1.2.3.4,                            1.2.3.5
            99999999999999999998,               99999999999999999999
            1.2.0-rc.9,                         1.2.0-rc.10
            1.2.0-rc1,                          1.2.0
            1.2.0-beta.7,                       1.2.0-rc.1
            1.2.0-SNAPSHOT,                     1.2.0-alpha
            postgres:17beta1,                   postgres:17
            postgres:15.8-alpine,               postgres:16.4
            postgres:15,                        postgres:16.4
            registry.example:5000/postgres:9.6, postgres:10@sha256:0a1b
            etcd:3.5.21-debian-12-r5,           etcd:3.5.21-debian-12-r10
            kafka:0.45.0-kafka-3.8.1,           kafka:0.45.0-kafka-3.9.0
            kafka:0.45.0-kafka-3.8.0-amd64,     kafka:0.45.0-kafka-3.9.0
            minio:RELEASE.2024-01-16T16-07-38Z-cpuv1, minio:RELEASE.2024-10-13T13-34-11Z.fips
            app:1.4.0-r1-9e1f3a2,               app:1.4.0-r2-3e7f5a9
            timescaledb:pg15,                   timescaledb:pg16
            minio:RELEASE.2025-04-08T15-41-24Z, minio:RELEASE.2025-04-22T02-12-26Z
            """)
    void aVersionMayRiseAndNotFall(String lower, String higher) {
        assertThat(policy.headlines(spec(lower), spec(higher))).isEmpty();
        assertThat(policy.headlines(spec(higher), spec(lower)))
                .containsExactly("spec.a: cannot fall from \"%s\" to \"%s\" [acme.rule]".formatted(higher, lower));
        assertThat(policy.validate(CustomPolicy.update(spec(higher), spec(lower)))
                        .isRefused())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            v1.2.0,               1.2
            1.2.3+build9,         1.2.3+build1
            postgres:16.4-alpine, postgres:16.4-bookworm
            postgres:16.4,        mirror.example/library/postgres:16.4@sha256:0a1b
            app:1.0-debug,        app:1.0
            app:1.4.0-9e1f3a2,    app:1.4.0-3e7f5a9
            app:1.4.0-g9e1f3a2,   app:1.4.0-g3e7f5a9
            """)
    void anotherSpellingOrVariantIsNoFall(String one, String other) {
        assertThat(policy.headlines(spec(one), spec(other))).isEmpty();
        assertThat(policy.headlines(spec(other), spec(one))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            db:16.4       | db:latest      | the new value "db:latest" is no version
            db:latest     | db:16.4        | the old value "db:latest" is no version
            db:16.4       | db@sha256:0a1b | the new value "db@sha256:0a1b" is no version
            db:16.4       | ''             | the new value is unset
            db:16.4       | other:2.0      | "other:2.0" is another image
            db:16.4       | db:16          | "db:16" may stand for any release of its series
            db:pg16       | db:2.17        | "db:2.17" is numbered in another way
            db:abc9234    | db:abc1234     | the old value "db:abc9234" is no version
            db:9e34c1a    | db:1.0         | the old value "db:9e34c1a" is no version
            """)
    void whatCannotBeComparedPassesWithAWarning(String before, String after, String words) {
        Verdict verdict = policy.validate(CustomPolicy.update(spec(before), spec(after)));

        assertThat(verdict.isRefused()).isFalse();
        assertThat(Messages.warnings(verdict)).singleElement().asString().contains("cannot be compared", words);
    }

    @Test
    void aValueThatStaysOrAppearsIsNotMentioned() {
        assertThat(policy.headlines("{a: latest, b: 1}", "{a: latest, b: 2}")).isEmpty();
        assertThat(policy.headlines("{}", "{a: latest}")).isEmpty();
    }

    @Test
    void aNumberIsAVersion() {
        assertThat(policy.headlines("{a: 100}", "{a: 16}"))
                .containsExactly("spec.a: cannot fall from 100 to 16 [acme.rule]");
    }

    @Test
    void aTokenIsAboutTheTwoVersions() {
        assertThat(policy.token(spec("db:16"), spec("db:15")))
                .isEqualTo(policy.token(spec("mirror.example/db:16"), spec("db:15")))
                .isNotEqualTo(policy.token(spec("db:16"), spec("db:14")));
    }

    @Test
    void aSensitiveValueIsNotShown() {
        CustomPolicy secret = CustomPolicy.withRule("versionNeverFalls: spec.a, sensitive: true");

        assertThat(secret.headlines(spec("2.0"), spec("1.0")))
                .containsExactly("spec.a: cannot fall (the values are not shown) [acme.rule]");
        assertThat(secret.headlines(spec("hunter"), spec("1.0")))
                .singleElement()
                .asString()
                .doesNotContain("hunter");
    }

    @Test
    void anAuditReportsAStoredValueThatTheRuleCannotGuard() {
        assertThat(policy.engine()
                        .audit(CustomPolicy.widget(spec("db:16")), Fetcher.NO_CLUSTER)
                        .findings())
                .isEmpty();
        assertThat(Messages.warnings(policy.engine().audit(CustomPolicy.widget(spec("db:latest")), Fetcher.NO_CLUSTER)))
                .singleElement()
                .asString()
                .contains("the value \"db:latest\" is no version");
    }

    private static String spec(String value) {
        return "{a: '" + value + "'}";
    }
}
