package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.tls.ForeignPair.Format;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServingKeyManagerTest {
    private final ForeignPair first = ForeignPair.of(Format.P256_PKCS8);
    private final ForeignPair second = ForeignPair.of(Format.RSA_PKCS8);
    private final ServingKeyManager manager = new ServingKeyManager(serving(first));

    @Test
    void aHandshakeThatHasBegunKeepsItsPair() throws Exception {
        String alias = manager.chooseEngineServerAlias("EC", null, null);

        manager.use(serving(second));

        assertThat(manager.getCertificateChain(alias)).containsExactly(first.certificate());
        assertThat(PrivateKeys.belongTogether(
                        manager.getPrivateKey(alias), first.certificate().getPublicKey()))
                .isTrue();
    }

    @Test
    void aNewHandshakeIsOfferedOnlyTheNewPair() {
        manager.use(serving(second));

        assertThat(manager.chooseEngineServerAlias("EC", null, null)).isNull();
        assertThat(manager.getCertificateChain(manager.chooseEngineServerAlias("RSA", null, null)))
                .containsExactly(second.certificate());
    }

    private static ServingCertificate serving(ForeignPair pair) {
        return Credential.read(pair.chainPem(), "chain", pair.keyPem(), "key").serving(List.of());
    }
}
