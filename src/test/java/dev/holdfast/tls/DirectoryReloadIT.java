package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.tls.ForeignPair.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DirectoryReloadIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Test
    void servesEachGoodPairOverHttpsAndRidesOutAMismatchedOne(@TempDir Path folder) throws IOException {
        ForeignPair first = ForeignPair.of(Format.P256_SEC1);
        ForeignPair second = ForeignPair.of(Format.RSA_PKCS1);
        String both = first.chainPem() + second.chainPem();
        first.writeTo(folder);

        try (HoldfastProcess server = HoldfastProcess.start("--tls-dir=" + folder)) {
            assertThat(Handshake.with(server, both)).isEqualTo(first.certificate());

            Files.writeString(folder.resolve("tls.crt"), second.chainPem());
            await().atMost(PATIENCE).until(() -> server.metric("holdfast_errors_total", "certificate") > 0);
            assertThat(server.awaitLog("tls.key")).contains("tls.key is not the key of");
            assertThat(Handshake.with(server, both)).isEqualTo(first.certificate());
            assertThat(server.isReady()).isTrue();

            second.writeTo(folder);
            // Handshakes follow one another through the reload, and any that fails ends the test.
            await().atMost(PATIENCE)
                    .pollInterval(Duration.ofMillis(1))
                    .until(() -> Handshake.with(server, both).equals(second.certificate()));
            assertThat(server.metric("holdfast_certificate_expiry_timestamp_seconds", "serving"))
                    .isEqualTo(
                            (double) Certificates.expiry(second.certificate()).getEpochSecond());
        }
    }
}
