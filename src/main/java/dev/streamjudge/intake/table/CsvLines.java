package dev.streamjudge.intake.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.streamjudge.event.EventLimits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;

/** Gives the CSV parser at most a line at a time, so that a row can be bounded, and a new parser can take over. */
final class CsvLines extends Reader {
    private static final int PIECE = 256;

    private final BufferedReader text;
    private long line = 1;
    private char last = '\n';
    private long count;
    private long rowStart;
    private boolean tooLarge;

    CsvLines(BufferedReader text) {
        this.text = text;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (tooLarge) {
            return -1;
        } else if (count - rowStart > EventLimits.EVENT_BYTES) {
            throw endAsTooLarge();
        } else if (count == rowStart) {
            // Files that were joined have a mark each.
            skipIf(ByteOrderMark.UTF_BOM);
        }
        text.mark(PIECE);
        int available = text.read(into, offset, Math.min(length, PIECE));
        int taken = 0;
        while (taken < available && (taken == 0 || !isAtLineEnd())) {
            char next = into[offset + taken++];
            line += next == '\r' || (next == '\n' && last != '\r') ? 1 : 0;
            last = next;
        }
        text.reset();
        count += text.skip(taken);
        return available < 0 ? -1 : taken;
    }

    /** Passes over the rest of the current line and all lines above the given one. Returns the line that is next. */
    long skipTo(long wanted) throws IOException {
        char[] skipped = new char[PIECE];
        do {
            startRow();
        } while ((line < wanted || !isAtLineEnd()) && read(skipped) > 0);
        if (last == '\r') {
            skipIf('\n');
            last = '\n';
        }
        return line;
    }

    private void skipIf(char expected) throws IOException {
        text.mark(1);
        if (text.read() != expected) {
            text.reset();
        }
    }

    private boolean isAtLineEnd() {
        return last == '\n' || last == '\r';
    }

    void startRow() {
        rowStart = count;
    }

    CsvParseException endAsTooLarge() {
        tooLarge = true;
        return new CsvParseException("the row is too large");
    }

    boolean isTooLarge() {
        return tooLarge;
    }

    long count() {
        return count;
    }

    /** The stream belongs to whoever opened it. */
    @Override
    public void close() {}
}
