package dev.holdfast.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs every rule's cases through {@code check}, which must say what the engine says to the webhook. */
class CheckCasesTest {
    static final List<Case> CASES = Case.all().stream()
            .filter(example -> Stream.of("user", "unreadable", "fieldManager", "orphan", "scale")
                    .noneMatch(example.json()::has))
            // Files cannot show that a class is missing.
            .filter(example -> !example.rule().equals("minio.pool-class-missing"))
            .toList();

    private static final String BYSTANDER = "{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\"}\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @FieldSource("CASES")
    void givesTheEnginesFindingsAndTokens(Case example) {
        Mutation mutation = example.engine().mutate(example.change());
        Change change = example.change().with(mutation.result());
        Verdict verdict = example.engine().validate(change, Fetcher.of(files(example)));
        List<String> expected = Stream.concat(verdict.findings().stream(), mutation.verdict().findings().stream())
                .map(judged -> String.join(
                        " ",
                        judged.ruleId(),
                        judged.outcome().label(),
                        judged.finding().field().toString(),
                        judged.token().orElse("")))
                .toList();

        Cli.Run run =
                Cli.json("check", "--policy", policy(example), "--old", side(example, "old"), side(example, "new"));

        List<JsonNode> findings = run.json()
                .get("objects")
                .valueStream()
                .filter(object -> isAbout(object, change.object()))
                .flatMap(object -> object.get("findings").valueStream())
                .toList();
        assertThat(findings.stream()
                        .map(finding -> Stream.of("rule", "outcome", "field", "token")
                                .map(key -> finding.get(key).asText(""))
                                .collect(Collectors.joining(" "))))
                .as(run.err())
                .containsExactlyElementsOf(expected);
        assertThat(run.exitCode()).as(run.err()).isEqualTo(verdict.isRefused() ? 1 : 0);

        Map<String, List<String>> asked = example.engine().validate(change, example.cluster()).findings().stream()
                .filter(judged -> judged.token().isPresent())
                .collect(Collectors.groupingBy(
                        JudgedFinding::ruleId,
                        Collectors.mapping(judged -> judged.token().orElseThrow(), Collectors.toList())));
        for (JsonNode finding : findings) {
            List<String> tokens = asked.get(finding.get("rule").asText());
            if (tokens != null && finding.hasNonNull("token")) {
                assertThat(tokens)
                        .as("the webhook's tokens")
                        .contains(finding.get("token").asText());
            }
        }
    }

    private static boolean isAbout(JsonNode reported, Resource object) {
        return reported.get("kind").asText().equals(object.kind().name())
                && reported.get("name").asText().equals(Identity.of(object).name())
                && reported.get("namespace").asText("").equals(object.namespace());
    }

    /** The objects of the new side. */
    private static List<Resource> files(Case example) {
        Change change = example.change();
        return Stream.concat(
                        example.stored().stream().filter(object -> !object.isSameObject(change.object())),
                        change.operation() == Operation.DELETE ? Stream.empty() : Stream.of(change.object()))
                .toList();
    }

    /** A case's old object is the stored one, which its uid tells {@code check} as that of an export would. */
    private Path side(Case example, String side) {
        StringBuilder text = new StringBuilder(BYSTANDER);
        example.stored().stream()
                .filter(object -> !object.isSameObject(example.change().object()))
                .forEach(object -> text.append(object.json()).append('\n'));
        example.json().optional(side).ifPresent(object -> {
            ObjectNode copy = object.deepCopy();
            if (side.equals("old")) {
                copy.withObjectProperty("metadata").put("uid", "stored");
            }
            text.append(copy);
        });
        return Samples.write(folder.resolve(side + ".json"), text.toString());
    }

    private Path policy(Case example) {
        ObjectNode policy = Manifests.JSON.createObjectNode();
        for (RuleInfo rule : Catalogue.rules()) {
            for (Setting setting : rule.settings()) {
                example.json()
                        .path("settings")
                        .optional(setting.name())
                        .ifPresent(value -> policy.withObjectProperty("rules")
                                .withObjectProperty(rule.id())
                                .set(setting.name(), value));
            }
        }
        return Samples.write(folder.resolve("policy.json"), policy.toString());
    }
}
