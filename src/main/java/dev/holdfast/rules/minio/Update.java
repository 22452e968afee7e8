package dev.holdfast.rules.minio;

import dev.holdfast.rule.Edit;
import java.util.List;
import java.util.Optional;

/**
 * An update of a Tenant, whose pools pair by name. {@link #paired}, {@link #added} and {@link #dropped} come from the two
 * specs alone, so a token may hold them. The rest depends on what is {@link Deployed}.
 */
record Update(Tenant before, Tenant after, Deployed deployed) {
    /** A pool that both specs have. */
    record Pair(Pool before, Pool after) {}

    /** Empty for a CREATE. */
    static Optional<Update> of(Edit<Tenant> edit) {
        return edit.before().map(before -> new Update(before, edit.after(), new Deployed(before, edit.inventory())));
    }

    /** In the new order. */
    List<Pair> paired() {
        return after.poolsByName().values().stream()
                .flatMap(pool -> before.pool(pool.name()).map(old -> new Pair(old, pool)).stream())
                .toList();
    }

    List<Pool> added() {
        return poolsOnlyIn(after, before);
    }

    List<Pool> dropped() {
        return poolsOnlyIn(before, after);
    }

    /** Whether a pool comes, goes or moves. */
    boolean changesPools() {
        return !Pool.names(before.pools()).equals(Pool.names(after.pools()));
    }

    boolean changesImage() {
        return !before.image().text().equals(after.image().text());
    }

    boolean isKept(Pair pair) {
        return deployed.isLive(pair.before());
    }

    /** The live ones of those paired. */
    List<Pair> kept() {
        return paired().stream().filter(this::isKept).toList();
    }

    /** The live ones of those dropped. */
    List<Pool> removed() {
        return dropped().stream().filter(deployed::isLive).toList();
    }

    /** Those added that are not put back, and so start with empty drives. */
    List<Pool> addedEmpty() {
        return added().stream().filter(pool -> !deployed.isPutBack(pool)).toList();
    }

    private static List<Pool> poolsOnlyIn(Tenant one, Tenant other) {
        return one.poolsByName().values().stream()
                .filter(pool -> other.pool(pool.name()).isEmpty())
                .toList();
    }
}
