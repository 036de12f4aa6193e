package dev.streamjudge.event;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The limits on the JSON of all events, and its values as text. */
final class Json {
    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            // Depth is the only constraint that can be met: the others are bounded by the event's size.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(EventLimits.JSON_DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            // Strangers choose the field names, so they must not pile up in a shared table.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    /** Reads a field's value on its own, without the level that the event's object takes. */
    private static final JsonFactory FIELD_VALUES = FACTORY.rebuild()
            .streamReadConstraints(FACTORY.streamReadConstraints()
                    .rebuild()
                    .maxNestingDepth(EventLimits.JSON_DEPTH - 1)
                    .build())
            .build();

    private Json() {}

    /** Returns the text as {@link #copyValue} does, or null if it is not one JSON value. */
    static @Nullable String fieldValue(String text) throws IOException {
        try (JsonParser in = FIELD_VALUES.createParser(text)) {
            in.nextToken();
            String value = copyValue(in);
            return in.nextToken() == null ? value : null;
        } catch (JsonParseException e) {
            return null;
        }
    }

    /** Consumes the value at the parser and returns it as JSON on one line, with its numbers as they were written. */
    static String copyValue(JsonParser in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            copy(in, out);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static void copy(JsonParser in, JsonGenerator out) throws IOException {
        for (JsonToken token = in.currentToken(); token != null; token = in.nextToken()) {
            if (token.isNumeric()) {
                out.writeNumber(in.getText());
            } else {
                out.copyCurrentEvent(in);
            }
            if (out.getOutputContext().inRoot()) {
                return;
            }
        }
    }
}
