package dev.streamjudge.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records of UTF-8 JSON as its bytes arrive: one object, an array of them, or one after another.
 *
 * <p>Jackson's non-blocking parser finds the end of each record. What it cannot parse is handed on too, so that its
 * reader can say what is wrong: a line of JSON Lines by itself, and anything else as the last record.
 */
public final class JsonRecords {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            // The depth also bounds how often a byte is parsed again after a fault. The record's size bounds the rest.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            // Strangers choose the field names, so they must not pile up in a shared table.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private static final int MAX_LOOK_AHEAD = 4096;
    private static final int NOT_YET = -1;
    private static final int FAULT = -2;
    private static final String LINE_ENDS = "\r\n";

    /** White space and the bytes of a byte order mark, which each of several joined files may start with. */
    private static final String IGNORED = " \t\r\n\u00EF\u00BB\u00BF";

    /**
     * One record, with its first line, counted from 1.
     *
     * @param json only the start, if the size is past the limit
     * @param isLast whether the record is broken so that nothing after it can be read
     */
    public record RawRecord(byte[] json, long size, long line, boolean isLast) {}

    private final int maxBytes;
    private final boolean skipsBadLines;
    private byte[] buffer = new byte[1024];
    private int start;
    private int scanned;
    private int limit;
    private boolean ended;
    private boolean inArray;
    private boolean isJsonLines;
    private boolean inBadLine;
    private long droppedBytes;
    private long line = 1;
    private boolean afterReturn;
    private long lineOfLastRecord;
    private @Nullable JsonParser parser;

    public JsonRecords(int maxBytes, boolean skipsBadLines) {
        this.maxBytes = maxBytes;
        this.skipsBadLines = skipsBadLines;
    }

    public void feed(ByteBuffer bytes) {
        int count = bytes.remaining();
        if (limit + count > buffer.length) {
            int kept = limit - start;
            buffer = Arrays.copyOfRange(buffer, start, start + kept + kept / 2 + count);
            scanned -= start;
            limit = kept;
            start = 0;
        }
        bytes.get(buffer, limit, count);
        limit += count;
    }

    /** Says that no more bytes will come. */
    public void end() {
        ended = true;
    }

    /** Tells whether an array of records is open. At the end, this means that the text was cut short. */
    public boolean isInArray() {
        return inArray;
    }

    public long line() {
        return line;
    }

    /** Returns how many of the bytes fed so far belong to records still to come. */
    public int unreadBytes() {
        return limit - start;
    }

    /** Returns the next record, or null if the bytes so far hold no more. Call it until then before feeding more. */
    public @Nullable RawRecord next() {
        if (inBadLine) {
            return takeBadLine();
        } else if (parser == null && !skipToRecord()) {
            return null;
        }
        int end = inArray || buffer[start] == '{' ? parse() : FAULT;
        if (end == NOT_YET && !ended && limit - start <= maxBytes) {
            return null;
        }
        parser = null;
        if (end > 0 && (inArray || nextVisible(end) == NOT_YET || isOneOf(IGNORED + "{[,", nextVisible(end)))) {
            RawRecord record = take(end, false);
            isJsonLines |= !inArray && line == record.line();
            return record;
        }
        boolean isIndented = buffer[start] == '{' && isOneOf(LINE_ENDS, nextVisible(start + 1));
        if (skipsBadLines && (isJsonLines || (!inArray && !isIndented))) {
            inArray = false;
            scanned = start;
            return takeBadLine();
        }
        // The bytes so far may end in half a character, which would hide the real fault.
        while (limit > start + 1 && buffer[limit - 1] < 0) {
            limit--;
        }
        return take(limit, true);
    }

    /** Passes over what stands between records. Returns false if more bytes are needed. */
    private boolean skipToRecord() {
        for (; start < limit; advance()) {
            int next = buffer[start] & 0xFF;
            int inBracket = next == '[' && !inArray ? nextVisible(start + 1) : 0;
            if (inBracket == NOT_YET && !ended) {
                return false;
            } else if (isOneOf(isJsonLines ? "{]" : "{]" + IGNORED, inBracket)) {
                // Any other bracket starts a stray line, such as "[INFO] done".
                inArray = true;
            } else if (next == ']' && inArray) {
                inArray = false;
            } else if (!isOneOf(IGNORED, next) && !(next == ',' && (inArray || line == lineOfLastRecord))) {
                scanned = start;
                return true;
            }
        }
        return false;
    }

    /** Returns where the record ends, or {@code NOT_YET} or {@code FAULT}. */
    private int parse() {
        try {
            if (parser == null) {
                // As an element of an array, any value may be followed by a comma.
                parser = JSON.createNonBlockingByteArrayParser();
                ((ByteArrayFeeder) parser.getNonBlockingInputFeeder()).feedInput(new byte[] {'['}, 0, 1);
                parser.nextToken();
            }
            ((ByteArrayFeeder) parser.getNonBlockingInputFeeder()).feedInput(buffer, scanned, limit);
            scanned = limit;
            while (parser.nextToken() != JsonToken.NOT_AVAILABLE) {
                if (parser.getParsingContext().getNestingDepth() == 1) {
                    int end = start + (int) parser.currentLocation().getByteOffset() - 1;
                    parser.close();
                    return end;
                }
            }
            return NOT_YET;
        } catch (IOException e) {
            return FAULT;
        }
    }

    /** Returns the line once its end has arrived. Bytes past the limit are only counted. */
    private @Nullable RawRecord takeBadLine() {
        while (scanned < limit && !isOneOf(LINE_ENDS, buffer[scanned])) {
            scanned++;
        }
        inBadLine = scanned == limit && !ended;
        if (inBadLine && limit - start > maxBytes) {
            droppedBytes += limit - start - maxBytes;
            limit = start + maxBytes;
            scanned = limit;
        }
        return inBadLine ? null : take(scanned, false);
    }

    private RawRecord take(int end, boolean isLast) {
        long size = end - start + droppedBytes;
        byte[] json = Arrays.copyOfRange(buffer, start, size > maxBytes ? start + MAX_LOOK_AHEAD : end);
        RawRecord record = new RawRecord(json, size, line, isLast);
        while (start < end) {
            advance();
        }
        droppedBytes = 0;
        lineOfLastRecord = line;
        return record;
    }

    private void advance() {
        byte next = buffer[start++];
        if (next == '\r' || (next == '\n' && !afterReturn)) {
            line++;
        }
        afterReturn = next == '\r';
    }

    /** Returns the first byte that is no space or tab, or a space if that is too far ahead. */
    private int nextVisible(int from) {
        for (int at = from; at < limit; at++) {
            if (!isOneOf(" \t", buffer[at]) || at - from == MAX_LOOK_AHEAD) {
                return buffer[at] & 0xFF;
            }
        }
        return NOT_YET;
    }

    private static boolean isOneOf(String characters, int value) {
        return characters.indexOf(value) >= 0;
    }
}
