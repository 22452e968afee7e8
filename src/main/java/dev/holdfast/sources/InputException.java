package dev.holdfast.sources;

/** An input that cannot be used. The message is fit to show. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InputException(String message) {
        super(message);
    }
}
