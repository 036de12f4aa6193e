package dev.streamjudge.io;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** Measures, cuts and checks text in bytes of UTF-8. */
public final class Utf8 {
    private Utf8() {}

    public static boolean fits(String text, int maxBytes) {
        return fittingLength(text, maxBytes) == text.length();
    }

    /** Returns the longest start of the text that fits, without splitting a character. */
    public static String cut(String text, int maxBytes) {
        return text.substring(0, fittingLength(text, maxBytes));
    }

    /** Returns the offset of the first byte that is not part of a valid character, or -1. */
    public static int firstInvalidByte(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        boolean invalid = StandardCharsets.UTF_8
                .newDecoder()
                .decode(in, CharBuffer.allocate(bytes.length), true)
                .isError();
        return invalid ? in.position() : -1;
    }

    private static int fittingLength(String text, int maxBytes) {
        if (text.length() <= maxBytes / 3) {
            return text.length();
        }
        int bytes = 0;
        int at = 0;
        while (at < text.length()) {
            int character = text.codePointAt(at);
            bytes += character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
            if (bytes > maxBytes) {
                break;
            }
            at += Character.charCount(character);
        }
        return at;
    }
}
