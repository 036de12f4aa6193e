package dev.streamjudge.intake.table;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.intake.files.InputDecoder;
import dev.streamjudge.io.DecodingReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.function.Supplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a table. It keeps what was read from the current record on, so that the header can be looked for, and
 * so that the rows which a stray quote has swallowed can be read again.
 */
final class TableText extends Reader {
    static final int END = -1;
    static final int MAX_LOOK_AHEAD = 1 << 16;

    /** The current record has more characters than an event has bytes. */
    static final class TooLargeException extends IOException {}

    private final BoundedInputStream counted;
    private final Reader source;
    private final char[] chunk = new char[8192];
    private final StringBuilder kept = new StringBuilder();
    private int recordStart;
    private int position;
    private long line = 1;
    private boolean ended;
    private boolean hasInvalid;

    TableText(TableFile file, InputStream in, InputDecoder decoder) throws IOException {
        this.counted = BoundedInputStream.builder().setInputStream(in).get();
        this.source = decoder.reader(file.name(), counted, file.isPipe() ? null : file.content()::open);
    }

    /** Returns the character so far past the record's start, or {@link #END} past the text or the look ahead. */
    int peek(int ahead) throws IOException {
        while (recordStart + ahead >= kept.length()) {
            if (!fetch()) {
                return END;
            }
        }
        return ahead < MAX_LOOK_AHEAD ? kept.charAt(recordStart + ahead) : END;
    }

    /** Says that the current record starts on this line, and forgets the lines above it. */
    void startRecord(long itsLine) throws IOException {
        while (line < itsLine && peek(0) != END) {
            char next = kept.charAt(recordStart++);
            if (next == '\n' || (next == '\r' && peek(0) != '\n')) {
                line++;
            }
        }
    }

    /** As {@link #startRecord}, and reading goes on from there. */
    void rewindTo(long itsLine) throws IOException {
        startRecord(itsLine);
        position = recordStart;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (position - recordStart > EventLimits.EVENT_BYTES) {
            throw new TooLargeException();
        } else if (position == kept.length() && !fetch()) {
            return END;
        }
        int count = Math.min(length, kept.length() - position);
        kept.getChars(position, position + count, into, offset);
        position += count;
        return count;
    }

    /** Returns the text that has arrived and forgets it, for a reader that never goes back. Null at the end. */
    @Nullable
    String take() throws IOException {
        if (kept.isEmpty() && !fetch()) {
            return null;
        }
        String text = kept.toString();
        kept.setLength(0);
        return text;
    }

    /** Tells whether a part of this text stands for bytes that could not be decoded. */
    boolean isGarbled(Supplier<String> part) {
        return hasInvalid && part.get().indexOf(DecodingReader.INVALID) >= 0;
    }

    /** Returns about how many of the file's bytes lie before the current record. */
    long bytesBehind() {
        return counted.getCount() - (kept.length() - recordStart);
    }

    private boolean fetch() throws IOException {
        int count = ended ? END : source.read(chunk);
        ended = count < 0;
        if (!ended) {
            String text = new String(chunk, 0, count);
            hasInvalid |= text.indexOf(DecodingReader.INVALID) >= 0;
            kept.delete(0, recordStart).append(text);
            position = Math.max(0, position - recordStart);
            recordStart = 0;
        }
        return !ended;
    }

    /** The stream belongs to whoever opened it. */
    @Override
    public void close() {}
}
