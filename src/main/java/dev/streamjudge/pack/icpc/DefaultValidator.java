package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.BrokenProblemException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The ICPC format's default output validator: tokens of bytes, compared as its flags say.
 *
 * @param absolute a tolerance, or {@link #UNSET}
 * @param relative likewise
 */
record DefaultValidator(boolean caseSensitive, boolean spaceSensitive, double absolute, double relative) {
    static final double UNSET = -1;

    private static final Pattern NUMBER = Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

    /** Reads the flags. In the legacy format a later tolerance replaces an earlier one; since then that is an error. */
    static DefaultValidator of(List<String> flags, boolean legacy) {
        double absolute = UNSET;
        double relative = UNSET;
        for (Iterator<String> next = flags.iterator(); next.hasNext(); ) {
            String flag = next.next();
            if (flag.matches("float_(absolute_|relative_)?tolerance")) {
                String value = next.hasNext() ? next.next() : "";
                if (!NUMBER.matcher(value).matches() || Double.parseDouble(value) < 0) {
                    throw new BrokenProblemException(
                            "the validator flag " + flag + " needs a number like 1e-6, not " + Excerpts.quote(value));
                }
                boolean setsAbsolute = !flag.contains("relative");
                boolean setsRelative = !flag.contains("absolute");
                if (!legacy && ((setsAbsolute && absolute >= 0) || (setsRelative && relative >= 0))) {
                    throw new BrokenProblemException(
                            "the validator flag " + flag + " sets a tolerance that is set already");
                }
                absolute = setsAbsolute ? Double.parseDouble(value) : absolute;
                relative = setsRelative ? Double.parseDouble(value) : relative;
            } else if (!flag.equals("case_sensitive") && !flag.equals("space_change_sensitive")) {
                throw new BrokenProblemException("the default validator has no flag " + Excerpts.quote(flag));
            }
        }
        return new DefaultValidator(
                flags.contains("case_sensitive"), flags.contains("space_change_sensitive"), absolute, relative);
    }

    /** Says where an output first goes wrong, if it does. */
    Optional<String> difference(byte[] answer, byte[] output) {
        Cursor wanted = new Cursor(answer);
        Cursor found = new Cursor(output);
        while (true) {
            wanted.advance(true);
            found.advance(true);
            if (spaceSensitive && !wanted.sameBytes(found)) {
                return Optional.of("line " + found.line() + ": spaces and line breaks must match exactly; expected "
                        + wanted.showBlanks() + ", found " + found.showBlanks());
            }
            wanted.advance(false);
            found.advance(false);
            if (wanted.isEmpty() && found.isEmpty()) {
                return Optional.empty();
            }
            if (!wanted.sameBytes(found) && !matches(wanted, found)) {
                String tolerance =
                        asNumber(wanted).isPresent() && asNumber(found).isPresent()
                                ? ", which is not within the tolerance"
                                : "";
                int at = Math.max(0, wanted.firstDifference(found));
                return Optional.of("line " + found.line() + ": expected " + wanted.show(at) + ", found "
                        + found.show(at) + tolerance);
            }
        }
    }

    private boolean matches(Cursor wanted, Cursor found) {
        OptionalDouble answer = asNumber(wanted);
        if (answer.isEmpty()) {
            return !caseSensitive && wanted.sameLetters(found);
        }
        OptionalDouble output = asNumber(found);
        if (output.isEmpty()) {
            return false;
        }
        double error = Math.abs(output.getAsDouble() - answer.getAsDouble());
        return error <= absolute || (relative >= 0 && error <= relative * Math.abs(answer.getAsDouble()));
    }

    /** A number too large for a double is compared as text, as any other would be within its tolerance. */
    private OptionalDouble asNumber(Cursor token) {
        if (absolute < 0 && relative < 0) {
            return OptionalDouble.empty();
        }
        String text = token.text(ISO_8859_1);
        double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    }

    /** A run of blanks, or of other bytes. */
    private static final class Cursor {
        private final byte[] bytes;
        private int start;
        private int end;

        Cursor(byte[] bytes) {
            this.bytes = bytes;
        }

        void advance(boolean blanks) {
            start = end;
            while (end < bytes.length && (bytes[end] == ' ' || (bytes[end] >= '\t' && bytes[end] <= '\r')) == blanks) {
                end++;
            }
        }

        boolean isEmpty() {
            return start == end;
        }

        int firstDifference(Cursor other) {
            return Arrays.mismatch(bytes, start, end, other.bytes, other.start, other.end);
        }

        boolean sameBytes(Cursor other) {
            return firstDifference(other) < 0;
        }

        boolean sameLetters(Cursor other) {
            return end - start == other.end - other.start
                    && IntStream.range(0, end - start)
                            .allMatch(i -> lower(bytes[start + i]) == lower(other.bytes[other.start + i]));
        }

        private static int lower(byte letter) {
            return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
        }

        String text(Charset charset) {
            return new String(bytes, start, end - start, charset);
        }

        long line() {
            return 1 + IntStream.range(0, start).filter(at -> bytes[at] == '\n').count();
        }

        String show(int position) {
            if (isEmpty()) {
                return "the end of the output";
            }
            String text = text(UTF_8);
            return Excerpts.quoteAround(text.indexOf('\uFFFD') < 0 ? text : text(ISO_8859_1), position);
        }

        String showBlanks() {
            return isEmpty()
                    ? "none"
                    : Excerpts.quote(text(UTF_8).replace("\n", "\\n").replace("\r", "\\r"));
        }
    }
}
