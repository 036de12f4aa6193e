package dev.streamjudge.judge;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Crash;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.runner.TestLimits;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.sandbox.Measurement.Exited;
import dev.streamjudge.sandbox.Measurement.Signalled;
import dev.streamjudge.sandbox.Measurement.Stopped;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;

/** The sentence that tells an author why a test failed. */
final class Explanation {
    private static final int MAX_CRASH_LENGTH = 300;

    private Explanation() {}

    /** Explains a test that may be shown. */
    static String of(TestRun result, TestLimits limits, OptionalInt crashLine) {
        Comparison.Mismatch mismatch = result.mismatch();
        if (mismatch != null) {
            if (!isUtf8(result.output(), result.measured().output())) {
                return "the output is not UTF-8 text; " + mismatch.message();
            }
            byte[] answer = result.test().expectedData().bytes();
            // An editor's other encoding makes every right program wrong, so only the problem's author can mend it.
            return (isUtf8(new String(answer, StandardCharsets.UTF_8), answer)
                            ? ""
                            : "the test's answer was not saved as UTF-8; ")
                    + mismatch.message();
        }
        return switch (result.code()) {
            case RTE -> crash(result, crashLine.isPresent() ? " at line " + crashLine.getAsInt() : "");
            default -> ofHidden(result, limits);
        };
    }

    private static boolean isUtf8(String decoded, byte[] bytes) {
        return decoded.indexOf('\uFFFD') < 0 || Arrays.equals(bytes, decoded.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns all that may be said of a hidden test, for the codes whose usual message tells of its data. */
    static Optional<String> withoutDetail(VerdictCode code) {
        return switch (code) {
            case WA -> Optional.of("the output is wrong");
            case PE -> Optional.of("the values are right but the spaces or line breaks are not");
            // An exception or an exit status could spell out data.
            case RTE -> Optional.of("the program ended with an error");
            case AC, TLE, MLE, OLE, CE, INVALID, JE -> Optional.empty();
        };
    }

    /** Explains a hidden test, with nothing that the program chose. */
    static String ofHidden(TestRun result, TestLimits limits) {
        String seconds = Limits.seconds(limits.timeMs()) + " s";
        return switch (result.code()) {
            case TLE ->
                result.measured().ending() == Stopped.IDLE && result.exchange() != null
                        ? "the program waits for input that does not come; flush the output after each line"
                        : result.measured().ending() == Stopped.IDLE
                                ? "the program slept or waited for longer than the time limit of " + seconds
                                : "the program needs more than the " + seconds
                                        + " of CPU time allowed; look for an endless loop or a quicker algorithm";
            case MLE ->
                "the program needs more than the " + limits.memoryMb()
                        + " MB of memory allowed; look for large arrays, growing queues or endless recursion";
            case OLE ->
                result.measured().ending() instanceof Signalled
                        ? "the program writes a file that is larger than its output may be"
                        : "the program prints far more than the right output; look for an endless loop or debugging output";
            default -> withoutDetail(result.code()).orElseThrow();
        };
    }

    private static String crash(TestRun result, String place) {
        Crash crash = result.crash();
        String what = crash == null ? "" : crash.what();
        what = what.length() > MAX_CRASH_LENGTH ? what.substring(0, MAX_CRASH_LENGTH) + "..." : what;
        if (result.measured().ending() instanceof Signalled signal) {
            return "the program crashed" + place + " with " + signal.name() + (what.isEmpty() ? "" : " after " + what);
        }
        if (crash == null && result.measured().ending() instanceof Exited exit) {
            return "the program ended with exit status " + exit.status() + ", and only 0 means success";
        }
        return "the program crashed" + place + " with " + what;
    }
}
