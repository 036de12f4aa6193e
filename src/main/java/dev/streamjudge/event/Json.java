package dev.streamjudge.event;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** What the JSON of all events shares. */
final class Json {
    static final int SCHEMA = 1;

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

    /** Writes with a generator. */
    interface Writing {
        void writeTo(JsonGenerator out) throws IOException;
    }

    private Json() {}

    static byte[] object(Writing fields) {
        return value(out -> {
            out.writeStartObject();
            fields.writeTo(out);
            out.writeEndObject();
        });
    }

    private static byte[] value(Writing writing) {
        ByteArrayBuilder bytes = new ByteArrayBuilder(500);
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            writing.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static String quote(String text) {
        return new String(value(out -> out.writeString(text)), StandardCharsets.UTF_8);
    }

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
        try {
            return new String(value(out -> copy(in, out)), StandardCharsets.UTF_8);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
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

    static void writeOptional(JsonGenerator out, String name, @Nullable String text) throws IOException {
        if (text != null) {
            out.writeStringField(name, text);
        }
    }

    private static void writeOptional(JsonGenerator out, String name, @Nullable Long number) throws IOException {
        if (number != null) {
            out.writeNumberField(name, number);
        }
    }

    static void writeDetails(JsonGenerator out, Details details) throws IOException {
        writeOptional(out, "author", details.author());
        if (details.submittedAt() != null) {
            out.writeStringField("submittedAt", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(details.submittedAt()));
        }
        writeOptional(out, "path", details.path());
        if (details.metadata() != null) {
            out.writeFieldName("metadata");
            out.writeRawValue(details.metadata());
        }
        Details.Recorded recorded = details.recorded();
        if (recorded != null) {
            out.writeObjectFieldStart("recorded");
            writeOptional(out, "verdict", recorded.verdict());
            writeOptional(out, "timeMs", recorded.timeMs());
            writeOptional(out, "memoryKb", recorded.memoryKb());
            out.writeEndObject();
        }
    }
}
