package dev.holdfast.testing;

import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.ObjectSet;
import dev.holdfast.engine.Question;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Answers as the API server's fetcher does, with no more objects and fields than were asked for, and notes each call. */
public final class StrictFetcher implements Fetcher {
    private final List<Resource> stored;
    private final List<String> calls = new ArrayList<>();
    private final Set<String> failing = new HashSet<>();

    public StrictFetcher(List<Resource> stored) {
        this.stored = stored;
    }

    public StrictFetcher failingFor(String plural) {
        failing.add(plural);
        return this;
    }

    /** Each as {@code list tenants}, {@code list tenants shop} or {@code get tenants shop/store}. */
    public List<String> calls() {
        return calls;
    }

    @Override
    public List<Answer> fetch(List<Question> questions) {
        return questions.stream().map(this::answer).toList();
    }

    private Answer answer(Question question) {
        Query query = question.query();
        String plural = query.type().plural();
        calls.add(
                query.name().isEmpty()
                        ? ("list " + plural + " " + query.namespace()).strip()
                        : "get " + plural + " " + query.namespace() + "/" + query.name());
        if (failing.contains(plural)) {
            return new Answer.Failed("cannot list " + plural);
        }
        return new Answer.Found(ObjectSet.of(stored.stream()
                .filter(object -> object.kind().equals(query.type().kind()))
                .filter(object -> query.covers(new Query(query.type(), object.namespace(), object.name())))
                .map(object -> new Resource(object.kind(), question.fields().keptOf(object.json())))
                .toList()));
    }
}
