package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import java.util.OptionalDouble;

/**
 * How a program did on one test, without its output, so that a whole suite's outcomes can be kept.
 *
 * @param timeMs 0, like the memory, for a test that was passed in a shared process and not measured again
 * @param points those that the problem's checker gave
 */
public record TestOutcome(String test, VerdictCode code, long timeMs, long memoryKb, OptionalDouble points) {
    public boolean passed() {
        return code == VerdictCode.AC;
    }

    /** Returns the coarser result that packages tell apart. */
    public Result result() {
        return switch (code) {
            case AC -> Result.AC;
            case WA, PE, OLE -> Result.WA;
            case TLE -> Result.TLE;
            case RTE, MLE -> Result.RTE;
            case CE, INVALID, JE -> throw new IllegalArgumentException("no test ends in " + code);
        };
    }

    TestOutcome as(String otherTest) {
        return new TestOutcome(otherTest, code, timeMs, memoryKb, points);
    }
}
