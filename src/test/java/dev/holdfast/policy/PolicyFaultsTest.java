package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, {@code ~} stands for a line break. */
class PolicyFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            [mode]                                 | 1: expected a map, but found a list
            mode: warn~exemption: []               | 2: exemption: unknown key "exemption"; did you mean "exemptions"?
            apiVersion: v1                         | 1: apiVersion: unknown key "apiVersion"; expected mode, contact, rules, scopes, exemptions, builtInExemptions or custom
            ~mode: Warn                            | 2: mode: unknown mode "Warn"; did you mean "warn"?
            mode: off                              | 1: mode: expected enforce or warn, but found the boolean false
            mode:                                  | 1: mode: expected enforce or warn, but found nothing
            mode: warn~mode: enforce               | 2: mode: the key is given twice
            mode: warn~---~mode: enforce           | 3: a second YAML document starts here
            mode: warn~rules: "open                | 2: a quote is never closed
            builtInExemptions: "false"             | 1: builtInExemptions: expected true or false, but found text
            rules: [store.quoted]                  | 1: rules: expected a map, but found a list
            rules:~  store.volume-shrnk: warn      | 2: rules["store.volume-shrnk"]: unknown rule "store.volume-shrnk"; did you mean "store.volume-shrink"?
            rules: {shrink: warn}                  | 1: rules.shrink: unknown rule "shrink"; did you mean "store.volume-shrink"?
            rules: {store.volumes-shrunken: warn}  | did you mean "store.volume-shrink"?
            rules: {xyz: warn}                     | unknown rule "xyz"; `holdfast rules` lists the ids
            rules: {store.*: warn}                 | wildcards work only in exemptions
            rules: {"a\\nb": warn}                 | unknown rule "a\\nb"
            rules: {store.volume-shrink: confrim}  | unknown action "confrim"; did you mean "confirm"?
            rules: {store.volume-shrink: default}  | unknown action "default"; expected deny, confirm, warn or off
            rules: {store.volume-shrink: on}       | expected deny, confirm, warn or off, but found the boolean true
            rules:~  store.volume-shrink:          | 2: rules["store.volume-shrink"]: expected deny, confirm, warn or off, but found nothing
            rules: {store.quoted: warn}            | store.quoted sets a default, so its action can only be off
            rules: {store.quoted: {action: deny}}  | store.quoted sets a default, so its action can only be off
            rules:~  store.quoted:~    qouting: x  | 3: rules["store.quoted"].qouting: unknown setting "qouting"; did you mean "quoting"?
            rules: {store.volume-shrink: {quoting: literal}} | unknown setting "quoting"; expected action
            rules: {store.quoted: {quoting: none}} | unknown value "none"; expected scheme or literal
            rules:~  store.quoted: off~  store.quoted: off | 3: rules["store.quoted"]: the key is given twice
            exemptions: {names: [a]}               | 1: exemptions: expected a list, but found a map
            exemptions:~  - names: [a]~  - reason: x | 3: exemptions[1]: would exempt everything
            scopes: [{mode: warn}]                 | 1: scopes[0]: would hold everything
            scopes: [{namespace: [a]}]             | did you mean "namespaces"?
            scopes: [{namespaces: []}]             | the list is empty
            scopes: [{labels: {a: b}, rules: {shrink: warn}}] | did you mean "store.volume-shrink"?
            contact: [a]                           | 1: contact: expected text, but found a list
            custom: [3]                            | 1: custom[0]: expected a map, but found a number
            """)
    void aFaultOfTheFileIsNamedWithItsLine(String yaml, String message) {
        assertFault(yaml.replace('~', '\n'), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            namespace: [shop]          | namespace: unknown key "namespace"; did you mean "namespaces"?
            names: []                  | names: the list is empty
            names:                     | names: the list is empty
            names: orders              | names: expected a list, such as ["orders"], but found text
            names: [a, ""]             | names[1]: the pattern is empty
            names: [010]               | names[0]: expected text, but YAML reads this as a number; put it in quotes
            namespaces: [no]           | namespaces[0]: expected text, but YAML reads this as the boolean false
            labels: {}                 | labels: the map is empty
            labels: [tier]             | labels: expected a map, but found a list
            labels: {backup: true}     | labels.backup: expected text, but YAML reads this as the boolean true
            labels: {tier: a b}        | labels.tier: no label can have the value "a b"
            labels: {tier=gold}        | labels["tier=gold"]: "tier=gold" is no label's key
            groups: [[a]]              | groups[0]: expected text, but found a list
            operations: [update]       | operations[0]: unknown operation "update"; did you mean "UPDATE"?
            operations: [CONNECT]      | operations[0]: unknown operation "CONNECT"; expected CREATE, UPDATE or DELETE
            rules: [store.qoted]       | rules[0]: unknown rule "store.qoted"; did you mean "store.quoted"?
            rules: [stor.*]            | rules[0]: "stor.*" matches no rule; did you mean "store.*"?
            until: 2027-01-31          | until: expected a time with its zone, such as 2027-01-31T00:00:00Z, but found "2027-01-31"
            until: 2027-01-31T00:00:00 | until: expected a time with its zone
            until: 2027-02-30T00:00:00Z | until: expected a time with its zone
            until:                     | until: expected a time with its zone, such as 2027-01-31T00:00:00Z, but found nothing
            """)
    void aFaultOfAnExemptionIsNamedWithItsLine(String line, String message) {
        assertFault("exemptions:\n  - users: [ci]\n    " + line, "3: exemptions[0]." + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            group: apps, kind: Job, immutable: spec.a                 | needs "id"
            id: priority                                              | "priority" is no rule id
            id: Acme.a                                                | "Acme.a" is no rule id
            id: acme.a@b                                              | "acme.a@b" is no rule id
            id: acme.aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeeefffffffff | is no rule id
            id: store.mine                                            | the prefix "store" belongs to built-in rules
            id: a.b, neverShrink: spec.a                              | did you mean "neverShrinks"?
            id: a.b, group: apps, kind: Job                           | needs exactly one of
            id: a.b, immutable: spec.a, default: spec.a               | needs exactly one of
            id: a.b, group: store.example, kind: Store, resource: store, neverDeleted: true | the resource of a Store is "stores", not "store"
            id: a.b, kind: Job, immutable: spec.a                     | needs "group"
            id: a.b, group: apps, immutable: spec.a                   | needs "kind"
            id: a.b, group: apps/v1, kind: Job, immutable: spec.a     | "apps/v1" is no API group
            id: a.b, group: v1, kind: Service, immutable: spec.a      | "v1" is no API group
            id: a.b, group: core, kind: Service, immutable: spec.a    | "core" is no API group
            id: a.b, group: apps, kind: jobs, immutable: spec.a       | "jobs" is no kind
            id: a.b, group: store.example, kind: stores, immutable: spec.a | did you mean "Store" in "store.example"?
            id: a.b, group: store.exampel, kind: Store, immutable: spec.a  | did you mean "Store" in "store.example"?
            id: a.b, group: store.example, kind: Store, immutable: sepc.a  | a path into a Store must start with spec, not "sepc"
            """)
    void aCustomRuleMustSayWhatItGuards(String rule, String message) {
        assertFault("custom:\n  - {" + rule + "}", "2: custom[0]", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            immutable: ''                       | it must start with a field name
            immutable: .spec.a                  | it must start with a field name
            immutable: spec..a                  | at "..a"
            immutable: spec.a.                  | at "."
            immutable: spec/a                   | at "/a"
            immutable: 'spec.a[name'            | at "[name"
            immutable: 'spec.a[0].b'            | "[0]" must name the field that identifies a list item
            immutable: 'spec.a[*].b'            | "[*]" must name the field
            immutable: 'spec.a[].b'             | "[]" must name the field
            immutable: 'spec.a[name=x].b'       | "[name=x]" must name the field
            immutable: [spec.a]                 | expected text, but found a list
            immutable: metadata.labels.team     | a rule cannot guard metadata
            neverShrinks: status.replicas       | a rule cannot guard status
            neverShrinks: 'spec.a[name]'        | the path must end in a field
            default: 'spec.a[name]', value: 1   | the path must end in a field
            versionNeverFalls: 'spec.a[name]'   | the path must end in a field
            neverDeleted: false                 | can only be true
            neverDeleted: true, resource: Jobs  | "Jobs" is no resource
            neverDeleted: true, resource: '*'   | "*" is no resource
            default: spec.a                     | needs "value"
            default: spec.a, value: null        | a default cannot be null
            default: spec.a, value: 1, action: deny | a.b sets a default, so its action can only be off
            immutable: spec.a, value: 1         | value: only a default rule takes this key
            immutable: spec.a, newOnly: true    | newOnly: only a default rule takes this key
            immutable: spec.a, action: block    | unknown action "block"
            """)
    void aCustomRuleMustBeAbleToWork(String rule, String message) {
        assertFault("custom:\n  - {id: a.b, group: batch, kind: Job, " + rule + "}", "2: custom[0]", message);
    }

    @Test
    void aPathHasALimitedDepth() {
        assertFault(
                "custom: [{id: a.b, group: batch, kind: Job, immutable: spec" + ".a".repeat(64) + "}]",
                "it has more than 64 steps");
    }

    @Test
    void aCustomIdIsUsedOnce() {
        assertFault("""
                custom:
                  - {id: a.b, group: batch, kind: Job, immutable: spec.a}
                  - {id: a.b, group: batch, kind: CronJob, immutable: spec.b}
                """, "3: custom[1].id: the id \"a.b\" is already used on line 2");
    }

    @Test
    void twoDefaultsCannotSetTheSameField() {
        assertFault("""
                custom:
                  - {id: a.inner, group: batch, kind: Job, default: 'spec.a[name].b.c', value: 1}
                  - {id: a.outer, group: batch, kind: Job, default: 'spec.a[id].b', value: {}}
                """, "2: custom[0]: its field overlaps that of the default a.outer on line 3");
    }

    private static void assertFault(String yaml, String... fragments) {
        assertThatThrownBy(() -> Policies.parse(yaml))
                .isInstanceOf(PolicyException.class)
                .hasMessageMatching("policy\\.yaml:\\d+: .+")
                .hasMessageContainingAll(fragments);
    }
}
