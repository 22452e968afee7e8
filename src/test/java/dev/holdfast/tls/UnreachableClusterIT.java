package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Forwarder;
import dev.holdfast.testing.HoldfastProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreachableClusterIT {
    @Test
    void aReplicaThatCannotGetItsSecretRunsUnreadyAndSaysWhy(@TempDir Path folder) throws IOException {
        try (Forwarder nowhere = new Forwarder()) {
            Path kubeconfig = Files.writeString(folder.resolve("kubeconfig"), """
                    apiVersion: v1
                    kind: Config
                    current-context: test
                    clusters: [{name: test, cluster: {server: 'https://127.0.0.1:%d'}}]
                    users: [{name: test, user: {token: unused}}]
                    contexts: [{name: test, context: {cluster: test, user: test}}]
                    """.formatted(nowhere.port()));

            try (HoldfastProcess server =
                    HoldfastProcess.launch(Map.of(), "--tls-secret=tls", "--kubeconfig=" + kubeconfig)) {
                await().atMost(Duration.ofMinutes(2))
                        .ignoreExceptions()
                        .until(() -> server.metric("holdfast_errors_total", "certificate") > 0);

                assertThat(server.management("/livez").statusCode()).isEqualTo(200);
                assertThat(server.isReady()).isFalse();
                assertThat(server.awaitLog("Cannot look after the certificate"))
                        .contains("cannot reach the API server");
            }
        }
    }
}
