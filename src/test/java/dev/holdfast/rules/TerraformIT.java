package dev.holdfast.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code kubernetes_manifest} takes a default for an error, taints the object, and destroys it at the next apply. */
@NeedsKubernetes
class TerraformIT {
    private static final String MILVUS = """
            provider "kubernetes" { config_path = "%s" }
            resource "kubernetes_manifest" "search" {
              field_manager { name = "%s" }
              manifest = {
                apiVersion = "milvus.io/v1beta1"
                kind       = "Milvus"
                metadata   = { name = "search", namespace = "%s" }
                spec       = { dependencies = { etcd = { inCluster = { values = { replicaCount = 1 } } } } }
              }
            }
            """;

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();

    @TempDir
    Path folder;

    @Test
    void itGetsNoDefaultAndSoPlansNoReplacement() throws IOException {
        configure("Terraform");

        Commands.Result applied = tofu("apply", "-auto-approve").orFail();

        assertThat(applied.out() + applied.err())
                .as("the manual says that the provider hides warnings")
                .doesNotContain("[milvus.");

        assertThat(tofu("plan", "-detailed-exitcode").exitCode()).isZero();
        assertThat(cluster.plane()
                        .kubectl("get", "milvus/search", "-n", namespace, "-o=jsonpath={.spec}")
                        .orFail()
                        .out())
                .contains("replicaCount")
                .doesNotContain("rbac");
    }

    @Test
    void underAnotherFieldManagerTheDefaultStillBreaksIt() throws IOException {
        configure("renamed");

        assertThat(tofu("apply", "-auto-approve").err()).contains("Provider produced inconsistent result");
    }

    private void configure(String fieldManager) throws IOException {
        Path plugins = Path.of(ControlPlane.tool("tofu")).getParent().resolveSibling("plugins");
        try (Stream<Path> files = Files.walk(plugins)) {
            Path provider = files.filter(Files::isRegularFile).findFirst().orElseThrow();
            Files.writeString(
                    folder.resolve("tofurc"),
                    "provider_installation { dev_overrides { \"hashicorp/kubernetes\" = \"%s\" } }"
                            .formatted(provider.getParent()));
        }
        Files.writeString(
                folder.resolve("main.tf"), MILVUS.formatted(cluster.plane().kubeconfig(), fieldManager, namespace));
    }

    private Commands.Result tofu(String command, String flag) {
        return Commands.run(
                List.of(ControlPlane.tool("tofu"), "-chdir=" + folder, command, flag, "-no-color"),
                Map.of("TF_CLI_CONFIG_FILE", folder.resolve("tofurc").toString()),
                "");
    }
}
