package dev.streamjudge.problem.compare;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares outputs as text. Letter case matters; CR, blanks at line ends and empty lines at the end do not. */
public final class Outputs {
    /** Part of every {@code testsVersion}: raise it when a change here could change a verdict. */
    public static final int RULES_VERSION = 1;

    private Outputs() {}

    /** Compares two outputs; for a wrong one, {@code reason} may add why, in the problem's own terms. */
    public static Comparison compare(String expected, String actual, Function<Difference, Optional<String>> reason) {
        Difference difference = expected.equals(actual) ? null : firstDifference(expected, actual);
        if (difference == null) {
            return new Comparison.Same();
        }
        if (sameTokens(expected, actual)) {
            return new Comparison.OtherLayout(
                    expected, "the values are right but the spaces or line breaks are not; " + difference.describe());
        }
        String because = reason.apply(difference).map(text -> "; " + text).orElse("");
        return new Comparison.Different(expected, difference.describe() + because);
    }

    private static @Nullable Difference firstDifference(String expected, String actual) {
        Lines expectedLines = new Lines(expected);
        Lines actualLines = new Lines(actual);
        for (int line = 1; ; line++) {
            String wanted = expectedLines.next();
            String found = actualLines.next();
            if (wanted == null && found == null) {
                return null;
            }
            if (wanted == null || !wanted.equals(found)) {
                return new Difference(line, wanted, found);
            }
        }
    }

    private static boolean sameTokens(String left, String right) {
        int inLeft = 0;
        int inRight = 0;
        while (true) {
            inLeft = skip(left, inLeft, true);
            inRight = skip(right, inRight, true);
            int length = skip(left, inLeft, false) - inLeft;
            if (length != skip(right, inRight, false) - inRight
                    || !left.regionMatches(inLeft, right, inRight, length)) {
                return false;
            }
            if (length == 0) {
                return true;
            }
            inLeft += length;
            inRight += length;
        }
    }

    /** Tells the characters that separate tokens. */
    public static boolean isBlank(char character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    private static int skip(String text, int from, boolean blanks) {
        int at = from;
        while (at < text.length() && isBlank(text.charAt(at)) == blanks) {
            at++;
        }
        return at;
    }

    /** The lines of an output without what the comparison ignores. */
    private static final class Lines {
        private final String text;
        private final int end;
        private int position;

        Lines(String text) {
            this.text = text;
            this.end = trimmedEnd(0, text.length());
        }

        @Nullable
        String next() {
            if (position >= end) {
                return null;
            }
            int start = position;
            int newline = text.indexOf('\n', start);
            int lineEnd = newline < 0 ? end : newline;
            position = lineEnd + 1;
            return text.substring(start, trimmedEnd(start, lineEnd));
        }

        private int trimmedEnd(int start, int untrimmedEnd) {
            int at = untrimmedEnd;
            while (at > start && isBlank(text.charAt(at - 1))) {
                at--;
            }
            return at;
        }
    }
}
