package dev.holdfast.sources;

/** Why a source gives no objects, and the cure. The message is fit to show. */
final class NotRendered extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean aboutInput;

    NotRendered(String message) {
        this(message, false);
    }

    NotRendered(String message, boolean aboutInput) {
        super(message);
        this.aboutInput = aboutInput;
    }

    /** Whether the tool ran and refused its input, so that less input may do. */
    boolean isAboutInput() {
        return aboutInput;
    }
}
