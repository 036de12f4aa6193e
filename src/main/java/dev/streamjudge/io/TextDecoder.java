package dev.streamjudge.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jgit.util.RawParseUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of a file into text, by rule: a byte order mark, else valid UTF-8, else one other charset.
 * {@link DecodingReader} applies the same rule to a stream.
 *
 * @param named the other charset, or null for CP949
 */
public record TextDecoder(@Nullable Charset named) {
    public static final TextDecoder DEFAULT = new TextDecoder(null);

    /** What Korean Windows calls CP949; Java gives that name to another encoding. */
    public static final Charset CP949 = Charset.forName("x-windows-949");

    /**
     * A file's text, without its byte order mark.
     *
     * @param assumed whether the bytes were not UTF-8, and neither a mark nor the user said what they are
     */
    public record Decoded(String text, Charset charset, boolean assumed) {}

    /** Bytes that fit neither charset are read as the named one, or else as UTF-8, with U+FFFD for what is wrong. */
    public Decoded decode(byte[] bytes) {
        try {
            InputStream in = new ByteArrayInputStream(bytes);
            Charset marked = readMark(in);
            return marked != null ? new Decoded(new String(in.readAllBytes(), marked), marked, false) : unmarked(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Decodes bytes that cannot start with a mark, such as names, or a sample from the middle of a file. */
    public Decoded unmarked(byte[] bytes) {
        Charset other = named != null ? named : CP949;
        try {
            String text = RawParseUtils.decodeNoFallback(other, bytes, 0, bytes.length);
            boolean isUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes);
            return new Decoded(text, isUtf8 ? UTF_8 : other, !isUtf8 && named == null);
        } catch (CharacterCodingException e) {
            Charset damaged = named != null ? named : UTF_8;
            return new Decoded(new String(bytes, damaged), damaged, named == null);
        }
    }

    /** Tells whether bytes start with a byte order mark, for data that need not be text at all. */
    public static boolean startsWithMark(byte[] bytes) {
        try {
            return markOf(bytes) != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable ByteOrderMark markOf(byte[] bytes) throws IOException {
        return BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()
                .getBOM();
    }

    /** Consumes the byte order mark of a stream that supports {@code reset}, and returns the charset that it means. */
    static @Nullable Charset readMark(InputStream in) throws IOException {
        in.mark(ByteOrderMark.UTF_8.length());
        byte[] start = in.readNBytes(ByteOrderMark.UTF_8.length());
        in.reset();
        ByteOrderMark mark = markOf(start);
        if (mark != null) {
            in.skipNBytes(mark.length());
            return Charset.forName(mark.getCharsetName());
        }
        // UTF-16 without a mark would pass for UTF-8, so the zero byte of its first character serves as one.
        boolean isWide = start.length > 1 && (start[0] == 0) != (start[1] == 0);
        return !isWide ? null : start[0] == 0 ? UTF_16BE : UTF_16LE;
    }
}
