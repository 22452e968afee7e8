package dev.holdfast.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What one review has learnt about other objects. */
public final class Answers {
    private static final int MOST_ROUNDS = 8;

    private final List<Map.Entry<Question, Answer>> known = new ArrayList<>();

    private final Fetcher.Source source;

    /** For the webhook's first run of the rules. */
    public Answers() {
        this(Fetcher.Source.WEBHOOK);
    }

    private Answers(Fetcher.Source source) {
        this.source = source;
    }

    Fetcher.Source source() {
        return source;
    }

    /** Has the rules run, and their questions fetched, until none is open. */
    public static Verdict settle(Fetcher fetcher, Function<Answers, Verdict> rules) {
        Answers answers = new Answers(fetcher.source());
        Verdict verdict = rules.apply(answers);
        for (int round = 1; !verdict.questions().isEmpty(); round++) {
            List<Question> questions = verdict.questions();
            List<Answer> fetched = round <= MOST_ROUNDS
                    ? fetcher.fetch(questions)
                    : Collections.nCopies(questions.size(), new Answer.Failed("the rules ask too many times in turn"));
            for (int index = 0; index < questions.size(); index++) {
                answers.known.add(Map.entry(questions.get(index), fetched.get(index)));
            }
            verdict = rules.apply(answers);
        }
        return verdict;
    }

    /** Empty while the question is open. */
    Optional<Answer> to(Question question) {
        Answer failure = null;
        for (Map.Entry<Question, Answer> earlier : known) {
            Question asked = earlier.getKey();
            if (!asked.query().covers(question.query()) || !asked.fields().equals(question.fields())) {
                continue;
            }
            if (!(earlier.getValue() instanceof Answer.Failed)) {
                return Optional.of(earlier.getValue());
            }
            // What failed in a warning's one second deserves the whole time when a refusal depends on it.
            if (asked.required() || !question.required()) {
                failure = earlier.getValue();
            }
        }
        return Optional.ofNullable(failure);
    }
}
