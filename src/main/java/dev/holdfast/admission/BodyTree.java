package dev.holdfast.admission;

import static dev.holdfast.admission.Rejection.require;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Json;
import java.io.IOException;

/**
 * Builds a body's tree from Jackson's tokens, within the limits and without {@code metadata.managedFields}. Jackson's
 * own token limit would count those, and it has none for a list. {@link Json#parser} leaves out the same field, but its
 * wrapper around each token is too slow for a review.
 */
final class BodyTree {
    private static final int BYTES_PER_FACTORY = 2 << 20;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private static JsonFactory factory = newFactory();
    private static long bytesRead;

    private final JsonParser parser;
    private int tokens;

    private BodyTree(JsonParser parser) {
        this.parser = parser;
    }

    static JsonNode read(byte[] body) throws Rejection {
        try (JsonParser parser = factoryFor(body.length).createParser(body)) {
            JsonToken first = parser.nextToken();
            require(first != null, "The body is empty.");
            JsonNode tree = new BodyTree(parser).value(first, false);
            require(isAtEnd(parser), "The body has trailing text after the JSON value.");
            return tree;
        } catch (IOException fault) {
            throw explain(fault);
        }
    }

    private JsonNode value(JsonToken token, boolean isMetadata) throws IOException {
        // The end of a map or a list is a token too.
        tokens += token.isStructStart() ? 2 : 1;
        if (tokens > Limits.TOKENS) {
            throw new Rejection(413, "The body has more than the limit of " + Limits.TOKENS + " JSON tokens.");
        }
        return switch (token) {
            case START_OBJECT -> map(isMetadata);
            case START_ARRAY -> list();
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> integer();
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(token == JsonToken.VALUE_TRUE);
            default -> NODES.nullNode();
        };
    }

    private JsonNode map(boolean isMetadata) throws IOException {
        ObjectNode map = NODES.objectNode();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (isMetadata && key.equals("managedFields")) {
                parser.skipChildren();
            } else {
                tokens++;
                map.set(key, value(token, key.equals("metadata")));
            }
        }
        return map;
    }

    private JsonNode list() throws IOException {
        ArrayNode list = NODES.arrayNode();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (list.size() == Limits.LIST_ITEMS) {
                throw new Rejection(
                        413, "The body has a list of more than the limit of " + Limits.LIST_ITEMS + " items.");
            }
            list.add(value(token, false));
        }
        return list;
    }

    private JsonNode integer() throws IOException {
        return switch (parser.getNumberType()) {
            case INT -> NODES.numberNode(parser.getIntValue());
            case LONG -> NODES.numberNode(parser.getLongValue());
            default -> NODES.numberNode(parser.getBigIntegerValue());
        };
    }

    // Jackson's own messages quote the input, which may be secret.
    private static Rejection explain(IOException fault) {
        if (fault instanceof Rejection own) {
            return own;
        }
        if (fault instanceof StreamConstraintsException excessive) {
            return Rejection.badRequest(
                    excessive.getOriginalMessage().contains("nesting depth")
                            ? "The body's nesting is deeper than the limit of " + Limits.NESTING + " levels."
                            : "The body has a number that is too long, or too many keys with one hash.");
        }
        JsonLocation at = fault instanceof JsonProcessingException json ? json.getLocation() : null;
        return Rejection.badRequest("The body is not valid JSON"
                + (at == null ? "." : " (line %d, column %d).".formatted(at.getLineNr(), at.getColumnNr())));
    }

    private static boolean isAtEnd(JsonParser parser) {
        try {
            return parser.nextToken() == null;
        } catch (IOException trailing) {
            return false;
        }
    }

    /** Known keys make parsing faster, but must be forgotten now and then. */
    private static synchronized JsonFactory factoryFor(int bytes) {
        if (bytes > Limits.SMALL_BODY_BYTES) {
            return Json.factory(Limits.NESTING);
        }
        JsonFactory current = factory;
        bytesRead += bytes;
        if (bytesRead > BYTES_PER_FACTORY) {
            factory = newFactory();
            bytesRead = 0;
        }
        return current;
    }

    /** Rules look an interned key up without comparing its characters. A large body may have too many to intern. */
    private static JsonFactory newFactory() {
        return Json.factory(Limits.NESTING)
                .rebuild()
                .enable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .build();
    }
}
