package dev.holdfast.audit;

import dev.holdfast.manifest.Text;
import java.io.PrintWriter;
import java.io.Writer;

/** One line on a terminal that says what is being read, and is gone afterwards. */
public final class Progress implements AutoCloseable {
    private static final String CLEAR_LINE = "\r\033[K";
    private static final int OBJECTS_PER_UPDATE = 100;

    private final PrintWriter terminal;
    private String doing = "";
    private int objects;

    public Progress(PrintWriter terminal) {
        this.terminal = terminal;
    }

    public static Progress hidden() {
        return new Progress(new PrintWriter(Writer.nullWriter()));
    }

    void start(String activity) {
        doing = Text.escape(activity);
        objects = 0;
        show(doing);
    }

    void advance() {
        if (++objects % OBJECTS_PER_UPDATE == 0) {
            show(doing + ": " + objects);
        }
    }

    @Override
    public void close() {
        show("");
    }

    private void show(String line) {
        terminal.print(CLEAR_LINE + line);
        terminal.flush();
    }
}
