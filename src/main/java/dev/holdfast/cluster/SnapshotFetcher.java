package dev.holdfast.cluster;

import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.ObjectSet;
import dev.holdfast.engine.Question;
import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Query;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A cluster as it was when first asked, for a command that has many questions: each type is listed once, in pages. Not
 * for use by several threads.
 */
public final class SnapshotFetcher implements Fetcher {
    private static final int PAGE_SIZE = 500;
    private static final String EVERYWHERE = "";

    private record Scope(ResourceType type, String namespace) {}

    private record Listing(List<Resource> objects, ObjectSet lookUp) {}

    private final ApiServer server;

    private final List<Resource> writtenObjects;
    private final Predicate<Kind> isReadByName;
    private final Map<Query, Answer> named = new HashMap<>();
    private final Map<Scope, Listing> listings = new HashMap<>();
    private final Map<Scope, ApiServerException> failures = new HashMap<>();

    /** The written objects are shown as if they were stored already. */
    public SnapshotFetcher(ApiServer server, List<Resource> written, Predicate<Kind> isReadByName) {
        this.isReadByName = isReadByName;
        this.server = server;
        this.writtenObjects = written;
    }

    /** The objects of a namespace, or of all if it is empty. The observer sees each as it arrives. */
    public List<Resource> all(ResourceType type, String namespace, Consumer<Resource> observer) {
        return listing(new Scope(type, namespace), observer).objects();
    }

    /** Visits objects a page at a time, and keeps none. */
    public void forEach(Query query, Consumer<Resource> visitor) {
        ObjectStream stream = new ObjectStream(
                query,
                Fields.ALL,
                object -> visitor.accept(ClusterFetcher.parse(query.type().kind(), object)));
        String next = "";
        do {
            String page = "?limit=" + PAGE_SIZE + "&continue=" + ObjectStream.encode(next);
            next = server.start(stream.purpose(), ApiServer.PATIENCE, client -> stream.read(client, page))
                    .get();
        } while (!next.isEmpty());
    }

    @Override
    public Source source() {
        return Source.USER;
    }

    @Override
    public List<Answer> fetch(List<Question> questions) {
        return questions.stream().map(question -> answer(question.query())).toList();
    }

    private Answer answer(Query query) {
        try {
            return isReadByName.test(query.type().kind())
                    ? named.computeIfAbsent(query, this::get)
                    : new Answer.Found(lookUp(query.type(), query.namespace()));
        } catch (ApiServerException failure) {
            return new Answer.Failed(String.valueOf(failure.getMessage()));
        }
    }

    private Answer get(Query query) {
        Resource wanted = Resource.named(query.type().kind(), query.namespace(), query.name());
        if (writtenObjects.stream().anyMatch(wanted::isSameObject)) {
            return new Answer.Found(ObjectSet.of(writtenObjects));
        }
        return new ClusterFetcher(server, ApiServer.PATIENCE)
                .fetch(List.of(new Question(query, Fields.ALL, true)))
                .get(0);
    }

    /** One namespace is listed by itself, which takes fewer rights, unless all are known already. */
    private ObjectSet lookUp(ResourceType type, String namespace) {
        Scope everywhere = new Scope(type, EVERYWHERE);
        return listing(listings.containsKey(everywhere) ? everywhere : new Scope(type, namespace), object -> {})
                .lookUp();
    }

    private Listing listing(Scope scope, Consumer<Resource> observer) {
        ApiServerException earlier = failures.get(scope);
        if (earlier != null) {
            throw earlier;
        }
        try {
            return listings.computeIfAbsent(scope, unused -> list(scope, observer));
        } catch (ApiServerException failure) {
            failures.put(scope, failure);
            throw failure;
        }
    }

    private Listing list(Scope scope, Consumer<Resource> observer) {
        Map<String, Resource> byName = new LinkedHashMap<>();
        forEach(new Query(scope.type(), scope.namespace(), ""), object -> {
            observer.accept(object);
            byName.put(object.qualifiedName(), object);
        });
        writtenObjects.stream()
                .filter(object -> object.kind().equals(scope.type().kind()))
                .filter(object -> scope.namespace().equals(EVERYWHERE)
                        || scope.namespace().equals(object.namespace()))
                .forEach(object -> byName.put(object.qualifiedName(), object));
        List<Resource> objects = List.copyOf(byName.values());
        return new Listing(objects, ObjectSet.of(objects));
    }
}
