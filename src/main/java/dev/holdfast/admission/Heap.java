package dev.holdfast.admission;

/**
 * Java 25's serial collector takes the whole heap before it first collects the old generation. The process would grow to
 * its limit, and then stop every thread for long, in the middle of a large tree.
 */
final class Heap {
    /** An idle server keeps 18 MB, and the young generation has 12. */
    static final int CROWDED_BYTES = 48 << 20;

    private Heap() {}

    /** The pause grows with what is live, so call it between large reviews. */
    static void collectIfCrowded() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > CROWDED_BYTES) {
            System.gc();
        }
    }
}
