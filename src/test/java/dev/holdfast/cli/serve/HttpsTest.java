package dev.holdfast.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import dev.holdfast.engine.Fetcher;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Reviews;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.TestProfile;
import io.restassured.RestAssured;
import io.restassured.config.RestAssuredConfig;
import io.restassured.config.SSLConfig;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import org.eclipse.microprofile.config.ConfigProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The routes, over HTTPS with the generated certificate. */
@QuarkusTest
@TestProfile(TestServices.Loopback.class)
class HttpsTest {
    private static final String ENVELOPE = "{\"apiVersion\":\"admission.k8s.io/v1\",\"kind\":\"AdmissionReview\"";
    private static final String REFUSED = Reviews.example("superuser-secret-changed");

    @Test
    void aRefusalIsA403WithAMessageAndACauseForEachFinding() {
        post("/validate?timeout=10s", REFUSED)
                .statusCode(200)
                .contentType("application/json")
                .body("apiVersion", equalTo("admission.k8s.io/v1"))
                .body("kind", equalTo("AdmissionReview"))
                .body("response.uid", equalTo("0b7c1e52-5d3a-4f0e-9a61-2c8d4e7f9b10"))
                .body("response.allowed", equalTo(false))
                .body("response.patch", nullValue())
                .body("response.status.code", equalTo(403))
                .body("response.status.reason", equalTo("Forbidden"))
                .body("response.status.message", containsString("K8ssandraCluster \"orders\" has 1 problem"))
                .body("response.status.details.causes.field", contains("spec.cassandra.superuserSecretRef.name"))
                .body(
                        "response.status.details.causes[0].message",
                        containsString("[k8ssandra.superuser-secret-immutable]"));
    }

    @Test
    void aDefaultComesAsAJsonPatchWithAWarning() {
        String patch = post("/mutate", Reviews.example("milvus-ipv6-etcd"))
                .body("response.allowed", equalTo(true))
                .body("response.patchType", equalTo("JSONPatch"))
                .body("response.warnings", hasItem(containsString("[milvus.etcd-endpoints-quoted]")))
                .extract()
                .path("response.patch");

        assertThat((Object) Manifests.tree(new String(Base64.getDecoder().decode(patch), StandardCharsets.UTF_8)))
                .isEqualTo(Manifests.tree("""
                        - op: add
                          path: /spec/dependencies/etcd/endpoints
                          value: ['http://[2001:db8:cd50:1400:1835:7efe:d8bc:a7b1]:2379']
                        """));
        post("/mutate", REFUSED).body("response.allowed", equalTo(true)).body("response.patchType", nullValue());
    }

    @Test
    void aConfirmedChangeLeavesItsTokenInTheAuditLog() {
        Case example = Case.all().stream()
                .filter(one -> one.rule().equals("etcd.ephemeral-rollout") && one.fires())
                .findFirst()
                .orElseThrow();
        String token = example.engine()
                .validate(example.change(), Fetcher.NO_CLUSTER)
                .refusals()
                .get(0)
                .token()
                .orElseThrow();

        post(
                        "/validate",
                        Reviews.of(example.change()
                                        .with(Manifests.confirmed(
                                                example.change().object(), token)))
                                .toString())
                .body("response.allowed", equalTo(true))
                .body("response.auditAnnotations.confirmed", equalTo(token));
    }

    @Test
    void withNoClusterAComparisonIsSkippedWithAWarning() {
        post("/validate", REFUSED.replace("UPDATE", "CREATE"))
                .body("response.allowed", equalTo(true))
                .body(
                        "response.warnings",
                        hasItem(containsString("no cluster is configured [k8ssandra.datacenter-name-collision]")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"operation\":\"CREATE\",\"kind\":{\"kind\":\"Sprocket\"},\"object\":{\"spec\":1}",
                "\"operation\":\"CONNECT\"",
                "\"operation\":\"UPDATE\",\"subResource\":\"status\""
            })
    void whatNoRuleGuardsIsAdmittedUntouched(String request) {
        post("/mutate", ENVELOPE + ",\"request\":{\"uid\":\"u\\\"1\"," + request + "}}")
                .body("response", equalTo(Map.of("uid", "u\"1", "allowed", true)));
        assertThat(management("/metrics").asString()).doesNotContain("Sprocket");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                             | The body is empty.
            ' '                                                            | The body is empty.
            {"password": hunter2}                                          | The body is not valid JSON (line 1, column
            @,"request":{"uid":"1"                                         | The body is not valid JSON
            @} hunter2                                                     | The body has trailing text
            @}{}                                                           | The body has trailing text
            []                                                             | The body is not a JSON object.
            null                                                           | The body is not a JSON object.
            {}                                                             | The apiVersion is unset
            {"apiVersion":"admission.k8s.io/v1beta1"}                      | only admission.k8s.io/v1 is supported
            {"apiVersion":"admission.k8s.io/v1","kind":"Pod"}              | The kind is not AdmissionReview.
            @}                                                             | The review has no request.
            @,"request":{"uid":null}}                                      | The review has no request.uid.
            @,"request":{"uid":7}}                                         | The review's request.uid has the wrong type.
            @,"request":{"dryRun":"hunter2"}}                              | The review's request.dryRun has the wrong type.
            @,"request":{"userInfo":{"groups":[{"hunter2":1}]}}}           | The review's request.userInfo.groups[0] has the wrong
            @,"request":{"userInfo":{"groups":[hunter2]}}}                 | The body is not valid JSON (line 1, column
            @,"request":{"uid":"1","operation":"PATCH"}}                   | The request.operation is not
            @,"request":{"uid":"1","operation":"CREATE","object":null}}    | The CREATE review has no request.object.
            @,"request":{"uid":"1","operation":"UPDATE","object":{}}}      | The UPDATE review has no request.oldObject.
            @,"request":{"uid":"1","operation":"DELETE"}}                  | The DELETE review has no request.oldObject.
            @,"request":{"uid":"1","operation":"CREATE","object":{}}}      | The review has no request.kind.
            """)
    void badInputGetsOneSentenceAndNoVerdict(String body, String sentence) {
        for (String path : new String[] {"/validate", "/mutate"}) {
            post(path, body.replace("@", ENVELOPE))
                    .statusCode(400)
                    .body("message", containsString(sentence))
                    .body(not(containsString("allowed")))
                    .body(not(containsString("hunter2")));
        }
    }

    @Test
    void aWrongMethodContentTypeOrPathIsNamed() {
        https().get("/validate").then().statusCode(405).header("Allow", "POST").body("message", containsString("POST"));
        https().contentType("text/plain")
                .body(REFUSED)
                .post("/mutate")
                .then()
                .statusCode(415)
                .body("message", containsString("application/json"));
        post("/metrics", REFUSED).statusCode(404).body("message", containsString("/validate"));
    }

    @Test
    void eachLimitIsNamedWhenItIsPassed() {
        post("/validate", " ".repeat((8 << 20) + 1)).statusCode(413).body("message", containsString("8 MiB"));
        post("/validate", "[".repeat(10_000)).statusCode(400).body("message", containsString("500 levels"));
        post("/validate", "[" + "0,".repeat(30_000) + "0]")
                .statusCode(413)
                .body("message", containsString("30000 items"));
        post("/validate", "{" + "\"a\":0,".repeat(300_000) + "\"a\":0}")
                .statusCode(413)
                .body("message", containsString("600000 JSON tokens"));
    }

    @Test
    void theManagementPortReportsHealthAndCountsReviews() {
        await().atMost(Duration.ofMinutes(1)).until(() -> management("/readyz").statusCode() == 200);
        post("/validate", REFUSED);

        assertThat(management("/livez").statusCode()).isEqualTo(200);
        assertThat(management("/metrics").asString())
                .contains(
                        "holdfast_reviews_total{kind=\"K8ssandraCluster\",operation=\"UPDATE\",outcome=\"refused\",webhook=\"validate\"}",
                        "holdfast_findings_total{action=\"deny\",outcome=\"denied\",rule=\"k8ssandra.superuser-secret-immutable\"}",
                        "holdfast_review_duration_seconds_bucket{webhook=\"validate\",le=\"0.005\"}",
                        "holdfast_certificate_expiry_timestamp_seconds{certificate=\"serving\"}",
                        "holdfast_log_lines_dropped_total 0.0",
                        "jvm_memory_used_bytes{area=\"heap\"")
                .as("the warm-up's reviews are not counted")
                .doesNotContain("minio.pool-removal");
    }

    private static ValidatableResponse post(String path, String body) {
        return https().contentType("application/json").body(body).post(path).then();
    }

    private static RequestSpecification https() {
        SSLConfig trust =
                SSLConfig.sslConfig().trustStore(Https.trustStore(Path.of(TestServices.CERTIFICATES, "ca.crt")));
        return RestAssured.given()
                .config(RestAssuredConfig.config().sslConfig(trust))
                .baseUri("https://localhost")
                .port(port(TestServices.PORT));
    }

    private static Response management(String path) {
        return RestAssured.given()
                .baseUri("http://127.0.0.1")
                .port(port(TestServices.MANAGEMENT_PORT))
                .get(path);
    }

    private static int port(String property) {
        return ConfigProvider.getConfig().getValue(property, Integer.class);
    }
}
