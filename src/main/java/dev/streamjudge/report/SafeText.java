package dev.streamjudge.report;

import java.util.Locale;

/** Makes people's text harmless to show: it cannot control a terminal or reorder the text around it. */
public final class SafeText {
    private SafeText() {}

    /** Returns the text on one line, with control characters and bidi overrides spelled out as in JSON. */
    public static String line(String text) {
        return spellOut(text, false);
    }

    /** Like {@link #line}, but keeps tabs and line breaks; CRLF becomes LF. */
    public static String lines(String text) {
        return spellOut(text.replace("\r\n", "\n"), true);
    }

    private static String spellOut(String text, boolean keepLayout) {
        StringBuilder safe = null;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (isControl(character) && !(keepLayout && (character == '\n' || character == '\t'))) {
                if (safe == null) {
                    safe = new StringBuilder().append(text, 0, at);
                }
                safe.append(spelling(character));
            } else if (safe != null) {
                safe.append(character);
            }
        }
        return safe == null ? text : safe.toString();
    }

    private static boolean isControl(char character) {
        return Character.isISOControl(character)
                || character == 0x061C
                || character == 0x200E
                || character == 0x200F
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }

    private static String spelling(char character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format(Locale.ROOT, "\\u%04X", (int) character);
        };
    }
}
