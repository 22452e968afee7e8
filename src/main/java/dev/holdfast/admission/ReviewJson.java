package dev.holdfast.admission;

import static dev.holdfast.admission.Rejection.require;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.admission.AdmissionReview.Request;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Node;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Binds a body to an {@link AdmissionReview} within the limits, or says what is wrong with it. */
final class ReviewJson {
    private static final int BYTES_PER_FACTORY = 2 << 20;
    private static final ObjectMapper MAPPER =
            Json.mapper().copy().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private static JsonFactory factory = newFactory();
    private static long bytesRead;

    static {
        JsonSetter.Value emptyForNull = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY, Nulls.SKIP);
        MAPPER.configOverride(String.class).setSetterInfo(emptyForNull);
        MAPPER.configOverride(List.class).setSetterInfo(emptyForNull);
        MAPPER.coercionConfigDefaults()
                .setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail);
    }

    private ReviewJson() {}

    static Request read(byte[] body) throws Rejection {
        AdmissionReview review = bind(body);
        if (!review.apiVersion().equals(AdmissionReview.API_VERSION)) {
            String given = review.apiVersion().isEmpty()
                    ? "unset"
                    : new Node(TextNode.valueOf(review.apiVersion()), FieldPath.ROOT).show();
            throw Rejection.badRequest(
                    "The apiVersion is %s, and only %s is supported.".formatted(given, AdmissionReview.API_VERSION));
        }
        require(review.kind().equals(AdmissionReview.KIND), "The kind is not AdmissionReview.");
        Request request = review.request();
        if (request == null) {
            throw Rejection.badRequest("The review has no request.");
        }
        require(!request.uid().isEmpty(), "The review has no request.uid.");
        return request;
    }

    private static AdmissionReview bind(byte[] body) throws Rejection {
        try (JsonParser parser = new LimitedParser(factoryFor(body.length).createParser(body))) {
            require(parser.nextToken() != null, "The body is empty.");
            Class<?> type = parser.isExpectedStartObjectToken() ? AdmissionReview.class : Object.class;
            if (!(MAPPER.readValue(parser, type) instanceof AdmissionReview review)) {
                throw Rejection.badRequest("The body is not a JSON object.");
            }
            require(isAtEnd(parser), "The body has trailing text after the JSON value.");
            return review;
        } catch (IOException fault) {
            throw explain(fault);
        }
    }

    // Jackson's own messages quote the input, which may be secret.
    private static Rejection explain(Throwable fault) {
        if (fault instanceof Rejection limit) {
            return limit;
        }
        if (fault instanceof MismatchedInputException mismatch) {
            String field = mismatch.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            return Rejection.badRequest("The review's " + field + " has the wrong type.");
        }
        if (fault instanceof JsonMappingException && fault.getCause() != null) {
            return explain(fault.getCause());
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

    /** Jackson's own token limit would count {@code managedFields}, and it has none for a list. */
    private static final class LimitedParser extends Json.WithoutManagedFields {
        private int tokens;

        LimitedParser(JsonParser parser) {
            super(parser);
        }

        @Override
        public JsonToken nextToken() throws IOException {
            JsonToken token = super.nextToken();
            if (token != null && ++tokens > Limits.TOKENS) {
                throw new Rejection(413, "The body has more than the limit of " + Limits.TOKENS + " JSON tokens.");
            }
            if (tokens > Limits.LIST_ITEMS
                    && getParsingContext().inArray()
                    && getParsingContext().getEntryCount() > Limits.LIST_ITEMS) {
                throw new Rejection(
                        413, "The body has a list of more than the limit of " + Limits.LIST_ITEMS + " items.");
            }
            return token;
        }
    }
}
