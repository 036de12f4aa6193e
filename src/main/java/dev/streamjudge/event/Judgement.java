package dev.streamjudge.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the judge found: the part of a verdict that does not depend on who submitted, or when. Its texts are cut, so
 * that a verdict is bounded whatever was submitted.
 *
 * @param message one sentence that a learner can act on
 * @param notes what was adapted or noticed
 * @param failure the test that failed, unless it is hidden
 * @param execution for programs only
 * @param testsVersion changes with the problem's tests, limits or comparison
 * @param fault whose fault a {@code JE} is; null for every other code
 */
public record Judgement(
        VerdictCode code,
        String message,
        List<String> notes,
        @Nullable Failure failure,
        @Nullable Execution execution,
        String testsVersion,
        Settings settings,
        @Nullable Fault fault) {
    private static final int MAX_NOTES = 16;

    /** Verdicts that were written before there was a {@code fault} field say in these words that it is the problem's. */
    private static final String PROBLEM_FAULT_WORDS = "this problem cannot be judged: ";

    public Judgement {
        message = Utf8.cut(message, EventLimits.TEXT_BYTES);
        notes = notes.isEmpty()
                ? List.of()
                : notes.stream()
                        .limit(MAX_NOTES)
                        .map(note -> Utf8.cut(note, EventLimits.TEXT_BYTES))
                        .toList();
        if (code != VerdictCode.JE) {
            fault = null;
        } else if (fault == null) {
            fault = message.startsWith(PROBLEM_FAULT_WORDS) ? Fault.PROBLEM : Fault.JUDGE;
        }
    }

    public Judgement(
            VerdictCode code,
            String message,
            List<String> notes,
            @Nullable Failure failure,
            @Nullable Execution execution,
            String testsVersion,
            Settings settings) {
        this(code, message, notes, failure, execution, testsVersion, settings, null);
    }

    /** Why a submission was not judged. */
    public enum Fault {
        /** The problem is broken or not supported, so grading again will not help until the problem is mended. */
        PROBLEM,
        /** The grader or its machine failed, so grading again may help. */
        JUDGE
    }

    /** A failed test; {@code truncated} tells whether any of its three texts was cut. */
    public record Failure(String test, String input, String expected, String actual, boolean truncated) {
        /** Makes a failure from whole texts, cutting each at 4 KiB. */
        public static Failure of(String test, String input, String expected, String actual) {
            String cutInput = Utf8.cut(input, EventLimits.TEXT_BYTES);
            String cutExpected = Utf8.cut(expected, EventLimits.TEXT_BYTES);
            String cutActual = Utf8.cut(actual, EventLimits.TEXT_BYTES);
            boolean truncated = cutInput.length() < input.length()
                    || cutExpected.length() < expected.length()
                    || cutActual.length() < actual.length();
            return new Failure(Utf8.cut(test, EventLimits.NAME_BYTES), cutInput, cutExpected, cutActual, truncated);
        }
    }

    /** How a program did: tests passed, and the CPU time and peak memory of its worst test. */
    public record Execution(int passed, int total, long timeMs, long memoryKb, String language, String toolchain) {}

    /** The grader's settings that a verdict depends on. */
    public record Settings(double timeFactor, String feedback) {}
}
