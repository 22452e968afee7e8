package dev.holdfast.manifest;

/** What an object tells Flux's kustomize-controller about itself. */
public enum FluxMark {
    FORCE("force", "enabled"),
    NO_PRUNE("prune", "disabled"),
    NO_RECONCILE("reconcile", "disabled");

    private final String key;
    private final String value;

    FluxMark(String name, String value) {
        this.key = "kustomize.toolkit.fluxcd.io/" + name;
        this.value = value;
    }

    public static boolean isSparedByPruning(Resource object) {
        return NO_PRUNE.isOn(object) || NO_RECONCILE.isOn(object);
    }

    /** Flux takes its marks from labels and annotations alike, in any case. */
    public boolean isOn(Resource object) {
        return object.annotation(key).equalsIgnoreCase(value)
                || object.label(key).equalsIgnoreCase(value);
    }
}
