package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The other objects that exist, with the fields that their product {@linkplain Read reads}. It shows every write that
 * has been acknowledged, and a type that is not installed has no objects.
 *
 * <p>No method waits. A question that is still open gives nothing; the engine then throws away what the rules found,
 * and runs them again once it has the answer. A question that could not be answered throws {@link InventoryException}.
 */
public interface Inventory {
    Optional<Resource> get(ResourceType type, String namespace, String name);

    /** By name. */
    List<Resource> inNamespace(ResourceType type, String namespace);

    /** {@code namespace/name} of every object of the type, sorted. */
    List<String> names(ResourceType type);

    /** The objects, in any namespace, that the index files under at least one of the keys. */
    List<Resource> find(Index index, Set<String> keys);

    /** Whether a cluster says that there is no such object. Files, and the want of a cluster, never say so. */
    boolean lacks(ResourceType type, String namespace, String name);

    /** Whether {@code check} judges files alone, so that an old side may never have been applied. */
    boolean isFromFiles();

    /** Runs the delete rules on another object, which must have the fields that they need. */
    DeletePreview previewDelete(Resource object);

    PolicyView policy();

    /**
     * Runs a clause that only a warning, or some wording, needs. Its questions get one second and never fail the write.
     *
     * @return empty if there is no cluster, or a question was not answered
     */
    <T> Optional<T> ifAnswered(Supplier<T> clause);

    /**
     * Runs a clause whose questions get the review's whole time, for a rule that can do without the answers. With no
     * cluster they find nothing, and the rule does not count as skipped.
     *
     * @return empty if a question could not be answered
     */
    <T> Optional<T> unlessFailing(Supplier<T> clause);

    /**
     * A way to look objects up, so that they need not all be scanned for each question. Keep each index in a constant:
     * its table is built once per instance.
     *
     * @param mostPerKey how many objects, the first by name, are worth finding under one key. A rule that needs only
     *     an example stays linear when thousands of objects share a key.
     */
    record Index(ResourceType type, Function<Resource, Set<String>> keys, int mostPerKey) {
        public Index(ResourceType type, Function<Resource, Set<String>> keys) {
            this(type, keys, Integer.MAX_VALUE);
        }
    }
}
