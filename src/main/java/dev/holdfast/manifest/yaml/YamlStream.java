package dev.holdfast.manifest.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Cuts a text at its {@code ---} lines and parses each piece by itself, as kubectl does. */
final class YamlStream {
    // The API server takes no larger object, and SnakeYAML's time grows with the square of a line's length.
    private static final int LONGEST_LINE = 3 << 20;
    private static final long MOST_REREAD = 20 << 20;

    private final DocumentBuilder builder;
    private final Consumer<Document> documents;
    private final LoaderOptions options = new LoaderOptions();

    YamlStream(DocumentBuilder builder, Consumer<Document> documents) {
        this.builder = builder;
        this.documents = documents;
        // A List of a whole cluster's objects is one document.
        options.setCodePointLimit(Integer.MAX_VALUE);
    }

    /** Reads a text whose lines end in LF. */
    void read(String text) {
        int pieceStart = 0;
        int pieceLine = 1;
        int line = 1;
        for (int start = 0; start < text.length(); line++) {
            int newline = text.indexOf('\n', start);
            int end = newline < 0 ? text.length() : newline + 1;
            checkLine(text, start, end, line);
            if (text.startsWith("---", start) && isBlankOrComment(text.substring(start + 3, end))) {
                readPiece(text.substring(pieceStart, start), pieceLine);
                pieceStart = end;
                pieceLine = line + 1;
            }
            start = end;
        }
        readPiece(text.substring(pieceStart), pieceLine);
    }

    private static boolean isBlankOrComment(String rest) {
        return rest.isBlank() || rest.strip().startsWith("#");
    }

    private void checkLine(String text, int start, int end, int line) {
        if (end - start > LONGEST_LINE) {
            throw new YamlException(line, "the line is longer than 3 MiB, which is more than the API server accepts");
        }
        for (int index = start; index < end; index++) {
            char character = text.charAt(index);
            if (!StreamReader.isPrintable(character) && !Character.isSurrogate(character)) {
                throw new YamlException(
                        line, "a control character; the file must be UTF-8, or UTF-16 with a byte order mark");
            }
        }
    }

    private void readPiece(String piece, int firstLine) {
        String text = piece;
        for (long reread = 0; ; reread += text.length()) {
            try {
                parse(text, firstLine).forEach(documents);
                return;
            } catch (MarkedYAMLException error) {
                String mended = SyntaxErrors.isStrayTab(error) ? withoutSeparatingTab(text, error) : text;
                if (mended.equals(text) || reread > MOST_REREAD) {
                    throw SyntaxErrors.translate(error, text, firstLine);
                }
                text = mended;
            } catch (YAMLException | IllegalArgumentException error) {
                throw new YamlException(firstLine, "the document that starts here is not valid YAML");
            }
        }
    }

    /** SnakeYAML rejects a tab between two tokens of a line, which kubectl takes as a space. */
    private static String withoutSeparatingTab(String text, MarkedYAMLException error) {
        int tab = text.offsetByCodePoints(0, error.getProblemMark().getIndex());
        int lineStart = text.lastIndexOf('\n', tab) + 1;
        int lineEnd = text.indexOf('\n', tab);
        boolean indents = text.substring(lineStart, tab).isBlank()
                && !isBlankOrComment(text.substring(tab, lineEnd < 0 ? text.length() : lineEnd));
        return indents || !text.startsWith("\t", tab) ? text : text.substring(0, tab) + ' ' + text.substring(tab + 1);
    }

    private List<Document> parse(String text, int firstLine) {
        List<Document> parsed = new ArrayList<>();
        Parser parser = new ParserImpl(new StreamReader(text), options);
        while (!parser.checkEvent(Event.ID.StreamEnd)) {
            if (parser.getEvent().is(Event.ID.DocumentStart)) {
                parsed.add(builder.build(parser.getEvent(), parser::getEvent, firstLine));
            }
        }
        return parsed;
    }
}
