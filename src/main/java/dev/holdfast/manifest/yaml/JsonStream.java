package dev.holdfast.manifest.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingEndEvent;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceEndEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.events.StreamEndEvent;

/** Reads JSON values that follow one another. SnakeYAML would trip over that, and over their tabs and escapes. */
final class JsonStream {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonStream() {}

    static List<Document> read(DocumentBuilder builder, String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            List<Document> documents = new ArrayList<>();
            for (Event first = next(parser); !first.is(Event.ID.StreamEnd); first = next(parser)) {
                documents.add(builder.build(first, () -> next(parser), 0));
            }
            return documents;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Event next(JsonParser parser) {
        try {
            JsonToken token = parser.nextToken();
            Mark at = new Mark("", 0, parser.currentTokenLocation().getLineNr(), 0, new int[0], 0);
            return token == null ? new StreamEndEvent(at, at) : event(token, parser.getText(), at);
        } catch (IOException error) {
            throw new YamlException(
                    parser.currentLocation().getLineNr(), "invalid JSON; check the commas, quotes and brackets");
        }
    }

    private static Event event(JsonToken token, String text, Mark at) {
        if (token.isNumeric() && Scalars.number(text).isEmpty()) {
            throw new YamlException(at.getLine(), "a number is too large");
        }
        return switch (token) {
            case START_OBJECT -> new MappingStartEvent(null, null, true, at, at, FlowStyle.FLOW);
            case END_OBJECT -> new MappingEndEvent(at, at);
            case START_ARRAY -> new SequenceStartEvent(null, null, true, at, at, FlowStyle.FLOW);
            case END_ARRAY -> new SequenceEndEvent(at, at);
            case FIELD_NAME, VALUE_STRING -> new ScalarEvent(null, null, null, text, at, at, ScalarStyle.DOUBLE_QUOTED);
            default -> new ScalarEvent(null, null, null, text, at, at, ScalarStyle.PLAIN);
        };
    }
}
