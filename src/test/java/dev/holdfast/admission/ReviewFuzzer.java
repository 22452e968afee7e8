package dev.holdfast.admission;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Json;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.Reviews;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** For {@code bench/fuzz}: any body gets a rejection or a well-formed answer, and no rule throws. */
public final class ReviewFuzzer {
    private static final Engine ENGINE = new Engine(Catalogue.PRODUCTS, Policy.DEFAULT, Clock.systemUTC());

    private ReviewFuzzer() {}

    /** Writes every case as a review into the folder, to start from. */
    public static void main(String[] arguments) throws IOException {
        for (Case example : Case.all()) {
            Files.writeString(
                    Path.of(arguments[0], example.rule() + "-" + example.name().hashCode()),
                    Reviews.of(example.change()).toString());
        }
    }

    public static void fuzzerTestOneInput(byte[] body) throws IOException {
        for (Webhook webhook : Webhook.values()) {
            try {
                check(Review.of(webhook, body, ENGINE, Fetcher.of(List.of())));
            } catch (Rejection rejection) {
                Status status = rejection.status();
                require(status.code() < 500 && isOneLine(status.message()), status.message());
            }
        }
    }

    private static void check(Review review) throws IOException {
        for (Failure failure : review.verdict().failures()) {
            throw failure.error();
        }
        JsonNode response = Manifests.JSON
                .readTree(Json.mapper().writeValueAsBytes(review.response()))
                .get("response");
        for (JsonNode warning : response.path("warnings")) {
            require(
                    isOneLine(warning.asText()) && warning.asText().length() <= Messages.LONGEST_WARNING,
                    warning.asText());
        }
        String message = response.at("/status/message").asText();
        require(!message.contains("is immutable") && isOneLine(message.replace("\n", "")), message);
    }

    private static boolean isOneLine(String text) {
        return text.chars().noneMatch(Character::isISOControl);
    }

    private static void require(boolean holds, String text) {
        if (!holds) {
            throw new AssertionError(text);
        }
    }
}
