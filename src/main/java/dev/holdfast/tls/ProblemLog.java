package dev.holdfast.tls;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.Set;

/** Logs a problem in the round in which it appears, not in each round for which it lasts. */
final class ProblemLog {
    private static final Logger LOG = System.getLogger(ProblemLog.class.getName());

    private final Set<String> thisRound = new HashSet<>();
    private volatile Set<String> lastRound = Set.of();

    void add(RuntimeException problem) {
        String message = String.valueOf(problem.getMessage());
        if (thisRound.add(message) && !lastRound.contains(message)) {
            LOG.log(Level.ERROR, "Cannot look after the certificate, and will keep trying: " + message);
        }
    }

    /** Whether the last round that ended had no problem. Any thread may ask. */
    boolean isClear() {
        return lastRound.isEmpty();
    }

    /** Ends the round, and tells whether it had a problem. */
    boolean endRound() {
        if (thisRound.isEmpty() && !lastRound.isEmpty()) {
            LOG.log(Level.INFO, "The certificate is being looked after again.");
        }
        lastRound = Set.copyOf(thisRound);
        thisRound.clear();
        return !lastRound.isEmpty();
    }
}
