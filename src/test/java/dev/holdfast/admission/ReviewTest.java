package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.admission.AdmissionReview.Request;
import dev.holdfast.engine.Change.Options;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Outcome;
import dev.holdfast.engine.Verdict;
import dev.holdfast.engine.Waiver;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.testing.Manifests;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What is read from a body, and what is counted. HttpsTest has the routes. */
class ReviewTest {
    @Test
    void theOptionsOfADeleteAndOfAnUpdateAreRead() throws Rejection {
        assertThat(read("'options':{'propagationPolicy':'Orphan'}").options()).isEqualTo(new Options("", true));
        assertThat(read("'options':{'orphanDependents':true}").options()).isEqualTo(new Options("", true));
        assertThat(read("'options':{'propagationPolicy':'Foreground','orphanDependents':false}")
                        .options())
                .isEqualTo(new Options("", false));
        assertThat(read("'options':{'dryRun':['All'],'fieldManager':'helm'}").options())
                .isEqualTo(new Options("helm", false));
        assertThat(read("'options':null").options()).isEqualTo(new Options("", false));
    }

    @Test
    void theLimitsHoldInsideAnObject() throws Rejection {
        String fullList = "[]" + ",[]".repeat(Limits.LIST_ITEMS - 1);
        assertThat(read("'object':{'a':[" + fullList + "]}").object().get("a").size())
                .isEqualTo(Limits.LIST_ITEMS);

        assertThatThrownBy(() -> read("'object':{'a':[" + fullList + ",[]]}")).hasMessageContaining("30000 items");
        assertThatThrownBy(() -> read("'object':{" + "'a':0,".repeat(Limits.TOKENS / 2) + "'a':0}"))
                .hasMessageContaining("600000 JSON tokens");
        assertThatThrownBy(() -> read("'object':" + "[".repeat(501))).hasMessageContaining("500 levels");
    }

    @Test
    void aSkippedWarningIsCountedByRuleAndIsNoError() throws Rejection {
        Failure skipped = new Failure("acme.rule", new InventoryException("too slow"), Failure.Effect.SKIPPED);
        Verdict verdict = new Verdict(List.of(), List.of(skipped), List.of(), List.of(), List.of(), "");
        Review review = new Review(read("'dryRun':false"), null, false, verdict, "");
        Metrics metrics = new Metrics();

        metrics.record(Webhook.VALIDATE, review, 0);

        assertThat(metrics.scrape())
                .contains("holdfast_warnings_skipped_total{rule=\"acme.rule\"} 1.0")
                .contains("holdfast_errors_total{cause=\"api_server\"} 0.0");
        assertThat(review.verdict().errors()).isEmpty();
    }

    @Test
    void anOverrideHasItsOwnAuditAnnotations() throws Rejection {
        JudgedFinding lifted = new JudgedFinding(
                "acme.rule",
                Action.DENY,
                Outcome.OVERRIDDEN,
                Finding.at(Manifests.resource("{}").spec(), "is wrong"),
                Optional.empty(),
                Optional.of(new Waiver(Waiver.Source.OVERRIDE, "override-a: INC-12")));
        Verdict verdict = new Verdict(List.of(lifted, lifted), List.of(), List.of(), List.of(), List.of(), "");

        assertThat(new Review(read("'dryRun':false"), null, true, verdict, "")
                        .response()
                        .response()
                        .auditAnnotations())
                .isEqualTo(Map.of("overridden", "acme.rule", "override", "override-a: INC-12"));
    }

    private static Request read(String fields) throws Rejection {
        String body = "{'apiVersion':'admission.k8s.io/v1','kind':'AdmissionReview','request':{'uid':'1',%s}}";
        return ReviewJson.read(body.formatted(fields).replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }
}
