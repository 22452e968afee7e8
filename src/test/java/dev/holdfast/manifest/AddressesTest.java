package dev.holdfast.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Etcd.Infra:2379                          | etcd.infra
            https://etcd.infra.svc:2379/v3           | etcd.infra
            etcd.infra.svc.cluster.local             | etcd.infra
            etcd.svc.example.com/path                | etcd.svc.example.com
            "[2001:DB8::1]:2379"                     | [2001:db8::1]
            'http://[::1]:2379'                      | [::1]
            [unclosed:2379                           | [unclosed
            SASL_SSL://user:pass/word@broker:9093    | broker
            account.blob.core.windows.net?sig=abc    | account.blob.core.windows.net
            """)
    void aHostIsWhatRemainsOfAnAddress(String address, String host) {
        assertThat(Addresses.host(address)).isEqualTo(host);
    }

    @ParameterizedTest
    @CsvSource({
        "a:2379, a:2379",
        "root:hunter2@a:2379, ***@a:2379",
        "https://root:hun@ter/2@a:2379, https://***@a:2379",
        "https://a/c?sig=hunter2, https://a/c?***",
        "https://a/c?sig=hun@ter2, https://***"
    })
    void credentialsAndQueriesAreMasked(String address, String shown) {
        assertThat(Addresses.redacted(address)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "[::], true",
        "[2001:db8::1], true",
        "[1::2::3], false",
        "[abc], false",
        "[1.2.3.4], false",
        "::1, false"
    })
    void bracketsMustHoldAnIpv6Address(String host, boolean valid) {
        assertThat(Addresses.isBracketedIpv6(host)).isEqualTo(valid);
    }
}
