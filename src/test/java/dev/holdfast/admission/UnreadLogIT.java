package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.HoldfastProcess;
import dev.holdfast.testing.Https;
import dev.holdfast.testing.Reviews;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A real process whose standard output is a pipe that nobody reads. */
class UnreadLogIT {
    private static final String DROPPED = "holdfast_log_lines_dropped_total";
    // A long uid makes a long line, which fills the pipe and the queue sooner.
    private static final String REFUSED =
            Reviews.example("superuser-secret-changed").replace("0b7c1e52", "u".repeat(350));
    private static final int REVIEWS = 1500;

    @Test
    void reviewsGoOnAndEachLineIsEitherWrittenOrCounted() {
        try (HoldfastProcess holdfast = HoldfastProcess.startWithPipedOutput()) {
            refuseMany(holdfast);
            double dropped = holdfast.metric(DROPPED);
            assertThat(dropped).isPositive();

            StringBuilder log = new StringBuilder();
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                log.append(readAvailable(holdfast.process().getInputStream()));
                return log.toString().split("\"event\":\"refused\"", -1).length - 1 + dropped == REVIEWS;
            });
        }
    }

    @Test
    void sigtermStillEndsTheProcess() {
        try (HoldfastProcess holdfast = HoldfastProcess.startWithPipedOutput()) {
            refuseMany(holdfast);

            // Process.destroy would also close the pipe.
            holdfast.process().toHandle().destroy();

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !holdfast.process().isAlive());
        }
    }

    private static void refuseMany(HoldfastProcess holdfast) {
        HttpClient client = Https.client(holdfast.authority());
        for (int review = 0; review < REVIEWS; review++) {
            assertThat(Https.post(client, holdfast.url() + "/validate", REFUSED).body())
                    .contains("\"allowed\":false");
        }
    }

    private static String readAvailable(InputStream pipe) throws IOException {
        return new String(pipe.readNBytes(pipe.available()), StandardCharsets.UTF_8);
    }
}
