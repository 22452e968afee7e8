package dev.holdfast.rule;

/** The inventory could not be asked. The message names the cause and is fit to show to the user. */
public final class InventoryException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InventoryException(String message) {
        super(message);
    }
}
