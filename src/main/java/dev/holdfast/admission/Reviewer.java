package dev.holdfast.admission;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.engine.Answers;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Verdict;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** From a request's body to the engine's ruling on it. There is no HTTP here, and nothing is logged or counted. */
final class Reviewer {

    private final Supplier<Engine> engines;

    /** The engine is asked for anew each time, as the policy may have been reloaded. */
    Reviewer(Supplier<Engine> engines) {
        this.engines = engines;
    }

    private Ruling review(Webhook webhook, byte[] body, BiFunction<Engine, Change, Verdict> validation)
            throws Rejection {
        Engine engine = engines.get();
        Review review = ReviewReader.read(body, engine);
        if (!(review instanceof Review.OfChange write)) {
            return Ruling.withoutChange(review.uid(), Verdict.CLEAN);
        }
        if (webhook == Webhook.MUTATE) {
            Mutation mutation = engine.mutate(write.change());
            return Ruling.on(write, engine, mutation.verdict(), mutation.patch());
        }
        return Ruling.on(write, engine, validation.apply(engine, write.change()), JsonNodeFactory.instance.arrayNode());
    }

    /** Never blocks. The verdict may have open questions. */
    Ruling review(Webhook webhook, byte[] body) throws Rejection {
        return review(webhook, body, (engine, change) -> engine.validate(change, new Answers()));
    }

    Ruling review(Webhook webhook, byte[] body, Fetcher fetcher) throws Rejection {
        return review(webhook, body, (engine, change) -> engine.validate(change, fetcher));
    }
}
