package dev.holdfast.admission;

import java.io.IOException;

/** A request that gets no review. The message is one sentence that names the cause and quotes nothing secret. */
final class Rejection extends IOException {
    private static final long serialVersionUID = 1L;

    private final int code;

    Rejection(int code, String message) {
        super(message);
        this.code = code;
    }

    static Rejection badRequest(String message) {
        return new Rejection(400, message);
    }

    static Rejection overloaded(String what) {
        return new Rejection(503, "Holdfast is overloaded: " + what + ".");
    }

    static void require(boolean holds, String otherwise) throws Rejection {
        if (!holds) {
            throw badRequest(otherwise);
        }
    }

    Status status() {
        return Status.error(code, String.valueOf(getMessage()));
    }
}
