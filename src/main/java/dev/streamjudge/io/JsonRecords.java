package dev.streamjudge.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records of UTF-8 JSON as its bytes arrive: one object, an array of them, or one after another.
 *
 * <p>Jackson's non-blocking parser finds the end of each object. What it cannot parse is a record too, which ends where
 * the next one seems to start, so that a fault costs one record. Whoever reads that record says what is wrong with it.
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

    private static final byte[] MARK = ByteOrderMark.UTF_8.getBytes();
    private static final int MAX_LOOK_AHEAD = 4096;
    private static final int KEPT_OF_LARGE = 4096;
    private static final int NOT_YET = -1;
    private static final int FAULT = -2;
    private static final String BLANKS = " \t";
    private static final String SPACES = " \t\r\n";

    /**
     * One record, with its first and last line, counted from 1.
     *
     * @param json only the start, if the size is past the limit
     * @param parsed false if the record's end had to be guessed
     */
    public record RawRecord(byte[] json, long size, long line, long lastLine, boolean parsed) {}

    private final int maxBytes;
    private byte[] buffer = new byte[1024];

    private int start;
    private int parsedUpTo;
    private int limit;
    private boolean ended;
    private boolean inArray;
    private long line = 1;
    private boolean afterReturn;
    private long lineOfLastRecord;
    private boolean hasOneLineRecords;
    private @Nullable JsonParser parser;
    private @Nullable BrokenRecord broken;

    public JsonRecords(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    public void feed(ByteBuffer bytes) {
        int count = bytes.remaining();
        if (limit + count > buffer.length) {
            int kept = limit - start;
            buffer = Arrays.copyOfRange(buffer, start, start + kept + kept / 2 + count);
            parsedUpTo -= start;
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

    /** Tells whether an array of records is open. After the last record, this means that the text was cut short. */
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
        if (parser == null && broken == null && !skipToRecord()) {
            return null;
        }
        if (broken == null) {
            int end = buffer[start] == '{' ? parseObject() : FAULT;
            if (end == NOT_YET && !ended && limit - start <= maxBytes) {
                return null;
            }
            parser = null;
            if (end > 0 && (inArray || mayFollowObject(firstFrom(end, BLANKS)))) {
                return takeObject(end);
            }
            broken = new BrokenRecord();
        }
        RawRecord found = broken.read();
        if (found != null) {
            broken = null;
        }
        return found;
    }

    /** Passes over blanks, marks, and the brackets and commas of an array. Returns false if more bytes are needed. */
    private boolean skipToRecord() {
        for (; start < limit; advance()) {
            byte next = buffer[start];
            int following = next == '[' ? firstFrom(start + 1, BLANKS) : 0;
            boolean cutShort = following == NOT_YET || (next == MARK[0] && limit - start < MARK.length);
            if (cutShort && !ended) {
                return false;
            } else if (next == '[' && !inArray && opensArray(following)) {
                inArray = true;
            } else if (next == ']' && inArray) {
                inArray = false;
            } else if (next == MARK[0] && !cutShort && Arrays.equals(buffer, start, start + 3, MARK, 0, 3)) {
                // Files that were joined have a mark each.
                start += MARK.length - 1;
            } else if (!isOneOf(SPACES, next) && (next != ',' || (!inArray && line != lineOfLastRecord))) {
                parsedUpTo = start;
                return true;
            }
        }
        return false;
    }

    /** Tells an array from a stray line among JSON Lines, such as {@code [INFO] done}. */
    private boolean opensArray(int afterBracket) {
        return isOneOf("{]", afterBracket) || (isOneOf(SPACES, afterBracket) && !hasOneLineRecords);
    }

    private static boolean mayFollowObject(int next) {
        return next == NOT_YET || next == ByteOrderMark.UTF_8.get(0) || isOneOf(SPACES + "{[,", next);
    }

    /** Returns where the object ends, or {@code NOT_YET} or {@code FAULT}. */
    private int parseObject() {
        try {
            JsonParser object = parser != null ? parser : JSON.createNonBlockingByteArrayParser();
            parser = object;
            ((ByteArrayFeeder) object.getNonBlockingInputFeeder()).feedInput(buffer, parsedUpTo, limit);
            parsedUpTo = limit;
            while (object.nextToken() != JsonToken.NOT_AVAILABLE) {
                if (object.getParsingContext().inRoot()) {
                    int end = start + (int) object.currentLocation().getByteOffset();
                    object.close();
                    return end;
                }
            }
            return NOT_YET;
        } catch (IOException e) {
            return FAULT;
        }
    }

    private RawRecord takeObject(int end) {
        int size = end - start;
        byte[] json = Arrays.copyOfRange(buffer, start, start + keptOf(size));
        long firstLine = line;
        while (start < end) {
            advance();
        }
        lineOfLastRecord = line;
        hasOneLineRecords |= !inArray && line == firstLine;
        return new RawRecord(json, size, firstLine, line, true);
    }

    private int keptOf(long size) {
        return size > maxBytes ? Math.min(maxBytes, KEPT_OF_LARGE) : (int) size;
    }

    private void advance() {
        byte next = buffer[start++];
        if (next == '\r' || (next == '\n' && !afterReturn)) {
            line++;
        }
        afterReturn = next == '\r';
    }

    /** Returns the first byte that is not skipped, or a blank if that is too far ahead. */
    private int firstFrom(int from, String skipped) {
        for (int at = from; at < limit; at++) {
            if (!isOneOf(skipped, buffer[at]) || at - from == MAX_LOOK_AHEAD) {
                return buffer[at] & 0xFF;
            }
        }
        return NOT_YET;
    }

    private static boolean isOneOf(String characters, int value) {
        return characters.indexOf(value) >= 0;
    }

    /** Collects a record that cannot be parsed. Past the limit, it only counts the bytes. */
    private final class BrokenRecord {
        private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        private final boolean isStrayLine = !inArray && buffer[start] != '{';
        private final boolean meantAsOneLine = hasOneLineRecords || !isOneOf("\r\n", firstFrom(start + 1, BLANKS));
        private final long firstLine = line;
        private long lastLine = line;
        private long count;
        private long countWithoutLastSpaces;
        private int previous;
        private int lastVisible;

        @Nullable
        RawRecord read() {
            for (; start < limit; advance()) {
                byte next = buffer[start];
                int following = next == '{' ? firstFrom(start + 1, SPACES) : 0;
                if (count > 0 && endsBefore(next, following)) {
                    return finish();
                } else if (following == NOT_YET && !ended) {
                    return null;
                }
                if (count++ < maxBytes) {
                    kept.write(next);
                }
                previous = next;
                if (!isOneOf(SPACES, next)) {
                    lastVisible = next;
                    lastLine = line;
                    countWithoutLastSpaces = count;
                }
            }
            inArray &= !ended || lastVisible != ']';
            return ended ? finish() : null;
        }

        private boolean endsBefore(byte next, int following) {
            if (isStrayLine) {
                return isOneOf("\r\n", next);
            } else if (!inArray && isOneOf("\r\n", previous) && !isOneOf(SPACES + "\"}],", next)) {
                return meantAsOneLine || next == '{';
            }
            // Inside a string the quote would be escaped, so this starts an object.
            return next == '{' && following == '"' && (lastVisible == ',' ? inArray : isNoPlaceForValue());
        }

        private boolean isNoPlaceForValue() {
            return lastVisible == '}' || (line > lastLine && !isOneOf(":[", lastVisible));
        }

        private RawRecord finish() {
            lineOfLastRecord = lastLine;
            byte[] json = Arrays.copyOf(kept.toByteArray(), keptOf(countWithoutLastSpaces));
            return new RawRecord(json, countWithoutLastSpaces, firstLine, lastLine, false);
        }
    }
}
