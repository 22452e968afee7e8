package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.DEVELOPER;
import static dev.holdfast.engine.Widgets.brief;
import static dev.holdfast.engine.Widgets.update;
import static dev.holdfast.engine.Widgets.widget;
import static dev.holdfast.testing.Manifests.confirmed;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.StrictFetcher;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a token may stand, when it no longer counts, and how a refusal says so. */
class TokenHomesTest {
    private static final String TOMORROW = "2027-01-02T00:00:00Z";

    private final Engine engine = Widgets.engine();
    private final Change delete = Change.delete(widget("{data: true}"), DEVELOPER);
    private final String token = engine.validate(delete, Fetcher.NO_CLUSTER)
            .refusals()
            .get(0)
            .token()
            .orElseThrow();

    @ParameterizedTest
    @ValueSource(strings = {"%s", "a.b@00000000, %s", "# drained\r\n  %s   # by hand\r\na.b@00000000\r\n"})
    void aTokenInTheConfigMapConfirms(String layout) {
        assertThat(brief(engine.validate(delete, configMap("shop", layout.formatted(token), TOMORROW))))
                .containsExactly("widget.loss confirmed spec.data");
    }

    @Test
    void oneInACommentOrInAnotherNamespaceDoesNot() {
        assertThat(engine.validate(delete, configMap("shop", "# x, " + token, TOMORROW))
                        .isRefused())
                .isTrue();
        assertThat(engine.validate(delete, configMap("lab", token, TOMORROW)).isRefused())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "2027-01-01T00:00:00Z, has passed",
        "2027-01-01T00:30:00+01:00, has passed",
        "tomorrow, must be a time such as 2027-01-03T00:00:00Z",
        "'', must be a time"
    })
    void theRefusalSaysWhyTheConfigMapDoesNotCount(String until, String reason) {
        assertThat(Messages.refusal(delete, engine.validate(delete, configMap("shop", token, until))))
                .contains("holdfast-confirm does not count", reason);
    }

    @Test
    void theConfigMapIsReadOnlyForARefusalWhichStandsIfItCannotBe() {
        StrictFetcher cluster = new StrictFetcher(List.of()).failingFor("configmaps");

        assertThat(engine.validate(delete.with(confirmed(delete.object(), token)), cluster)
                        .isRefused())
                .isFalse();
        assertThat(cluster.calls()).isEmpty();
        assertThat(brief(engine.validate(delete, cluster))).containsExactly("widget.loss unconfirmed spec.data");
        assertThat(cluster.calls()).containsExactly("get configmaps shop/holdfast-confirm");
    }

    @Test
    void theConfigMapConfirmsNoUncheckedDelete() {
        Change unchecked = Change.delete(widget("{crash: api}"), DEVELOPER);
        String own = engine.validate(unchecked, Fetcher.NO_CLUSTER)
                .refusals()
                .get(0)
                .token()
                .orElseThrow();

        assertThat(engine.validate(unchecked, configMap("shop", own, TOMORROW)).isRefused())
                .isTrue();
    }

    @Test
    void aDeleteTokenThatCameWithTheCreateIsSpent() {
        Resource manifest = confirmed(delete.object(), "widget.size@00000000," + token);
        Resource stored = engine.mutate(Change.create(manifest, DEVELOPER)).result();

        assertThat(Tokens.spentOn(stored)).containsExactly(token);
        assertThat(engine.mutate(Change.create(stored, DEVELOPER)).patch()).isEmpty();
        assertThat(Messages.refusal(delete, engine.validate(delete.with(stored), Fetcher.NO_CLUSTER)))
                .contains("it is spent", "holdfast.dev/spent- --overwrite");
        assertThat(engine.validate(delete.with(stored), configMap("shop", token, TOMORROW))
                        .isRefused())
                .isFalse();
    }

    @Test
    void aReplaceThatKeepsTheTokenGetsTheNoteBackAndALaterTokenIsNotSpent() {
        Resource stored = engine.mutate(Change.create(confirmed(delete.object(), token), DEVELOPER))
                .result();
        Resource edited = widget("{data: true, weight: 2}");

        assertThat(Tokens.spentOn(engine.mutate(Change.update(stored, confirmed(edited, token), DEVELOPER))
                        .result()))
                .containsExactly(token);
        assertThat(engine.mutate(Change.update(stored, edited, DEVELOPER)).patch())
                .isEmpty();
        assertThat(engine.mutate(Change.update(delete.object(), confirmed(edited, token), DEVELOPER))
                        .patch())
                .isEmpty();
    }

    @Test
    void whatHelmInstalledIsOfferedTheConfigMapTooAndNoLineEndsWithAToken() {
        Change uninstall =
                delete.with(with(delete.object(), "/metadata/annotations", "{meta.helm.sh/release-name: w}"));

        assertThat(engine.validate(delete, Fetcher.NO_CLUSTER).wayAhead())
                .singleElement()
                .asString()
                .contains("kubectl annotate --field-manager=holdfast -n shop widget.example.com/w ");
        assertThat(engine.validate(uninstall, Fetcher.NO_CLUSTER).wayAhead())
                .anyMatch(line ->
                        line.contains("create configmap holdfast-confirm -n shop --from-literal=tokens=" + token))
                .noneMatch(line -> line.endsWith(token));
    }

    @Test
    void fluxIsToldFirstNotToConfirmAReplacement() {
        Change forced = Change.delete(
                delete.object(), new User("system:serviceaccount:flux-system:kustomize-controller", List.of()));

        assertThat(Messages.refusal(forced, engine.validate(forced, Fetcher.NO_CLUSTER)))
                .containsSubsequence("If you removed nothing", "Do not confirm", "[widget.loss]");
        assertThat(Messages.refusal(delete, engine.validate(delete, Fetcher.NO_CLUSTER)))
                .doesNotContain("Flux");
    }

    @Test
    void helmControllerIsToldHowToResetItsReleaseUnlessItDeletes() {
        Change plain = update("{painted: true, colour: grey}", "{painted: true}");
        Change labelled = plain.with(Manifests.with(
                plain.object(),
                "/metadata/labels",
                "{helm.toolkit.fluxcd.io/name: store, helm.toolkit.fluxcd.io/namespace: apps}"));
        User flux = new User("system:serviceaccount:flux-system:helm-controller", List.of());

        assertThat(List.of(
                        Change.update(labelled.old(), labelled.object(), flux),
                        labelled.with(new Change.Options("helm-controller", false))))
                .map(change -> Messages.refusal(change, engine.validate(change, Fetcher.NO_CLUSTER)))
                .allSatisfy(message -> assertThat(message)
                        .contains("Stalled", "-n apps helmrelease/store ", "/requestedAt=$now", "/resetAt=$now"));
        assertThat(List.of(labelled, Change.delete(delete.object(), flux)))
                .map(change -> Messages.refusal(change, engine.validate(change, Fetcher.NO_CLUSTER)))
                .noneMatch(message -> message.contains("Stalled"));
    }

    @Test
    void terraformGetsNoDefaultAndIsToldTheLine() {
        Change change =
                update("{painted: true, colour: grey}", "{painted: true}").with(new Change.Options("Terraform", false));
        Mutation mutation = engine.mutate(change);

        assertThat(mutation.patch()).isEmpty();
        assertThat(Messages.warnings(mutation.verdict()).get(0)).contains("not set (Terraform", "`colour: \"grey\"`");
        assertThat(Messages.refusal(change, engine.validate(change, Fetcher.NO_CLUSTER)))
                .contains("no defaults for Terraform. Add this line: `colour: \"grey\"`");
    }

    @Test
    void onlyAnEditThatTheSchemaRefusesTooIsRefusedBeforeItWithAllItsFindings() {
        assertThat(brief(engine.validateBeforeSchema(
                        update("{replicas: 1}", "{frozen: true, broken: [a]}"), Fetcher.NO_CLUSTER)))
                .containsExactly("widget.broken-part denied spec.broken[0]", "widget.size unconfirmed spec.replicas");
        assertThat(brief(engine.validateBeforeSchema(update("{}", "{frozen: true, broken: [a]}"), Fetcher.NO_CLUSTER)))
                .containsExactly("widget.broken-part denied spec.broken[0]");
        assertThat(engine.validateBeforeSchema(update("{replicas: 1}", "{broken: [a]}"), Fetcher.NO_CLUSTER))
                .isEqualTo(Verdict.CLEAN);
    }

    private static Fetcher configMap(String namespace, String tokens, String until) {
        ObjectNode json = (ObjectNode) Resource.named(ResourceType.CONFIG_MAP.kind(), namespace, "holdfast-confirm")
                .json();
        json.putObject("data").put("tokens", tokens).put("until", until);
        return new StrictFetcher(List.of(new Resource(ResourceType.CONFIG_MAP.kind(), json)));
    }
}
