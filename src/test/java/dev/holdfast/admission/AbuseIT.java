package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Reviews;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.net.SocketFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A real process with the shipped heap, under the worst that callers within the limits can send. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AbuseIT {
    private static final String ORDINARY = Reviews.example("superuser-secret-changed");

    private static HoldfastProcess holdfast;
    private static HttpClient client;
    private static SocketFactory sockets;

    @BeforeAll
    static void start() {
        holdfast = HoldfastProcess.start();
        client = Https.client(holdfast.authority());
        sockets = Https.trusting(holdfast.authority()).getSocketFactory();
    }

    @AfterEach
    void stillAnswers() {
        assertThat(holdfast.process().isAlive()).as(AbuseIT::lastLogLine).isTrue();
        assertOrdinaryReviewIsAnswered();
    }

    @AfterAll
    static void stop() {
        holdfast.close();
    }

    @Test
    @Order(1)
    void fiveHundredConnectionsAtOnceOnAColdProcessAreAllAnswered() {
        HttpClient crowd = Https.client(holdfast.authority());

        assertThat(all(500, index -> post(crowd, "/validate", BodyPublishers.ofString(ORDINARY))))
                .allMatch(answer -> answer.body().contains("\"allowed\":false"));
    }

    @ParameterizedTest
    @EnumSource
    void eightDenseBodiesAtOnceAreJudgedWithinTheHeap(DenseBody dense) {
        byte[] bytes = dense.review().getBytes(StandardCharsets.UTF_8);
        List<CompletableFuture<HttpResponse<String>>> large = IntStream.range(0, 8)
                .mapToObj(index -> post(
                        client,
                        index % 2 == 0 ? "/validate" : "/mutate",
                        index < 6
                                ? BodyPublishers.ofByteArray(bytes)
                                : BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(bytes))))
                .toList();

        assertOrdinaryReviewIsAnswered();
        assertThat(large.stream().map(CompletableFuture::join).map(HttpResponse::statusCode))
                .as(AbuseIT::lastLogLine)
                .containsOnly(200);
    }

    @Test
    void garbageIsCollectedThoughNoFurtherReviewComes() {
        assertThat(post(client, "/validate", BodyPublishers.ofString(DenseBody.MANY_KEYS.review()))
                        .join()
                        .statusCode())
                .isEqualTo(200);

        await().atMost(Duration.ofMinutes(2))
                .until(
                        () -> holdfast.metric("jvm_memory_used_bytes", "area=\"heap\""),
                        used -> used > 0 && used < Heap.CROWDED_BYTES);
    }

    @Test
    void aLargeReviewsTreeIsNotKeptAfterItsAnswer() {
        String body = ORDINARY.replaceFirst(
                "\"spec\": ?\\{",
                "$0\"many\": [" + "{},".repeat(25_000) + "{}], \"pad\": \"" + "x".repeat(1 << 20) + "\",");
        assertThat(body).hasSizeGreaterThan(1 << 20);
        assertThat(post(client, "/validate", BodyPublishers.ofString(body))
                        .join()
                        .statusCode())
                .isEqualTo(200);

        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String classes = Commands.run(
                        List.of(jcmd, String.valueOf(holdfast.process().pid()), "GC.class_histogram"), Map.of(), "")
                .orFail()
                .out();

        assertThat(classes).contains("java.lang.String").doesNotContainPattern("\\d{5,} +\\d+ +\\S+\\.ObjectNode\\b");
    }

    @Test
    void longKeysAreNotKeptFromOneReviewToTheNext() {
        for (int review = 0; review < 60; review++) {
            String body = ORDINARY.replaceFirst("\\{", "{\"" + review + "k".repeat(3 << 20) + "\": 0,");

            assertThat(post(client, "/validate", BodyPublishers.ofString(body))
                            .join()
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aBodyOfManagedFieldsIsPassedOverWhateverItsTokens() {
        String fields =
                "\"metadata\": {\"managedFields\": [" + "{},".repeat(1_000_000) + "{}" + "], \"name\": \"orders\"";
        String body = ORDINARY.replaceAll("\"metadata\": \\{\\s*\"name\": \"orders\"", fields);

        assertThat(body.length()).isGreaterThan(6_000_000);
        assertThat(post(client, "/validate", BodyPublishers.ofString(body))
                        .join()
                        .body())
                .contains("\"allowed\":false");
    }

    @Test
    void clientsThatStallAreToldSoAndKeepNobodyOut() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        for (int index = 0; index < 150; index++) {
            stalled.add(startUpload(index % 50 == 0 ? Limits.BODY_BYTES : Limits.SMALL_BODY_BYTES));
        }

        assertOrdinaryReviewIsAnswered();
        for (Socket socket : stalled) {
            try (socket) {
                assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                        .containsPattern("^HTTP/1.1 (408|503) ");
            }
        }
        assertLargestBodyIsAnswered();
    }

    @Test
    void aSmallBodyOfUnknownLengthDoesNotWaitBehindALargeOne() throws IOException {
        byte[] small = ORDINARY.getBytes(StandardCharsets.UTF_8);
        try (Socket large = startUpload(Limits.BODY_BYTES)) {
            CompletableFuture<HttpResponse<String>> answer =
                    post(client, "/validate", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(small)));

            // The large body trickles in, and so keeps its share of the heap.
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                large.getOutputStream().write(' ');
                return answer.isDone();
            });
            assertThat(answer.join().body()).contains("\"allowed\":false");
        }
    }

    @Test
    void clientsThatHangUpLeaveNoMemoryClaimed() throws IOException {
        double before = holdfast.metric("holdfast_errors_total");
        for (int index = 0; index < 60; index++) {
            startUpload(index % 3 == 0 ? Limits.BODY_BYTES : 50_000).close();
        }

        await().atMost(Duration.ofMinutes(1)).until(() -> holdfast.metric("holdfast_errors_total") >= before + 60);
        assertLargestBodyIsAnswered();
    }

    @Test
    void aProcessThatDoesRunOutOfMemoryExits() {
        try (HoldfastProcess starved = HoldfastProcess.launch(Map.of("HOLDFAST_JAVA_OPTIONS", "-Xms40m -Xmx40m -Xmn8m"))
                .awaitReady()) {
            String body = DenseBody.MANY_KEYS.review();
            var unused = Https.postAsync(
                    Https.client(starved.authority()), starved.url() + "/validate", BodyPublishers.ofString(body));

            await().atMost(Duration.ofMinutes(2)).until(() -> !starved.process().isAlive());
            assertThat(starved.log()).contains("OutOfMemoryError");
        }
    }

    private static void assertOrdinaryReviewIsAnswered() {
        assertThat(post(client, "/validate", BodyPublishers.ofString(ORDINARY))
                        .join()
                        .body())
                .contains("\"allowed\":false");
    }

    private static void assertLargestBodyIsAnswered() {
        String padded = ORDINARY + " ".repeat(Limits.BODY_BYTES - ORDINARY.length());
        assertThat(post(client, "/validate", BodyPublishers.ofString(padded))
                        .join()
                        .body())
                .contains("\"allowed\":false");
    }

    private static Socket startUpload(int declaredBytes) throws IOException {
        Socket socket = sockets.createSocket("127.0.0.1", holdfast.port());
        socket.setSoTimeout(60_000);
        socket.setTcpNoDelay(true);
        String start =
                "POST /validate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: "
                        + declaredBytes + "\r\n\r\n{\"apiVersion\":";
        socket.getOutputStream().write(start.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static CompletableFuture<HttpResponse<String>> post(HttpClient sender, String path, BodyPublisher body) {
        return Https.postAsync(sender, holdfast.url() + path + "?timeout=30s", body);
    }

    private static List<HttpResponse<String>> all(
            int count, IntFunction<CompletableFuture<HttpResponse<String>>> send) {
        return IntStream.range(0, count).mapToObj(send).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }

    private static String lastLogLine() {
        return holdfast.log().lines().reduce("", (earlier, later) -> later);
    }
}
