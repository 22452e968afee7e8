package dev.holdfast.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Reviews;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher and {@code serve}, as a person starts them. */
class ServeIT {
    @Test
    void thePrintedCommandGetsARefusalWhichIsLoggedWithoutItsValues(@TempDir Path folder) throws IOException {
        Path unreadable = Files.writeString(folder.resolve("config"), "not a kubeconfig: [");
        try (HoldfastProcess holdfast = HoldfastProcess.launch(Map.of("KUBECONFIG", unreadable.toString()))
                .awaitReady()) {
            String curl = holdfast.log()
                    .lines()
                    .filter(line -> line.contains("curl "))
                    .findFirst()
                    .orElseThrow();
            assumeTrue(
                    Commands.run(List.of("sh", "-c", "command -v curl"), Map.of(), "")
                            .succeeded(),
                    "curl is not installed");

            assertThat(Commands.run(List.of("sh", "-c", curl), Map.of(), "")
                            .orFail()
                            .out())
                    .contains("\"allowed\":false", "[k8ssandra.superuser-secret-immutable]");
            assertThat(holdfast.awaitLog("\"event\""))
                    .contains("Holdfast is serving " + holdfast.url(), "No cluster is configured")
                    .contains(
                            "\"event\":\"refused\"",
                            "\"user\":\"developer\"",
                            "\"namespace\":\"databases\",\"name\":\"orders\"")
                    .contains("\"rule\":\"k8ssandra.superuser-secret-immutable\"")
                    .doesNotContain("cassandra-admin");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HOLDFAST_PORT           | tcp://10.96.0.7:443 | enableServiceLinks
            HOLDFAST_SHUTDOWN_DELAY | soon                | not a duration
            HOLDFAST_KUBECONFIG     | missing.yaml        | "missing.yaml" does not exist
            HOLDFAST_KUBECONFIG     | LICENSE             | "LICENSE" is not a valid kubeconfig
            HOLDFAST_KUBECONFIG     | k8s/namespace.yaml  | "k8s/namespace.yaml"
            """)
    void aBadSettingStopsTheStartWithItsCause(String variable, String value, String cause, @TempDir Path folder) {
        Result result = HoldfastProcess.run(Map.of(variable, value), "serve", "--tls-dir=" + folder);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).startsWith("holdfast: ").contains(cause).doesNotContain("\tat ");
    }

    @Test
    void observingChangesOnlyTheMode(@TempDir Path folder) throws IOException {
        Path policy = Files.writeString(
                folder.resolve("policy.yaml"),
                "scopes: [{namespaces: [databases], mode: enforce, rules: {k8ssandra.superuser-secret-immutable: confirm}}]");
        try (HoldfastProcess holdfast = HoldfastProcess.launch(
                        Map.of("HOLDFAST_OBSERVE", "true"), "--observe", "--policy=" + policy)
                .awaitReady()) {
            assertThat(Https.post(
                                    Https.client(holdfast.authority()),
                                    holdfast.url() + "/validate",
                                    Reviews.example("superuser-secret-changed"))
                            .body())
                    .contains("\"allowed\":true", "would be refused");
            assertThat(holdfast.metric("holdfast_findings_total", "action=\"confirm\"", "waived"))
                    .isOne();
            assertThat(holdfast.metric("holdfast_mode", "warn")).isOne();
        }
    }

    @Test
    void aPortInUseIsNamed(@TempDir Path folder) throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Result result = HoldfastProcess.run(
                    Map.of(),
                    "serve",
                    "--tls-dir=" + folder,
                    "--port=" + Commands.freePort(),
                    "--management-port=" + taken.getLocalPort());

            assertThat(result.exitCode()).isEqualTo(2);
            assertThat(result.err())
                    .contains("port " + taken.getLocalPort(), "--management-port")
                    .doesNotContain("\tat ");
        }
    }
}
