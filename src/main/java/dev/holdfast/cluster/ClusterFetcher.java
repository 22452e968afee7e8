package dev.holdfast.cluster;

import com.fasterxml.jackson.core.JsonParser;
import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.ObjectSet;
import dev.holdfast.engine.Question;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Answers the questions of one review from the API server, afresh: a cache could miss a write that was acknowledged a
 * moment ago. The calls of a round run side by side, so that one which hangs starves no other.
 */
public final class ClusterFetcher implements Fetcher {
    /** What one review may keep. Eight at once fit the heap that serve.options gives. */
    private static final int MOST_MEBIBYTES = 6;

    private static final int BYTES_PER_ENTRY = 200;
    /** In what is kept of one object, whose tree takes up to 60 bytes for each. */
    private static final int MOST_TOKENS = 100_000;

    private final ApiServer server;
    private final long deadline;
    private final AtomicLong bytesLeft = new AtomicLong(MOST_MEBIBYTES << 20);
    private long nanosForWarnings = Duration.ofSeconds(1).toNanos();

    /** All questions together get the budget, counted from now. */
    public ClusterFetcher(ApiServer server, Duration budget) {
        this.server = server;
        this.deadline = System.nanoTime() + budget.toNanos();
    }

    @Override
    public List<Answer> fetch(List<Question> questions) {
        long start = System.nanoTime();
        List<Supplier<Answer>> calls = questions.stream()
                .map(question -> start(question, deadline - start))
                .toList();
        Answer[] answers = new Answer[questions.size()];
        // Those for warnings first, which are charged for their own wait only.
        for (boolean required : List.of(false, true)) {
            for (int index = 0; index < answers.length; index++) {
                if (questions.get(index).required() == required) {
                    answers[index] = calls.get(index).get();
                }
            }
            nanosForWarnings -= required ? 0 : System.nanoTime() - start;
        }
        return List.of(answers);
    }

    private Supplier<Answer> start(Question question, long nanosLeft) {
        Kind kind = question.query().type().kind();
        ObjectSet found = new ObjectSet();
        AtomicLong taken = new AtomicLong();
        ObjectStream stream = new ObjectStream(question.query(), question.fields(), object -> {
            taken.addAndGet(object.length + BYTES_PER_ENTRY);
            if (bytesLeft.addAndGet(-object.length - BYTES_PER_ENTRY) < 0) {
                throw new ApiServerException(
                        "the fields that the rules read pass the limit of " + MOST_MEBIBYTES + " MiB for one review");
            }
            requireFewTokens(object);
            found.add(Identity.of(parse(kind, object)), () -> parse(kind, object));
        });
        Duration time = Duration.ofNanos(question.required() ? nanosLeft : Math.min(nanosLeft, nanosForWarnings));
        Supplier<String> call = server.start(stream.purpose(), time, client -> stream.read(client, ""));
        return () -> {
            try {
                var unused = call.get();
                return new Answer.Found(found);
            } catch (ApiServerException failure) {
                bytesLeft.addAndGet(taken.get());
                return new Answer.Failed(String.valueOf(failure.getMessage()));
            }
        };
    }

    private static void requireFewTokens(byte[] object) throws IOException {
        try (JsonParser tokens = Json.mapper().createParser(object)) {
            for (int count = 0; object.length > MOST_TOKENS && tokens.nextToken() != null; count++) {
                if (count == MOST_TOKENS) {
                    throw new ApiServerException("the fields that the rules read of one object pass the limit of "
                            + MOST_TOKENS + " JSON tokens");
                }
            }
        }
    }

    static Resource parse(Kind kind, byte[] object) {
        try {
            return new Resource(kind, Json.mapper().readTree(object));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
