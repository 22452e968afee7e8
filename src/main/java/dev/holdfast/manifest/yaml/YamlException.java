package dev.holdfast.manifest.yaml;

/** A file that cannot be read. It never quotes the file, which may hold a secret, and so has no chained cause. */
public final class YamlException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;

    YamlException(int line, String problem) {
        super(problem);
        this.line = line;
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }

    /** The cause in words, without the line. */
    public String problem() {
        return String.valueOf(getMessage());
    }
}
