package dev.holdfast.tls;

import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.SecretStore;
import dev.holdfast.cluster.SecretStore.Snapshot;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.security.cert.X509Certificate;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Brings the Secret up to date. Any replica may try: the API server lets one win, and the others read its result. */
final class SecretKeeper {
    private static final Logger LOG = System.getLogger(SecretKeeper.class.getName());
    private static final int ATTEMPTS = 5;

    private final SecretStore store;
    private final Renewal renewal;
    private final InstantSource clock;
    private SecretContent content = SecretContent.EMPTY;
    private boolean upToDate;
    private long lastRead;

    SecretKeeper(SecretStore store, Renewal renewal, InstantSource clock) {
        this.store = store;
        this.renewal = renewal;
        this.clock = clock;
    }

    /** The content as last read or written. */
    SecretContent content() {
        return content;
    }

    /** Reads of a Secret are audited, so they are rare while the last one is recent and left nothing to do. */
    boolean needsAttention(Trust trust, Optional<Leaf> served) {
        return !upToDate
                || System.nanoTime() - lastRead
                        >= renewal.lifetimes().propagation().toNanos()
                || renewal.next(content, trust, served, clock.instant()).isPresent();
    }

    /**
     * @return whether {@link #content()} is now the latest there is, and fit to publish
     * @throws ApiServerException if the Secret cannot be read or written
     */
    boolean update(Trust trust, Optional<Leaf> served) {
        upToDate = false;
        List<X509Certificate> knownElsewhere = new ArrayList<>(trust.anywhere());
        knownElsewhere.addAll(content.bundle());
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Snapshot snapshot = store.readOrCreate();
            lastRead = System.nanoTime();
            SecretContent stored = SecretContent.read(snapshot::text, knownElsewhere);
            if (stored.isIntact()) {
                content = stored;
            }
            SecretUpdate update = SecretUpdate.of(renewal, stored, trust, served, clock.instant());
            if (!update.changes().isEmpty()) {
                if (!store.write(snapshot, update.content().values())) {
                    continue;
                }
                content = update.content();
                LOG.log(Level.INFO, "Updated " + store + ": " + String.join("; ", update.changes()) + ".");
            }
            upToDate = update.content().isIntact();
            return upToDate;
        }
        throw new ApiServerException("something else keeps changing " + store);
    }
}
