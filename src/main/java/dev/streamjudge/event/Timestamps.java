package dev.streamjudge.event;

import dev.streamjudge.io.DateText;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;

/** Reads the usual spellings of a date and time, and refuses those that have two meanings. */
public final class Timestamps {
    private Timestamps() {}

    /**
     * Reads a date with or without a time. Without a zone it is UTC, so that every grader reads it alike.
     *
     * @throws DateTimeParseException with a message that quotes the text and says how to write it
     */
    public static OffsetDateTime parse(String text) {
        return DateText.parse(text).in(ZoneOffset.UTC);
    }
}
