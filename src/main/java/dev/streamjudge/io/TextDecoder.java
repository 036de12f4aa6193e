package dev.streamjudge.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.function.Consumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jgit.util.RawParseUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of a file into text, by rule: a byte order mark, else valid UTF-8, else one other charset.
 *
 * @param named the other charset, or null for CP949
 */
public record TextDecoder(@Nullable Charset named) {
    public static final TextDecoder DEFAULT = new TextDecoder(null);

    /** What Korean Windows calls CP949; Java gives that name to another encoding. */
    public static final Charset CP949 = Charset.forName("x-windows-949");

    /** Stands for the bytes of a stream that do not fit its charset. Unlike U+FFFD, it is in nobody's text. */
    public static final char INVALID = '\uFDD0';

    private static final int FIRST_BYTES = 1 << 20;

    /**
     * A file's text, without its byte order mark.
     *
     * @param assumed whether the bytes were not UTF-8, and neither a mark nor the user said what they are
     */
    public record Decoded(String text, Charset charset, boolean assumed) {}

    public Decoded decode(byte[] bytes) {
        ByteOrderMark mark = markOf(bytes);
        if (mark != null) {
            Charset marked = Charset.forName(mark.getCharsetName());
            return new Decoded(new String(bytes, mark.length(), bytes.length - mark.length(), marked), marked, false);
        } else if (bytes.length > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
            // UTF-16 without a mark would pass for UTF-8, so the zero byte of its first character serves as one.
            Charset wide = bytes[0] == 0 ? UTF_16BE : UTF_16LE;
            return new Decoded(new String(bytes, wide), wide, false);
        }
        return unmarked(bytes);
    }

    /** Decodes bytes that have no mark, such as names. If they fit neither charset, what is wrong becomes U+FFFD. */
    public Decoded unmarked(byte[] bytes) {
        Charset other = named != null ? named : CP949;
        try {
            String text = RawParseUtils.decodeNoFallback(other, bytes, 0, bytes.length);
            boolean isUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes);
            return new Decoded(text, isUtf8 ? UTF_8 : other, !isUtf8 && named == null);
        } catch (CharacterCodingException e) {
            return new Decoded(new String(bytes, namedOrUtf8()), namedOrUtf8(), named == null);
        }
    }

    private Charset namedOrUtf8() {
        return named != null ? named : UTF_8;
    }

    /**
     * Reads a stream in the charset of its first mebibyte, or of as much of a pipe as has arrived. If those bytes are
     * ASCII or fit no charset, that is the named one, or else UTF-8. Marks stay in the text.
     *
     * @param chosen is told what the first bytes were read as
     */
    public BufferedReader reader(InputStream stream, boolean isPipe, Consumer<Decoded> chosen) throws IOException {
        InputStream in = new BufferedInputStream(stream);
        byte[] first = new byte[FIRST_BYTES + FIRST_BYTES / 4];
        in.mark(first.length + 1);
        int count = isPipe ? Math.max(0, in.read(first, 0, FIRST_BYTES)) : in.readNBytes(first, 0, FIRST_BYTES);
        // Half a character would fit no charset, so go on to a byte that is ASCII.
        while (count > 0 && count < first.length && first[count - 1] < 0 && in.read(first, count, 1) > 0) {
            count++;
        }
        in.reset();
        Decoded start = decode(Arrays.copyOf(first, count));
        chosen.accept(start);
        boolean isAscii = start.text().length() == count;
        Charset charset = isAscii ? namedOrUtf8() : start.charset();
        return new BufferedReader(new InputStreamReader(
                in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(INVALID))));
    }

    /** Tells whether bytes start with a byte order mark, for data that need not be text at all. */
    public static boolean startsWithMark(byte[] bytes) {
        return markOf(bytes) != null;
    }

    private static @Nullable ByteOrderMark markOf(byte[] bytes) {
        try {
            return BOMInputStream.builder()
                    .setByteArray(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get()
                    .getBOM();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
