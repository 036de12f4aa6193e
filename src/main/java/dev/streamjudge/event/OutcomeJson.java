package dev.streamjudge.event;

import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes verdicts and rejections as UTF-8 JSON. Reading ignores unknown fields. */
public final class OutcomeJson {
    private static final ObjectWriter WRITER = EventMapper.MAPPER.writerFor(OutcomeDocument.class);
    private static final ObjectReader READER = EventMapper.MAPPER.readerFor(OutcomeDocument.class);

    private OutcomeJson() {}

    public static byte[] write(Outcome outcome) {
        return write(outcome, Map.of());
    }

    /** Ends the object with more fields, in the map's order. Their values are texts, numbers, booleans or null. */
    public static byte[] write(Outcome outcome, Map<String, ?> moreFields) {
        return write(new OutcomeDocument(outcome), moreFields);
    }

    /** Writes what stands in a list of verdicts for an item that got none, with its status as {@code verdict}. */
    public static byte[] writeUngraded(
            String id, @Nullable String problem, String status, String message, Details details) {
        return writeUngraded(id, problem, status, message, details, Map.of());
    }

    /** Ends the object with more fields, as {@link #write(Outcome, Map)} does. */
    public static byte[] writeUngraded(
            String id,
            @Nullable String problem,
            String status,
            String message,
            Details details,
            Map<String, ?> moreFields) {
        return write(new OutcomeDocument(id, problem, status, message, details), moreFields);
    }

    private static byte[] write(OutcomeDocument document, Map<String, ?> moreFields) {
        document.moreFields = moreFields;
        return EventMapper.write(WRITER, document);
    }

    /**
     * Reads a verdict or a rejection.
     *
     * @throws IllegalArgumentException if the JSON is neither
     */
    public static Outcome read(byte[] json) {
        try {
            OutcomeDocument document = READER.readValue(new String(json, StandardCharsets.UTF_8));
            if (document == null) {
                throw new IllegalArgumentException("not a verdict or rejection: null");
            }
            return document.toOutcome();
        } catch (IOException | DateTimeException e) {
            throw new IllegalArgumentException("not a verdict or rejection: " + e.getMessage(), e);
        }
    }
}
