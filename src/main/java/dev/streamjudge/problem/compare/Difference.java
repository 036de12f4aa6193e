package dev.streamjudge.problem.compare;

import dev.streamjudge.io.Excerpts;
import org.jspecify.annotations.Nullable;

/**
 * The first line at which an output goes wrong, without its trailing blanks.
 *
 * @param line counted from 1, in the right output
 * @param expected null if the right output has ended
 * @param found null if the checked output has ended
 */
public record Difference(
        int line, @Nullable String expected, @Nullable String found) {
    String describe() {
        int column = 0;
        if (expected != null && found != null) {
            int shared = Math.min(expected.length(), found.length());
            while (column < shared && expected.charAt(column) == found.charAt(column)) {
                column++;
            }
        }
        return "line " + line + ": expected " + show(expected, column) + ", found " + show(found, column);
    }

    private static String show(@Nullable String text, int column) {
        if (text == null) {
            return "the end of the output";
        }
        return text.isEmpty() ? "an empty line" : Excerpts.quoteAround(text, column);
    }
}
