package dev.holdfast.manifest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Reads and writes JSON. The mapper takes a tenth of a second to load, so it waits for its first use. */
public final class Json {
    private Json() {}

    private static final class Lazy {
        static final ObjectMapper MAPPER = new ObjectMapper(factory(StreamReadConstraints.DEFAULT_MAX_DEPTH)
                .rebuild()
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build());
    }

    /** Shared, so configure only a copy. It keeps no key from one document to the next. */
    public static ObjectMapper mapper() {
        return Lazy.MAPPER;
    }

    /** A factory keeps the keys that it has seen, whatever their length, so none may be used for long. */
    public static JsonFactory factory(int deepestNesting) {
        // No limit on a key's length: an object that was admitted must not make every later list unreadable.
        return JsonFactory.builder()
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(deepestNesting)
                        .maxNameLength(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    /** For what the API server sends. {@code readValueAsTree} gives the value at the current token. */
    public static JsonParser parser(InputStream json) throws IOException {
        return new WithoutManagedFields(factory(StreamReadConstraints.DEFAULT_MAX_DEPTH)
                .setCodec(mapper())
                .createParser(json));
    }

    /** Compact, with the keys in their own order. It does not load the mapper. */
    public static String text(JsonNode value) {
        return JsonValues.spell(value, false);
    }

    public static byte[] bytes(JsonNode value) {
        return text(value).getBytes(StandardCharsets.UTF_8);
    }

    /** Indented, and in ASCII so that the terminal's encoding cannot spoil it. */
    public static String pretty(JsonNode value) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("");
        try {
            return mapper().writer(new DefaultPrettyPrinter(separators)
                            .withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE))
                    .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .writeValueAsString(value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Passes over {@code metadata.managedFields}, which no rule reads and which is often a third of an object. */
    private static final class WithoutManagedFields extends JsonParserDelegate {
        WithoutManagedFields(JsonParser parser) {
            super(parser);
        }

        @Override
        public JsonToken nextToken() throws IOException {
            JsonToken token = delegate.nextToken();
            while (token == JsonToken.FIELD_NAME
                    && "managedFields".equals(currentName())
                    && "metadata".equals(getParsingContext().getParent().getCurrentName())) {
                delegate.nextToken();
                token = delegate.skipChildren().nextToken();
            }
            return token;
        }
    }
}
