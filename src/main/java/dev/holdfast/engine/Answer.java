package dev.holdfast.engine;

/** What came of a {@link Question}. */
public sealed interface Answer {
    /** It may hold more objects than were asked for. */
    record Found(ObjectSet objects) implements Answer {}

    /** The cause is fit to show to the user. */
    record Failed(String cause) implements Answer {}

    record NoCluster() implements Answer {}
}
