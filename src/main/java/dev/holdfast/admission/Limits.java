package dev.holdfast.admission;

import java.time.Duration;

/** What one process accepts. The sizes are matched to the heap in {@code serve.options}; see docs/serving.md. */
final class Limits {
    /** The API server takes 3 MiB for an object, and a review holds two. */
    static final int BODY_BYTES = 8 << 20;

    static final int NESTING = 500;

    /** Not counting {@code managedFields}. Two objects of etcd's default 1.5 MiB have about half as many. */
    static final int TOKENS = 600_000;

    /** In any one list. The rules keep far more for a datacenter or a pool than its JSON takes. */
    static final int LIST_ITEMS = 30_000;

    /** Bodies up to this size are judged on the event loop. */
    static final int SMALL_BODY_BYTES = 128 << 10;

    /** For all small bodies that have only partly arrived. */
    static final int UNFINISHED_SMALL_BYTES = 12 << 20;

    /** For all large reviews in flight, by {@link #heapNeededFor}. */
    static final int LARGE_REVIEW_HEAP = 96 << 20;

    static final int WAITING_LARGE_REVIEWS = 32;
    static final int CLUSTER_THREADS = 8;
    static final int WAITING_CLUSTER_BYTES = 12 << 20;

    /** A body that is due and sends nothing for this long is given up. */
    static final Duration STALL = Duration.ofSeconds(3);

    private Limits() {}

    /** An upper estimate: the tree of a dense body takes some thirty times its size, until the token limit ends it. */
    static int heapNeededFor(int bodyBytes) {
        return bodyBytes + Math.min(32 * bodyBytes, 64 << 20);
    }
}
