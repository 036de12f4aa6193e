package dev.streamjudge.report.terminal;

import org.jline.utils.WCWidth;

/** Measures and cuts text in a terminal's cells, of which Hangul and emoji take two. */
final class CellWidth {
    private static final String ELLIPSIS = "...";

    private CellWidth() {}

    static int of(String text) {
        return text.codePoints().map(CellWidth::cells).sum();
    }

    /** Cuts the end off a text that is wider than the given cells. */
    static String cut(String text, int width) {
        return of(text) <= width ? text : text.substring(0, fitting(text, width - ELLIPSIS.length())) + ELLIPSIS;
    }

    /** Cuts the start off a text that is too wide, which keeps the file name of a path. */
    static String cutStart(String text, int width) {
        return of(text) <= width ? text : reversed(cut(reversed(text), width));
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    private static int fitting(String text, int width) {
        int end = 0;
        int left = width;
        while (end < text.length() && cells(text.codePointAt(end)) <= left) {
            left -= cells(text.codePointAt(end));
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    private static int cells(int character) {
        // A control character has the width -1.
        return Math.max(0, WCWidth.wcwidth(character));
    }
}
