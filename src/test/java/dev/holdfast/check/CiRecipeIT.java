package dev.holdfast.check;

import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.confirmed;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.Text;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of docs/ci.md, as they are printed there, on a pull request in a real repository. */
class CiRecipeIT {
    private static final Pattern TOKEN = Pattern.compile("k8ssandra\\.datacenter-removal@[0-9a-f]{8}");
    private static final String ORDERS = "clusters/prod/orders.yaml";

    @TempDir
    Path folder;

    private Repository origin;
    private int checkouts;

    @BeforeEach
    void openAPullRequestThatMainHasMovedOnFrom() {
        origin = Repository.create(folder.resolve("origin"));
        origin.write(ORDERS, cassandra("orders", "east", "west"));
        origin.write("clusters/prod/kustomization.yaml", "resources: [orders.yaml]\n");
        origin.commit();
        origin.git("branch", "change");
        origin.write("clusters/prod/carts.yaml", cassandra("carts", "north"));
        origin.write("clusters/prod/kustomization.yaml", "resources: [orders.yaml, carts.yaml]\n");
        origin.commit();
        origin.git("switch", "change");
        origin.write(ORDERS, cassandra("orders", "east"));
        origin.commit();
    }

    @Test
    void theGitHubWorkflowFailsUntilTheTokenIsCommitted() {
        Commands.Result refused = runTheWorkflow();
        commitToken(refused);

        assertThat(refused.out())
                .contains("::error file=" + ORDERS + ",line=13,")
                .doesNotContain("carts");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(runTheWorkflow().orFail().out()).contains("::notice file=" + ORDERS);
    }

    @Test
    void theRecipeForAnyCiFailsUntilTheTokenIsCommitted() {
        Commands.Result refused = run(block("## Any other CI"), branch());
        commitToken(refused);

        assertThat(refused.out()).contains(ORDERS + ":13: error").doesNotContain("carts");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(run(block("## Any other CI"), branch()).exitCode()).isZero();
    }

    @Test
    @NeedsKubernetes
    void bothRecipesJudgeAnOverlaysPatchAndAFolderThatThePullRequestAdds() {
        origin.git("switch", "-C", "change", "main");
        origin.write("base/orders.yaml", cassandra("orders", "east", "west"));
        origin.write("base/kustomization.yaml", "resources: [orders.yaml]\n");
        origin.write("clusters/test/kustomization.yaml", overlay("test"));
        origin.commit();
        origin.git("branch", "--force", "main");
        origin.write("clusters/new/kustomization.yaml", overlay("new"));
        origin.commit();

        runTheWorkflow().orFail();
        assertThat(run(block("## Any other CI").replace(" clusters", " clusters/new"), branch())
                        .orFail()
                        .out())
                .contains("1 to create");

        origin.write("clusters/test/kustomization.yaml", overlay("test") + """
                patches:
                - target: {kind: K8ssandraCluster}
                  patch: '- {op: remove, path: /spec/cassandra/datacenters/1}'
                """);
        origin.commit();

        for (Commands.Result refused : List.of(runTheWorkflow(), run(block("## Any other CI"), branch()))) {
            assertThat(refused.out())
                    .containsOnlyOnce("[k8ssandra.datacenter-removal]")
                    .contains("clusters/test/kustomization.yaml");
            assertThat(refused.exitCode()).isEqualTo(1);
        }
    }

    @Test
    void theHookStopsACommitThatDeletesADatabase() throws IOException {
        JsonNode hook =
                Manifests.tree(Commands.read(Path.of(".pre-commit-hooks.yaml"))).get(0);
        JsonNode configured = Manifests.tree(block("## Before each commit")).at("/repos/0/hooks/0");
        assertThat(configured.get("id")).isEqualTo(hook.get("id"));
        Path checkout = branch();
        Path script = Files.writeString(
                checkout.resolve(".git/hooks/pre-commit"),
                "#!/bin/sh\n%s %s\n"
                        .formatted(
                                hook.get("entry").asText(),
                                configured.at("/args/0").asText()));
        assertThat(script.toFile().setExecutable(true)).isTrue();

        String notes = run(
                        "echo new >NOTES && git add NOTES && git commit -qam Notes && git show --name-only --format=",
                        checkout)
                .orFail()
                .out();
        Commands.Result refused =
                run("git rm -qr clusters/prod && mkdir -p clusters && git commit -qm Delete", checkout);

        assertThat(notes.strip()).as("the hook leaves Git's index alone").isEqualTo("NOTES");
        assertThat(refused.err()).contains("[k8ssandra.cluster-delete]");
        assertThat(refused.succeeded()).isFalse();
    }

    @Test
    void aCheckFromASubdirectoryAnnotatesPathsFromTheRoot() {
        Commands.Result result = run("cd clusters && holdfast check --base HEAD^ -o github prod", branch());

        assertThat(result.out()).contains("::error file=" + ORDERS + ",line=13,");
    }

    @Test
    void aFileNameThatIsNotAsciiIsReadInTheCLocale() {
        String script = """
                git mv %s "$(printf 'clusters/prod/caf\\303\\251.yaml')"
                git commit --quiet --message=Rename
                LC_ALL=C holdfast check --base HEAD clusters/prod
                """.formatted(ORDERS);

        assertThat(run(script, branch()).orFail().out()).contains("1 unchanged");
    }

    private static String overlay(String namespace) {
        return "namespace: %s\nresources: [../../base]\n".formatted(namespace);
    }

    private void commitToken(Commands.Result refused) {
        Matcher token = TOKEN.matcher(refused.out());
        assertThat(token.find()).as(refused.out() + refused.err()).isTrue();
        origin.write(ORDERS, confirmed(cassandra("orders", "east"), token.group()));
        origin.commit();
    }

    /** The workflow of the page, with the action's inputs given to its script as GitHub gives them. */
    private Commands.Result runTheWorkflow() {
        JsonNode steps = Manifests.tree(block("## GitHub Actions")).at("/jobs/holdfast/steps");
        JsonNode action = Manifests.tree(Commands.read(Path.of("action.yml")));
        JsonNode step = action.at("/runs/steps/0");
        StringBuilder script = new StringBuilder("GITHUB_ACTION_PATH="
                + Text.shellWord(Path.of("").toAbsolutePath().toString()) + "\n");
        for (Map.Entry<String, JsonNode> variable : step.get("env").properties()) {
            String input = variable.getValue().asText().replaceFirst("\\$\\{\\{ inputs\\.(\\w+) }}", "$1");
            String value = steps.at("/1/with/" + input)
                    .asText(action.requiredAt("/inputs/" + input + "/default").asText());
            script.append(variable.getKey() + "=" + Text.shellWord(value) + "\n");
        }
        return run(
                script + step.get("run").asText(),
                mergeCommit(steps.at("/0/with/fetch-depth").asText()));
    }

    /** What actions/checkout gives a pull request: a shallow clone of its merge into the target branch. */
    private Path mergeCommit(String depth) {
        origin.git("switch", "-C", "merge", "main");
        origin.git("merge", "--no-ff", "--no-edit", "change");
        origin.git("switch", "change");
        return clone("--branch=merge", "--depth=" + depth);
    }

    private Path branch() {
        return clone("--branch=change", "--no-single-branch");
    }

    private Path clone(String branch, String extent) {
        Path checkout = folder.resolve("checkout-" + ++checkouts);
        origin.git("clone", branch, extent, origin.root().toUri().toString(), checkout.toString());
        return checkout;
    }

    private Commands.Result run(String script, Path checkout) {
        Map<String, String> environment = new HashMap<>(Repository.ISOLATED);
        String tools = System.getenv().getOrDefault("KUBEBUILDER_ASSETS", folder.toString());
        environment.put("PATH", Path.of("").toAbsolutePath() + ":" + tools + ":" + System.getenv("PATH"));
        environment.put("GITHUB_WORKSPACE", checkout.toString());
        environment.put("TMPDIR", folder.toString());
        return Commands.run(
                List.of("bash", "-o", "pipefail", "-ec", "cd \"$GITHUB_WORKSPACE\"\n" + script), environment, "");
    }

    /** The first code block under the heading. */
    private static String block(String heading) {
        Matcher block = Pattern.compile(Pattern.quote(heading) + "\n.*?```\\w*\n(.*?)```", Pattern.DOTALL)
                .matcher(Commands.read(Path.of("docs/ci.md")));
        assertThat(block.find()).as(heading).isTrue();
        return block.group(1);
    }
}
