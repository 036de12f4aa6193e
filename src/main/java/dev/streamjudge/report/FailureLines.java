package dev.streamjudge.report;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Judgement.Failure;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A failed test in lines.
 *
 * @param firstDifference the index of the first line in which the outputs differ, or -1 if none can be seen
 */
public record FailureLines(List<String> input, List<String> expected, List<String> actual, int firstDifference) {
    public static FailureLines of(Failure failure) {
        List<String> expected = lines(failure.expected());
        List<String> actual = lines(failure.actual());
        int difference = firstDifference(expected, actual);
        boolean onlyTheCut = failure.truncated()
                && (endsAt(failure.expected(), expected, difference) || endsAt(failure.actual(), actual, difference));
        return new FailureLines(lines(failure.input()), expected, actual, onlyTheCut ? -1 : difference);
    }

    /** Splits a text into safe lines, without the empty ones at its end. */
    public static List<String> lines(String text) {
        return SafeText.lines(text).stripTrailing().lines().toList();
    }

    /** Tells whether a text may have been cut in or before the given line. */
    private static boolean endsAt(String text, List<String> lines, int line) {
        int longestCharacter = 4;
        return line >= lines.size() - 1
                && text.getBytes(StandardCharsets.UTF_8).length > EventLimits.TEXT_BYTES - longestCharacter;
    }

    private static int firstDifference(List<String> expected, List<String> actual) {
        int shared = Math.min(expected.size(), actual.size());
        for (int line = 0; line < shared; line++) {
            if (!expected.get(line).stripTrailing().equals(actual.get(line).stripTrailing())) {
                return line;
            }
        }
        return expected.size() == actual.size() ? -1 : shared;
    }
}
