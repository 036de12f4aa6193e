package dev.streamjudge.io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.function.Consumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stream of any length in the one charset that a {@link TextDecoder} chooses for it.
 *
 * <p>All candidates agree on ASCII, so the choice waits for the first other byte, however late that comes. The decoder
 * then gets a sample of the bytes that are not ASCII: from the whole of a file, or from as much of a pipe as has arrived.
 */
public final class DecodingReader extends Reader {
    /** Stands for bytes that are not valid in the charset. Unlike U+FFFD, it is no character, so no text holds it. */
    public static final char INVALID = '\uFDD0';

    private static final int SAMPLE_BYTES = 1 << 20;
    private static final int CHUNK_BYTES = 8192;

    private final InputStream in;
    private final @Nullable IOSupplier<InputStream> reopen;
    private final TextDecoder decoder;
    private final Consumer<TextDecoder.Decoded> chosen;
    private final byte[] chunk = new byte[CHUNK_BYTES];
    private @Nullable Reader rest;
    private char previous;

    /**
     * Waits for the first three bytes, which may be a mark.
     *
     * @param reopen gives the same bytes again; null for a pipe
     * @param chosen is told the outcome, if a choice had to be made
     */
    public DecodingReader(
            InputStream in,
            @Nullable IOSupplier<InputStream> reopen,
            TextDecoder decoder,
            Consumer<TextDecoder.Decoded> chosen)
            throws IOException {
        this.in = new BufferedInputStream(in);
        this.reopen = reopen;
        this.decoder = decoder;
        this.chosen = chosen;
        Charset marked = TextDecoder.readMark(this.in);
        this.rest = marked == null ? null : readerOf(marked);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (rest == null) {
            in.mark(CHUNK_BYTES);
            int count = in.read(chunk, 0, Math.min(length, CHUNK_BYTES));
            int ascii = 0;
            for (; ascii < count && chunk[ascii] >= 0; ascii++) {
                into[offset + ascii] = (char) chunk[ascii];
            }
            if (ascii >= count) {
                previous = count > 0 ? into[offset + count - 1] : previous;
                return count;
            }
            in.reset();
            TextDecoder.Decoded sample = decoder.unmarked(sample());
            chosen.accept(sample);
            rest = readerOf(sample.charset());
        }
        int count = rest.read(into, offset, length);
        int kept = dropMarks(into, offset, count);
        return count < 0 ? count : kept > 0 || length == 0 ? kept : read(into, offset, length);
    }

    /** Files that were joined have a mark each, at the start of a line. Returns how many characters are left. */
    private int dropMarks(char[] text, int offset, int count) {
        int kept = 0;
        for (int at = offset; at < offset + count; at++) {
            char next = text[at];
            if (next != ByteOrderMark.UTF_BOM || (previous != '\n' && previous != '\r')) {
                text[offset + kept++] = next;
            }
            previous = next;
        }
        return kept;
    }

    private Reader readerOf(Charset charset) {
        return new InputStreamReader(
                in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(INVALID)));
    }

    /** Keeps the byte after each run too, since it may be the second half of a character. */
    private byte[] sample() throws IOException {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        try (InputStream whole = reopen != null ? reopen.get() : new ByteArrayInputStream(arrived())) {
            boolean inRun = false;
            for (int count = whole.read(chunk); count >= 0; count = whole.read(chunk)) {
                for (int at = 0; at < count; at++) {
                    if (inRun || chunk[at] < 0) {
                        sample.write(chunk[at]);
                        inRun = chunk[at] < 0;
                        if (sample.size() >= (inRun ? 8 * SAMPLE_BYTES : SAMPLE_BYTES)) {
                            return sample.toByteArray();
                        }
                    }
                }
            }
        }
        return sample.toByteArray();
    }

    /** Looks ahead in a pipe. It waits only to finish a run of bytes that are not ASCII, which no record ends with. */
    private byte[] arrived() throws IOException {
        in.mark(8 * SAMPLE_BYTES);
        ByteArrayOutputStream ahead = new ByteArrayOutputStream();
        boolean wanted = true;
        while (wanted && ahead.size() + CHUNK_BYTES < 8 * SAMPLE_BYTES) {
            int count = in.read(chunk);
            ahead.write(chunk, 0, Math.max(count, 0));
            wanted = count > 0 && (chunk[count - 1] < 0 || (ahead.size() < 4 * SAMPLE_BYTES && in.available() > 0));
        }
        in.reset();
        return ahead.toByteArray();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
