package dev.streamjudge.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Utf8;
import java.util.List;
import java.util.stream.Stream;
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
 * @param score for a scoring problem, and for any other where all tests are run
 * @param custom for a run on a custom input, which counts as no attempt at the problem
 * @param doubt for an accepted program that failed a derived test
 */
public record Judgement(
        VerdictCode code,
        String message,
        List<String> notes,
        @Nullable Failure failure,
        @Nullable Execution execution,
        String testsVersion,
        Settings settings,
        @Nullable Fault fault,
        @Nullable Score score,
        @Nullable CustomRun custom,
        @Nullable Doubt doubt) {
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

    public Judgement(
            VerdictCode code,
            String message,
            List<String> notes,
            @Nullable Failure failure,
            @Nullable Execution execution,
            String testsVersion,
            Settings settings,
            @Nullable Fault fault) {
        this(code, message, notes, failure, execution, testsVersion, settings, fault, null, null, null);
    }

    /** Returns it with one more note, at the start. */
    public Judgement withNote(String note) {
        List<String> more = Stream.concat(Stream.of(note), notes.stream()).toList();
        return new Judgement(
                code, message, more, failure, execution, testsVersion, settings, fault, score, custom, doubt);
    }

    /** Why a submission was not judged. */
    public enum Fault {
        /** The problem is broken or not supported, so grading again will not help until the problem is mended. */
        PROBLEM,
        /** The grader or its machine failed, so grading again may help. */
        JUDGE
    }

    /**
     * A failed test.
     *
     * @param truncated whether the input or either output was cut
     * @param exchange for an interactive problem, in place of the outputs: the last lines that the program (after
     *     {@code >}) and the interactor (after {@code <}) wrote
     */
    public record Failure(
            String test,
            String input,
            String expected,
            String actual,
            boolean truncated,
            @Nullable String exchange) {
        public Failure(String test, String input, String expected, String actual, boolean truncated) {
            this(test, input, expected, actual, truncated, null);
        }

        /** Makes the failure of an interactive test, with as many of the exchange's last lines as fit into 4 KiB. */
        public static Failure ofExchange(String test, String input, String exchange) {
            Failure start = of(test, input, "", "");
            byte[] bytes = exchange.getBytes(UTF_8);
            String end = exchange;
            if (bytes.length > EventLimits.TEXT_BYTES) {
                end = new String(bytes, bytes.length - EventLimits.TEXT_BYTES, EventLimits.TEXT_BYTES, UTF_8)
                        .replaceFirst("^(.*\\n(?=.)|\uFFFD+)", "");
            }
            return new Failure(start.test, start.input, "", "", start.truncated, end);
        }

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

    /**
     * How an accepted program failed a test that was derived from the problem's validator. That is no verdict, as a
     * validator may allow inputs that the statement does not.
     *
     * @param failure the test, unless no test may be shown
     */
    public record Doubt(
            VerdictCode verdict, String message, @Nullable Failure failure) {
        public Doubt {
            message = Utf8.cut(message, EventLimits.TEXT_BYTES);
        }
    }

    /** What a program printed for a custom input; {@code truncated} tells whether either text was cut. */
    public record CustomRun(String output, String errors, boolean truncated) {
        public static final CustomRun NOT_RUN = new CustomRun("", "", false);

        /** Makes one from whole texts, cutting each at 64 KiB. */
        public static CustomRun of(String output, String errors, boolean cutAlready) {
            String cutOutput = Utf8.cut(output, EventLimits.CUSTOM_OUTPUT_BYTES);
            String cutErrors = Utf8.cut(errors, EventLimits.CUSTOM_OUTPUT_BYTES);
            return new CustomRun(
                    cutOutput,
                    cutErrors,
                    cutAlready || cutOutput.length() < output.length() || cutErrors.length() < errors.length());
        }
    }

    /** How a program did: tests passed, and the CPU time and peak memory of its worst test. */
    public record Execution(int passed, int total, long timeMs, long memoryKb, String language, String toolchain) {}

    /** The grader's settings that a verdict depends on. */
    public record Settings(double timeFactor, String feedback) {}
}
