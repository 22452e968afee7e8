package dev.holdfast.cluster;

import java.net.HttpURLConnection;

/** The API server could not be asked. The message names the cause in one line and holds no credential. */
public final class ApiServerException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int code;

    public ApiServerException(String message) {
        this(message, 0);
    }

    ApiServerException(String message, int code) {
        super(message);
        this.code = code;
    }

    /** The HTTP status with which the API server refused, or 0. */
    int code() {
        return code;
    }

    /** Whether a write found its object changed or gone. */
    boolean isOvertaken() {
        return code == HttpURLConnection.HTTP_CONFLICT || code == HttpURLConnection.HTTP_NOT_FOUND;
    }

    /** Of the client's failures the innermost is the telling one. */
    static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }

    static String describe(Throwable failure) {
        Throwable root = rootOf(failure);
        String message = root.getMessage() == null ? "" : root.getMessage();
        return message.lines().findFirst().orElse(root.getClass().getSimpleName());
    }
}
