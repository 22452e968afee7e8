package dev.holdfast.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFileTest {
    private static final String BASES = """
            bases:
              plain: {kind: Tenant, spec: {pools: [a, b]}}
              running: {base: plain, /status/ready: true}
            ---
            """;

    @Test
    void oldPatchesABaseAndNewPatchesOldWithoutItsStatus() {
        assertThat(CaseFile.expand("rule", BASES + """
                existing: [{base: plain}, {kind: Secret}]
                old: {base: running, /spec/pools/2: c}
                new: {/spec/pools/0: null, /spec/pools/1: d, /metadata/labels/a~1b: e}
                """)).isEqualTo(Manifests.documents("""
                existing: [{kind: Tenant, spec: {pools: [a, b]}}, {kind: Secret}]
                old: {kind: Tenant, spec: {pools: [a, b, c]}, status: {ready: true}}
                new: {kind: Tenant, spec: {pools: [b, d]}, metadata: {labels: {a/b: e}}}
                """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {base: plane}                    | needs one of the bases
            {/spec/image: a}                 | needs one of the bases
            {base: plain, spec: {}}          | must start with '/'
            {base: plain, /spec/image: null} | no /spec/image to remove
            {base: plain, /spec/pools/3: c}  | outside a list of 2
            """)
    void aMistakenPatchNamesItsCase(String patch, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CaseFile.expand("rule", BASES + "name: typo\nnew: " + patch))
                .withMessageContainingAll("rule typo: ", message);
    }
}
