package dev.holdfast.report;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.regex.Pattern;

/**
 * Keeps users' text from commanding a CI runner, which obeys {@code ##[error]} anywhere in a line. The escape is JSON's,
 * so a parser gets the same value as ever.
 */
public final class InertWriter extends PrintWriter {
    private static final Pattern COMMAND = Pattern.compile("##(vso)?\\[");

    public InertWriter(Writer out) {
        super(out);
    }

    @Override
    public void write(String text, int offset, int length) {
        String inert = COMMAND.matcher(text.substring(offset, offset + length)).replaceAll("##$1\\\\u005b");
        super.write(inert, 0, inert.length());
    }
}
