package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Language;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Stopped;
import dev.streamjudge.sandbox.RunLimits;
import org.jspecify.annotations.Nullable;

/**
 * What one test of a problem may use in one language, and the one place where measurements become verdict codes.
 *
 * @param overheadMb for a runtime that holds the program to {@code memoryMb} itself
 * @param statedOutputBytes as in {@link Limits#outputBytes}
 */
public record TestLimits(long timeMs, int memoryMb, int overheadMb, int statedOutputBytes) {
    /** A run goes on past the limit, so that a near miss can be told from an endless loop. */
    private static final double NEAR_MISS = 1.5;

    private static final int SPARE_IDLE_MS = 1000;
    private static final int SPARE_OUTPUT_BYTES = 1 << 20;

    public static TestLimits of(Limits limits, Language language, int overheadMb, double timeFactor) {
        long timeMs = limits.extraTime() ? language.allowance().timeMs(limits.timeMs()) : limits.timeMs();
        return new TestLimits(
                Math.max(1, Math.round(timeMs * timeFactor)),
                limits.extraMemory() ? language.allowance().memoryMb(limits.memoryMb()) : limits.memoryMb(),
                overheadMb,
                limits.outputBytes());
    }

    RunLimits forTest(TestCase test) {
        return new RunLimits(
                (long) (timeMs * NEAR_MISS),
                timeMs + SPARE_IDLE_MS,
                memoryMb + overheadMb,
                memoryMb,
                outputBytes(test));
    }

    /**
     * What a shared process may use in its whole life. That includes its start and all its warming up, so a test that
     * it passes would be far within the limits in a process of its own.
     */
    RunLimits forSharedProcess() {
        return new RunLimits(
                timeMs / 2, SPARE_IDLE_MS, (memoryMb + overheadMb) / 3, memoryMb, RunLimits.MAX_OUTPUT_BYTES);
    }

    /** Far more than any right output, yet so little that endless printing is stopped before it runs out of time. */
    int outputBytes(TestCase test) {
        long allowed = statedOutputBytes == Limits.DERIVED
                ? 4L * test.expectedData().size() + SPARE_OUTPUT_BYTES
                // A limit that is stated, or only usual, must still leave room for a right output with more blanks.
                : Math.max(statedOutputBytes, 2 * test.expectedData().size());
        return (int) Math.min(RunLimits.MAX_OUTPUT_BYTES, allowed);
    }

    /** Returns the code of a run that passed a limit or crashed, or null if its output is to decide. */
    @Nullable
    VerdictCode faultOf(Measurement run, @Nullable Crash crash) {
        if (run.ending() == Stopped.OUTPUT
                || run.ending().equals(new Measurement.Signalled(Measurement.Signalled.SIGXFSZ))) {
            return VerdictCode.OLE;
        }
        boolean overTime = run.ending() == Stopped.CPU || run.ending() == Stopped.IDLE || run.cpuMs() > timeMs;
        boolean full = run.memoryKb() > (long) memoryMb << 10;
        boolean crashed = !run.succeeded() && !(run.ending() instanceof Stopped);
        if (run.ending() == Stopped.MEMORY
                || run.memoryKb() > (long) (memoryMb + overheadMb) << 10
                || (crashed && crash != null && crash.outOfMemory())
                // A collector can spend all the time there is on a heap that is full.
                || (full && run.ending() == Stopped.CPU)) {
            return VerdictCode.MLE;
        }
        // Likewise, unwinding a stack that has overflowed takes a runtime long.
        if (overTime && !(crashed && full)) {
            return VerdictCode.TLE;
        }
        return crashed ? VerdictCode.RTE : null;
    }
}
