package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One server behind a real API server, whose policy changes as a mounted ConfigMap does. */
@NeedsKubernetes
class PolicyIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final String OWN_RULES = """
            custom:
              - {id: acme.owner, group: milvus.io, kind: Milvus, immutable: spec.config.owner}
              - {id: acme.pull, group: milvus.io, kind: Milvus, default: spec.components.imagePullPolicy, value: Never}
            """;

    @TempDir
    static Path folder;

    private static Path file;
    private static GuardedCluster cluster;
    private String namespace;

    @BeforeAll
    static void start() throws IOException {
        mount("");
        file = Files.createSymbolicLink(folder.resolve("policy.yaml"), Path.of("..data/policy.yaml"));
        cluster = GuardedCluster.start("--policy=" + file);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @BeforeEach
    void useANewNamespace() {
        namespace = cluster.newNamespace();
    }

    @Test
    void aNewPolicyAppliesWithoutARestart() throws IOException {
        reload("mode: enforce", "success");
        applyMilvus("ann").orFail();
        applyMilvus("bob").orFail();

        reload(OWN_RULES, "success");

        Result refused = applyMilvus("cyd");
        assertThat(refused.succeeded()).isFalse();
        assertThat(refused.err()).contains("spec.config.owner: cannot change from \"bob\" to \"cyd\" [acme.owner]");
        assertThat(cluster.holdfast().log())
                .contains("Loaded the policy " + file, "Reloaded the policy " + file + " (mode: enforce)");
    }

    @Test
    void aBadPolicyLeavesTheLastGoodOneInForce() throws IOException {
        reload(OWN_RULES, "success");
        applyMilvus("ann").orFail();

        reload("mode: warn\nrules: {crd.delete-with-object: off}", "failure");

        Result refused = applyMilvus("bob");
        assertThat(refused.succeeded()).isFalse();
        assertThat(refused.err()).contains("[acme.owner]");
        assertThat(cluster.holdfast().isReady()).isTrue();
        assertThat(cluster.holdfast().log())
                .containsOnlyOnce("Keeping the last good policy: " + file + ":2: ")
                .contains("did you mean \"crd.delete-with-objects\"?");
    }

    @Test
    void warnModeRefusesNothingAndSetsNoNewDefault() throws IOException {
        reload("mode: warn\n" + OWN_RULES, "success");

        assertThat(applyMilvus("ann").orFail().err()).contains("not set (mode: warn)", "[acme.pull]");
        assertThat(applyMilvus("bob").orFail().err()).contains("would be refused (mode: warn)", "[acme.owner]");
        assertThat(stored("milvus/search", "{.spec.config.owner}/{.spec.components.imagePullPolicy}"))
                .isEqualTo("bob/");
    }

    @Test
    void anExemptionMatchesTheRequestersGroups() throws IOException {
        reload(OWN_RULES + "exemptions: [{rules: [acme.owner], groups: [owners], reason: hand-over}]", "success");
        applyMilvus("ann").orFail();

        assertThat(applyMilvus("bob").succeeded()).isFalse();
        assertThat(applyMilvus("bob", "--as=bob", "--as-group=owners", "--as-group=system:masters")
                        .orFail()
                        .err())
                .contains("would be refused (exempted: hand-over)");
    }

    @Test
    void aBadPolicyStopsTheStartWithOneLine() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.yaml"), "\nmode: wran");

        try (HoldfastProcess server = HoldfastProcess.launch(Map.of("HOLDFAST_POLICY", bad.toString()))) {
            await().atMost(PATIENCE).until(() -> !server.process().isAlive());

            assertThat(server.process().exitValue()).isEqualTo(2);
            assertThat(server.log().lines())
                    .containsExactly("holdfast: " + bad + ":2: mode: unknown mode \"wran\"; did you mean \"warn\"?");
        }
    }

    /** The comment makes it a change even if the test before left the same policy. */
    private void reload(String policy, String result) throws IOException {
        double before = reloads(result);
        mount(policy + "\n# " + namespace);
        await().atMost(PATIENCE).until(() -> reloads(result) == before + 1);
    }

    private static double reloads(String result) {
        return cluster.holdfast().metric("holdfast_policy_reloads_total", "result=\"" + result + "\"");
    }

    private static void mount(String policy) throws IOException {
        Path version = Files.createTempDirectory(folder, "..version");
        Files.writeString(version.resolve("policy.yaml"), policy);
        Path link = Files.createSymbolicLink(folder.resolve("..data_tmp"), version.getFileName());
        Files.move(link, folder.resolve("..data"), StandardCopyOption.ATOMIC_MOVE);
    }

    private Result applyMilvus(String owner, String... flags) {
        return apply("""
                apiVersion: milvus.io/v1beta1
                kind: Milvus
                metadata: {name: search, namespace: %s}
                spec: {config: {owner: %s}}
                """.formatted(namespace, owner), flags);
    }

    private static Result apply(String manifest, String... flags) {
        return cluster.plane()
                .kubectlOn(
                        manifest,
                        Stream.concat(Stream.of("apply"), Stream.of(flags)).toArray(String[]::new));
    }

    private String stored(String object, String template) {
        return cluster.plane()
                .kubectl("get", object, "-n", namespace, "-o", "jsonpath=" + template)
                .orFail()
                .out();
    }
}
