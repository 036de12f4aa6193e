package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Crash;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one run on a test.
 *
 * @param mismatch for {@code WA} and {@code PE}
 * @param crash what the runtime reported, if anything
 */
public record TestRun(
        TestCase test,
        VerdictCode code,
        Measurement measured,
        String output,
        Comparison.@Nullable Mismatch mismatch,
        @Nullable Crash crash) {

    public static VerdictCode codeOf(Comparison comparison) {
        if (comparison instanceof Comparison.Same) {
            return VerdictCode.AC;
        }
        return comparison instanceof Comparison.OtherLayout ? VerdictCode.PE : VerdictCode.WA;
    }

    TestOutcome outcome() {
        return new TestOutcome(test.name(), code, measured.cpuMs(), measured.memoryKb());
    }
}
