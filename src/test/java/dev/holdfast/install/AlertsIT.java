package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the cases of alerts-test.yaml on a real Prometheus, since conda-forge's package has no promtool. It scrapes
 * each case's series as the history of a day of its own, and a subquery stands for each alert's "for".
 */
@NeedsKubernetes
class AlertsIT {

    private static final Path RULES = Path.of(Rendering.CHART, "alerts.yaml");
    private static final JsonNode ALERTS = tree(Commands.read(RULES)).at("/groups/0/rules");
    private static final JsonNode CASES =
            tree(Commands.read(Path.of("src/test/resources/alerts-test.yaml"))).get("tests");

    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final int PORT = Commands.freePort();

    private static Instant today;
    private static HttpServer target;
    private static Process prometheus;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        today = Instant.now().truncatedTo(ChronoUnit.DAYS);
        byte[] history = IntStream.range(0, CASES.size())
                .mapToObj(AlertsIT::history)
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        target = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        target.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, history.length);
            exchange.getResponseBody().write(history);
            exchange.close();
        });
        target.start();
        // Prometheus does not start if a rule or one of its templates is faulty.
        Path configuration = Files.writeString(folder.resolve("prometheus.yaml"), """
                global: {scrape_interval: 5s, evaluation_interval: 1y}
                rule_files: ['%s']
                scrape_configs: [{job_name: cases, honor_labels: true, static_configs: [{targets: ['127.0.0.1:%d']}]}]
                """.formatted(
                        RULES.toAbsolutePath(), target.getAddress().getPort()));
        prometheus = Commands.start(
                List.of(
                        ControlPlane.tool("prometheus"),
                        "--config.file=" + configuration,
                        "--web.listen-address=127.0.0.1:" + PORT,
                        "--storage.tsdb.path=" + folder.resolve("data"),
                        "--storage.tsdb.retention.time=10y",
                        "--storage.tsdb.min-block-duration=1y",
                        "--storage.tsdb.max-block-duration=1y"),
                Map.of(),
                folder.resolve("log"));
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> !prometheus.isAlive()
                        || !query("up == 1", Instant.now()).isEmpty());
        assertThat(prometheus.isAlive())
                .as(Commands.read(folder.resolve("log")))
                .isTrue();
    }

    @AfterAll
    static void stop() {
        prometheus.destroyForcibly().onExit().join();
        target.stop(0);
    }

    @TestFactory
    Stream<DynamicTest> cases() {
        String firing = ALERTS.valueStream().map(AlertsIT::firing).collect(Collectors.joining(" or "));
        return IntStream.range(0, CASES.size())
                .mapToObj(index -> dynamicTest(CASES.get(index).get("name").asText(), () -> {
                    for (JsonNode check : CASES.get(index).get("promql_expr_test")) {
                        String expression = check.get("expr").asText().replace("ALERTS{alertstate=\"firing\"}", firing);
                        Instant time = startOf(index).plus(minutes(check.get("eval_time")), ChronoUnit.MINUTES);

                        assertThat(query(expression, time).findValuesAsText("alertname"))
                                .as("%s, at %s", CASES.get(index).get("name"), check.get("eval_time"))
                                .map("{alertname=\"%s\"}"::formatted)
                                .containsExactlyInAnyOrderElementsOf(check.findValuesAsText("labels"));
                    }
                }));
    }

    @Test
    void everyAlertHasACaseInWhichItFiresAndARunbookEntry() {
        String manual = Commands.read(Path.of("docs/monitoring.md"));

        assertThat(ALERTS.findValuesAsText("alert")).isNotEmpty().allSatisfy(name -> {
            assertThat(CASES.findValuesAsText("labels")).contains("{alertname=\"" + name + "\"}");
            assertThat(manual).contains("| `" + name + "` |");
        });
    }

    @Test
    void everyQueryOfTheDashboardIsValid() {
        JsonNode dashboard = tree(Rendering.ofChart("monitoring: {enabled: true}")
                .get("ConfigMap/holdfast-dashboard")
                .at("/data/holdfast.json")
                .asText());

        assertThat(dashboard.findValuesAsText("expr"))
                .isNotEmpty()
                .allMatch(expression -> query(expression.replace("$__rate_interval", "5m"), today)
                        .isArray());
    }

    /** The alert's series, if its expression held at each minute of its "for". */
    private static String firing(JsonNode alert) {
        int minutes = minutes(alert.get("for"));
        return "label_replace(count_over_time((%s)[%dm30s:1m]) > %d, 'alertname', '%s', '', '')"
                .formatted(
                        alert.get("expr").asText(),
                        minutes,
                        minutes,
                        alert.get("alert").asText());
    }

    /** A case's time starts at zero, so a value that is a timestamp moves with it. */
    private static String history(int index) {
        long start = startOf(index).getEpochSecond();
        StringBuilder page = new StringBuilder();
        for (JsonNode input : CASES.get(index).get("input_series")) {
            String series = input.get("series").asText();
            long shift = series.contains("_timestamp_seconds") ? start : 0;
            long[] values = Stream.of(input.get("values").asText().split(" "))
                    .flatMapToLong(AlertsIT::expand)
                    .toArray();
            for (int minute = 0; minute < values.length; minute++) {
                page.append("%s %d %d000\n".formatted(series, values[minute] + shift, start + 60L * minute));
            }
        }
        return page.toString();
    }

    /** {@code 1+2x3} is 1, 3, 5, 7. */
    private static LongStream expand(String run) {
        long[] parts = Stream.of(run.split("[+x]")).mapToLong(Long::parseLong).toArray();
        return LongStream.rangeClosed(0, parts[2]).map(step -> parts[0] + step * parts[1]);
    }

    private static Instant startOf(int index) {
        return today.minus(CASES.size() - index, ChronoUnit.DAYS);
    }

    private static int minutes(JsonNode duration) {
        return Integer.parseInt(duration.asText().replace("m", ""));
    }

    private static JsonNode query(String expression, Instant time) {
        URI address = URI.create("http://127.0.0.1:%d/api/v1/query?time=%s&query=%s"
                .formatted(PORT, time, URLEncoder.encode(expression, UTF_8)));
        JsonNode answer =
                tree(Https.send(CLIENT, HttpRequest.newBuilder(address)).body());
        assertThat(answer.path("status").asText()).as(answer.toString()).isEqualTo("success");
        return answer.at("/data/result");
    }
}
