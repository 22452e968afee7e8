package dev.holdfast.admission;

/** How the server writes its log. */
public enum LogFormat {
    TEXT,
    /** For a log store, where the one whose edit a controller sent looks for the message and the token. */
    JSON
}
