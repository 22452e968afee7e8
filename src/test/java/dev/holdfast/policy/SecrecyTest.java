package dev.holdfast.policy;

import static dev.holdfast.policy.CustomPolicy.creation;
import static dev.holdfast.policy.CustomPolicy.update;
import static dev.holdfast.policy.CustomPolicy.withRule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Mutation;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecrecyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            immutable: spec.rootPassword              | {rootPassword: %s}
            neverShrinks: spec.rootPassword           | {rootPassword: %s}
            immutable: spec.s3.accessKey              | {s3: {accessKey: %s}}
            immutable: 'spec.env[name].value'         | {env: [{name: A, value: %s}]}
            immutable: spec.extraEnv.name             | {extraEnv: {name: %s}}
            immutable: 'spec.params[name].value'      | {params: [{name: A, value: %s}]}
            immutable: spec.env                       | {env: [{name: A, value: %s}]}
            immutable: spec                           | {db: {password: %s}}
            immutable: spec.args                      | {args: [-p, %s]}
            immutable: spec.url                       | {url: 'postgres://app:%s@db'}
            immutable: spec.options                   | {options: '--pw=%s'}
            immutable: spec.pin, sensitive: true      | {pin: %s}
            neverShrinks: spec.pin, sensitive: true   | {pin: %s}
            """)
    void aSecretReachesNeitherTheMessageNorTheToken(String rule, String spec) {
        CustomPolicy policy = withRule(rule + ", action: confirm");
        Change change = update(spec.formatted("987654399"), spec.formatted("987654388"));

        assertThat(Messages.refusal(change, policy.validate(change)))
                .contains("[acme.rule]")
                .doesNotContain("9876543");
        assertThat(policy.token(spec.formatted("987654399"), spec.formatted("987654388")))
                .isEqualTo(policy.token(spec.formatted("22"), spec.formatted("11")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            immutable: spec.start              | {start: 'login --password %s'}
            immutable: spec.url                | {url: 'https://s3/backup?%s'}
            immutable: spec.extraDeploy.pin    | {extraDeploy: {pin: %s}}
            neverShrinks: spec.extraDeploy.pin | {extraDeploy: {pin: %s}}
            """)
    void aMessageHidesMoreThanAToken(String rule, String spec) {
        CustomPolicy policy = withRule(rule + ", action: confirm");
        Change change = update(spec.formatted("987654399"), spec.formatted("987654388"));

        assertThat(Messages.refusal(change, policy.validate(change)))
                .contains("[acme.rule]")
                .doesNotContain("9876543");
    }

    /** The digits are those that 0.1.0 prints. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            immutable: spec.image               | {image: 'token-service:v%s'}                 | 75533be4
            immutable: spec.start               | {start: 'login --password %s'}               | 7bea5db6
            immutable: spec.url                 | {url: 'https://s3/backup?%s'}                | 4b7d3df5
            immutable: spec.extraDeploy.pin     | {extraDeploy: {pin: %s}}                     | 19fc55b0
            neverShrinks: spec.extraDeploy.pin  | {extraDeploy: {pin: %s}}                     | 9264db6b
            immutable: 'spec.sites[url].size'   | {sites: [{url: 'https://s3/b?a', size: %s}]} | 1dbd149b
            immutable: spec.rootPassword        | {rootPassword: %s}                           | 0c0728cc
            neverShrinks: spec.rootPassword     | {rootPassword: %s}                           | 1625cf20
            """)
    void aTokenIsTheReleasedOne(String rule, String spec, String digits) {
        assertThat(withRule(rule + ", action: confirm").token(spec.formatted("22"), spec.formatted("11")))
                .isEqualTo("acme.rule@" + digits);
    }

    @Test
    void aListKeyThatMayBeSecretIsNotShown() {
        assertThat(withRule("immutable: 'spec.env[value].name'")
                        .headlines("{env: [{name: A, value: hunter2}]}", "{env: [{name: B, value: hunter2}]}"))
                .containsExactly("spec.env[0].name: cannot change from \"A\" to \"B\" [acme.rule]");
    }

    @Test
    void theDataOfASecretIsNotShown() {
        CustomPolicy policy =
                CustomPolicy.of("custom: [{id: acme.rule, group: '', kind: Secret, immutable: data.name}]");
        String secret = "{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {name: %s}}";
        Change change = Change.update(
                Manifests.resource(secret.formatted("YWJj")),
                Manifests.resource(secret.formatted("ZGVm")),
                User.UNKNOWN);

        assertThat(policy.validate(change).findings())
                .map(Messages::headline)
                .containsExactly("data.name: cannot change (the values are not shown) [acme.rule]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            spec.superuserSecretRef.name | {superuserSecretRef: {name: %s}}
            spec.tls.secretName          | {tls: {secretName: %s}}
            spec.keyspace                | {keyspace: %s}
            spec.storage.secretRef       | {storage: {secretRef: %s}}
            spec.image                   | {image: 'app@sha256:%s'}
            spec.image                   | {image: 'token-service:%s'}
            spec.image                   | {image: 'registry:5000/acme/secret-store:%s'}
            """)
    void aNameIsShown(String path, String spec) {
        assertThat(withRule("immutable: " + path).headlines(spec.formatted("abc"), spec.formatted("def")))
                .singleElement()
                .asString()
                .contains("abc", "def");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{env: [{name: A, value: hunter2}]}", "{flags: [--password, hunter2]}"})
    void aDefaultThatMayBeSecretIsSetButNotShown(String value) {
        Mutation mutation =
                withRule("default: spec.pod, value: " + value).engine().mutate(creation("{}"));

        assertThat(mutation.patch().toString()).contains("hunter2");
        assertThat(Messages.warnings(mutation.verdict()))
                .singleElement()
                .asString()
                .contains("pod: <the value in the policy>")
                .doesNotContain("hunter2");
    }
}
