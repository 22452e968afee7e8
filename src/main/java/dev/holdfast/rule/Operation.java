package dev.holdfast.rule;

/** The writes that Holdfast judges. */
public enum Operation {
    CREATE,
    UPDATE,
    DELETE
}
