package dev.holdfast.admission;

import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.manifest.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Runs sample reviews, so that the first real one does not pay for loading Jackson and the rules. */
public final class WarmUp {
    private WarmUp() {}

    public static void run(Engine engine) {
        try (InputStream samples = Objects.requireNonNull(WarmUp.class.getResourceAsStream("/warm-up.jsonl"))) {
            for (String sample : new String(samples.readAllBytes(), StandardCharsets.UTF_8).split("\n", 0)) {
                for (Webhook webhook : Webhook.values()) {
                    Review review =
                            Review.of(webhook, sample.getBytes(StandardCharsets.UTF_8), engine, Fetcher.NO_CLUSTER);
                    Json.mapper().writeValueAsBytes(review.response());
                }
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
