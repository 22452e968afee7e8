package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Answers questions, from a cluster or from files. Unlike the engine it may wait. */
@FunctionalInterface
public interface Fetcher {
    Fetcher NO_CLUSTER = questions -> Collections.nCopies(questions.size(), new Answer.NoCluster());

    /** Whose eyes the rules see through. */
    enum Source {
        WEBHOOK,
        /** A cluster, with the rights of the person who runs the command. */
        USER,
        FILES
    }

    default Source source() {
        return Source.WEBHOOK;
    }

    /** One answer for each question, in their order. */
    List<Answer> fetch(List<Question> questions);

    static Fetcher of(Collection<Resource> objects) {
        Answer all = new Answer.Found(ObjectSet.of(objects));
        return new Fetcher() {
            @Override
            public Source source() {
                return Source.FILES;
            }

            @Override
            public List<Answer> fetch(List<Question> questions) {
                return Collections.nCopies(questions.size(), all);
            }
        };
    }
}
