package dev.holdfast.engine;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.User;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One write to one object.
 *
 * @param object what is written; for a DELETE, what is deleted
 * @param old the stored object of an UPDATE
 * @param isScale whether it is a write to {@code /scale}, which brings only the name and the replicas of each side
 */
public record Change(
        Operation operation, Resource object, @Nullable Resource old, User user, boolean isScale, Options options) {

    /**
     * What matters of the request's options.
     *
     * @param orphans whether a DELETE leaves the object's dependents
     */
    public record Options(String fieldManager, boolean orphans) {
        public static final Options NONE = new Options("", false);
    }

    public static Change create(Resource object, User user) {
        return new Change(Operation.CREATE, object, null, user, false, Options.NONE);
    }

    public static Change update(Resource old, Resource object, User user) {
        return new Change(Operation.UPDATE, object, old, user, false, Options.NONE);
    }

    /** Takes the two Scale objects, under the kind that they scale. */
    public static Change scale(Resource old, Resource object, User user) {
        return new Change(Operation.UPDATE, object, old, user, true, Options.NONE);
    }

    public static Change delete(Resource stored, User user) {
        return new Change(Operation.DELETE, stored, null, user, false, Options.NONE);
    }

    /** The same change, with the object as a mutation left it. */
    public Change with(Resource mutated) {
        return new Change(operation, mutated, old, user, isScale, options);
    }

    public Change with(Options others) {
        return new Change(operation, object, old, user, isScale, others);
    }

    /** The object's name; on a CREATE its {@code generateName} if it has one, since the name then differs each time. */
    public String stableName() {
        return operation == Operation.CREATE
                ? object.metadata().get("generateName").textOr(object.name())
                : object.name();
    }

    /** The object, and then the stored one of an UPDATE. */
    List<Resource> sides() {
        return old == null ? List.of(object) : List.of(object, old);
    }

    /** False if the request has no room for a token, which must then be on the stored object. */
    boolean carriesAnnotations() {
        return operation != Operation.DELETE && !isScale;
    }

    /** Its {@code kubernetes_manifest} takes a value that it did not plan for an error, and replaces the object. */
    boolean isByTerraform() {
        return options.fieldManager().equalsIgnoreCase("Terraform");
    }

    /** Flux may act as a tenant's service account, and then only the field manager tells. */
    boolean isByHelmController() {
        return user.name().endsWith(":helm-controller")
                || options.fieldManager().equals("helm-controller");
    }

    /** The update of the whole object that a write to {@code /scale} amounts to. */
    Change appliedTo(Resource stored, List<String> field) {
        return scale(
                withReplicas(stored, field, Objects.requireNonNull(old)), withReplicas(stored, field, object), user);
    }

    /** Whether the change passes without any rule being asked. */
    boolean isAlwaysAdmitted(GuardedKind kind) {
        if (old != null) {
            return old.isTerminating() || kind.hasSameSpec(old, object);
        }
        return operation == Operation.DELETE && (object.isTerminating() || user.isCleanUpController());
    }

    private static Resource withReplicas(Resource stored, List<String> field, Resource scale) {
        return stored.edited(copy -> {
            ObjectNode parent = copy;
            for (String key : field.subList(0, field.size() - 1)) {
                parent = parent.get(key) instanceof ObjectNode map ? map : parent.putObject(key);
            }
            // A Scale leaves a count of zero out.
            parent.put(field.get(field.size() - 1), (int)
                    scale.spec().get("replicas").integerOr(0));
        });
    }
}
