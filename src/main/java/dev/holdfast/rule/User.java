package dev.holdfast.rule;

import java.util.List;

/** Who asks for a change. */
public record User(String name, List<String> groups) {
    /** For changes that come from files. */
    public static final User UNKNOWN = new User("", List.of());

    // The last name stands for both controllers where they have no service accounts of their own.
    public static final List<String> CLEAN_UP_CONTROLLERS = List.of(
            "system:serviceaccount:kube-system:namespace-controller",
            "system:serviceaccount:kube-system:generic-garbage-collector",
            "system:kube-controller-manager");

    public boolean isServiceAccount() {
        return name.startsWith("system:serviceaccount:");
    }

    /** Refusing one of these would leave a namespace or an owner terminating for ever, and save no data. */
    public boolean isCleanUpController() {
        return CLEAN_UP_CONTROLLERS.contains(name);
    }
}
