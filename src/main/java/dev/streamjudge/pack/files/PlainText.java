package dev.streamjudge.pack.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** Undoes what editors do to text files. Anything that is not plainly text stays byte for byte as it is. */
public record PlainText(Data saved) implements Data {
    public static final int MAX_SETTINGS_BYTES = 1 << 20;

    @Override
    public long size() {
        return saved.size();
    }

    @Override
    public byte[] bytes() {
        return of(saved.bytes());
    }

    /** Reads a small file that people type, in whichever encoding they saved it. */
    public static String ofSettings(String name, Data file) {
        return TextDecoder.DEFAULT.decode(small(name, file).bytes()).text();
    }

    static PlainText small(String name, Data file) {
        if (file.size() > MAX_SETTINGS_BYTES) {
            throw new BrokenProblemException(name + " is larger than 1 MiB");
        }
        return new PlainText(file);
    }

    /** Returns text as UTF-8 without a byte order mark, and with LF where every line ended in CR LF. */
    public static byte[] of(byte[] saved) {
        byte[] bytes = TextDecoder.startsWithMark(saved) ? withoutMark(saved) : saved;
        int returns = returnsOfLineEnds(bytes);
        if (returns == 0 || !isText(bytes)) {
            return bytes;
        }
        byte[] plain = new byte[bytes.length - returns];
        int length = 0;
        for (byte next : bytes) {
            if (next != '\r') {
                plain[length++] = next;
            }
        }
        return plain;
    }

    /** Returns text that ends with a line break, as programs expect of an input. */
    public static byte[] ended(byte[] bytes) {
        if (bytes.length == 0 || bytes[bytes.length - 1] == '\n' || !isText(bytes)) {
            return bytes;
        }
        byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
        ended[bytes.length] = '\n';
        return ended;
    }

    /** Returns an input as strict validators want it: no blanks at line ends, and one line break at the end. */
    public static byte[] trimmed(byte[] bytes) {
        byte[] trimmed = new byte[bytes.length + 1];
        int length = 0;
        for (int at = 0; at <= bytes.length; at++) {
            byte next = at < bytes.length ? bytes[at] : (byte) '\n';
            while (next == '\n' && length > 0 && " \t\r".indexOf(trimmed[length - 1]) >= 0) {
                length--;
            }
            trimmed[length++] = next;
        }
        while (length > 1 && trimmed[length - 2] == '\n') {
            length--;
        }
        return Arrays.copyOf(trimmed, length);
    }

    /** Tells whether bytes are UTF-8 without control characters other than blanks. */
    public static boolean isText(byte[] bytes) {
        for (byte next : bytes) {
            if (next >= 0 && next < ' ' && (next < '\t' || next > '\r')) {
                return false;
            }
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(4096);
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    /** Counts the CRs, if they and the LFs only ever come in pairs. */
    private static int returnsOfLineEnds(byte[] bytes) {
        int returns = 0;
        for (int at = 0; at < bytes.length; at++) {
            boolean afterReturn = at > 0 && bytes[at - 1] == '\r';
            if (afterReturn != (bytes[at] == '\n')) {
                return 0;
            }
            returns += afterReturn ? 1 : 0;
        }
        return bytes.length > 0 && bytes[bytes.length - 1] == '\r' ? 0 : returns;
    }

    /** Binary data may begin like a byte order mark, so the rest must be text too, and hold some ASCII. */
    private static byte[] withoutMark(byte[] saved) {
        TextDecoder.Decoded decoded = TextDecoder.DEFAULT.decode(saved);
        String text = decoded.text();
        byte[] utf8 = text.getBytes(UTF_8);
        boolean isPlain = decoded.charset().equals(UTF_8)
                ? isText(saved)
                : text.indexOf('\uFFFD') < 0
                        && (text.indexOf('\n') >= 0 || utf8.length == text.length())
                        && isText(utf8);
        return isPlain ? utf8 : saved;
    }
}
