package dev.holdfast.engine;

import dev.holdfast.rule.InventoryException;

/** A rule, or a clause of one, that gave no answer. */
public record Failure(String ruleId, RuntimeException error, Effect effect) {
    /** What that means for the write. */
    public enum Effect {
        /** The rule might have refused. */
        UNDECIDED,
        /** The rule could not have acted, or {@code delete.unchecked} has, so a warning will do. */
        WARNING,
        /** Only a warning is lost. It is counted, and the user hears nothing. */
        SKIPPED
    }

    /** The cause in words. Other exceptions' messages are left out, as they may quote a secret value. */
    public String describe() {
        String cause = error instanceof InventoryException
                ? String.valueOf(error.getMessage())
                : "internal error (" + error.getClass().getName() + ")";
        return "could not check [" + ruleId + "]: " + cause;
    }

    public boolean leavesUndecided() {
        return effect == Effect.UNDECIDED;
    }
}
