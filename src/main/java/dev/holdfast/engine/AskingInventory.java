package dev.holdfast.engine;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.rule.PolicyView;
import dev.holdfast.rule.Query;
import dev.holdfast.rule.Read;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** The rules' inventory for one run. It gives the answers that are in, and collects the questions that are not. */
final class AskingInventory implements Inventory {
    private static final ObjectSet NOTHING = ObjectSet.of(List.of());

    private final Map<ResourceType, Read> reads;
    private final Answers answers;
    private final BiFunction<Resource, AskingInventory, DeletePreview> previews;
    private final Function<AskingInventory, PolicyView> policy;
    private final Set<Question> open = new LinkedHashSet<>();
    private Asker asker = new Asker(true);

    /** A rule, or a clause of one, with what became of its questions. */
    static final class Asker {
        final List<InventoryException> skippedClauses = new ArrayList<>(0);
        boolean lackedCluster;
        private boolean metOpenQuestion;
        private boolean mayRefuse;

        Asker(boolean mayRefuse) {
            this.mayRefuse = mayRefuse;
        }
    }

    AskingInventory(
            Map<ResourceType, Read> reads,
            Answers answers,
            BiFunction<Resource, AskingInventory, DeletePreview> previews,
            Function<AskingInventory, PolicyView> policy) {
        this.previews = previews;
        this.policy = policy;
        this.reads = reads;
        this.answers = answers;
    }

    /** Runs work whose questions are the asker's. */
    <T> T askAs(Asker inner, Supplier<T> work) {
        Asker outer = asker;
        // A delete that is previewed for the sake of a warning deserves no more time than the warning.
        inner.mayRefuse &= outer.mayRefuse;
        asker = inner;
        try {
            return work.get();
        } finally {
            outer.metOpenQuestion |= inner.metOpenQuestion;
            asker = outer;
        }
    }

    @Override
    public Optional<Resource> get(ResourceType type, String namespace, String name) {
        return name.isEmpty() ? Optional.empty() : ask(type, namespace, name).get(type, namespace, name);
    }

    /** For a write to {@code /scale}, whose type need not be one that rules read. */
    Optional<Resource> getFields(ResourceType type, String namespace, String name, Fields fields) {
        return ask(new Query(type, namespace, name), fields).get(type, namespace, name);
    }

    /** For the engine's own reads, which no product declares. */
    List<Resource> list(ResourceType type, String namespace, Fields fields) {
        return ask(new Query(type, namespace, ""), fields).inNamespace(type, namespace);
    }

    @Override
    public List<Resource> inNamespace(ResourceType type, String namespace) {
        return ask(type, namespace, "").inNamespace(type, namespace);
    }

    @Override
    public List<String> names(ResourceType type) {
        return ask(type, "", "").names(type);
    }

    @Override
    public List<Resource> find(Index index, Set<String> keys) {
        return ask(index.type(), "", "").find(index, keys);
    }

    @Override
    public boolean lacks(ResourceType type, String namespace, String name) {
        ObjectSet answer = ask(type, namespace, name);
        return !answer.equals(NOTHING)
                && !isFromFiles()
                && answer.get(type, namespace, name).isEmpty();
    }

    @Override
    public boolean isFromFiles() {
        return answers.source() == Fetcher.Source.FILES;
    }

    @Override
    public DeletePreview previewDelete(Resource object) {
        return previews.apply(object, this);
    }

    @Override
    public PolicyView policy() {
        return policy.apply(this);
    }

    @Override
    public <T> Optional<T> ifAnswered(Supplier<T> clause) {
        Asker optional = new Asker(false);
        try {
            T result = askAs(optional, clause);
            return optional.lackedCluster || optional.metOpenQuestion ? Optional.empty() : Optional.of(result);
        } catch (InventoryException failure) {
            asker.skippedClauses.add(failure);
            return Optional.empty();
        }
    }

    @Override
    public <T> Optional<T> unlessFailing(Supplier<T> clause) {
        try {
            return Optional.of(askAs(new Asker(true), clause));
        } catch (InventoryException failure) {
            asker.skippedClauses.add(failure);
            return Optional.empty();
        }
    }

    /** The calls that answer all open questions: one for each type, however many objects asked. */
    List<Question> calls() {
        Map<List<Object>, Question> calls = new LinkedHashMap<>();
        for (Question question : open) {
            Query query = question.query();
            Read read = reads.get(query.type());
            boolean standsAlone =
                    read == null || !read.scope().lists() || !question.fields().equals(read.fields());
            calls.merge(List.of(standsAlone ? query : query.type(), question.fields()), question, this::both);
        }
        return List.copyOf(calls.values());
    }

    private Question both(Question one, Question other) {
        Query query = one.query();
        if (!query.equals(other.query())) {
            query = listOf(query.type(), query.namespace().equals(other.query().namespace()) ? query.namespace() : "");
        }
        return new Question(query, one.fields(), one.required() || other.required());
    }

    private Query listOf(ResourceType type, String namespace) {
        return new Query(type, readOf(type).scope() == Read.Scope.CLUSTER ? "" : namespace, "");
    }

    private ObjectSet ask(ResourceType type, String namespace, String name) {
        Read read = readOf(type);
        if (name.isEmpty() && !read.scope().lists()) {
            throw new IllegalStateException("no product declares that it lists " + type.qualifiedPlural());
        }
        if (read.scope() == Read.Scope.NAME_BY_USER && answers.source() == Fetcher.Source.WEBHOOK) {
            asker.lackedCluster = true;
            return NOTHING;
        }
        return ask(name.isEmpty() ? listOf(type, namespace) : new Query(type, namespace, name), read.fields());
    }

    private ObjectSet ask(Query query, Fields fields) {
        Question question = new Question(query, fields, asker.mayRefuse);
        Answer answer = answers.to(question).orElse(null);
        if (answer instanceof Answer.Found found) {
            return found.objects();
        }
        if (answer instanceof Answer.Failed failed) {
            throw new InventoryException(failed.cause());
        }
        if (answer == null) {
            open.add(question);
            asker.metOpenQuestion = true;
        } else {
            asker.lackedCluster = true;
        }
        return NOTHING;
    }

    private Read readOf(ResourceType type) {
        Read read = reads.get(type);
        if (read == null) {
            throw new IllegalStateException("no product declares that it reads " + type.qualifiedPlural());
        }
        return read;
    }
}
