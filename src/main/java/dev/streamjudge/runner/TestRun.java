package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Crash;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one run on a test.
 *
 * @param comparison null if the run failed before its output mattered
 * @param crash what the runtime reported, if anything
 * @param exchange the end of what the program and an interactor wrote to each other
 */
public record TestRun(
        TestCase test,
        VerdictCode code,
        Measurement measured,
        String output,
        @Nullable Comparison comparison,
        @Nullable Crash crash,
        @Nullable String exchange) {
    public TestRun(
            TestCase test,
            VerdictCode code,
            Measurement measured,
            String output,
            @Nullable Comparison comparison,
            @Nullable Crash crash) {
        this(test, code, measured, output, comparison, crash, null);
    }

    public static VerdictCode codeOf(Comparison comparison) {
        if (comparison instanceof Comparison.Same) {
            return VerdictCode.AC;
        }
        return comparison instanceof Comparison.OtherLayout ? VerdictCode.PE : VerdictCode.WA;
    }

    /** Returns what is wrong with the output, for {@code WA} and {@code PE}. */
    public Comparison.@Nullable Mismatch mismatch() {
        return comparison instanceof Comparison.Mismatch mismatch ? mismatch : null;
    }

    TestOutcome outcome() {
        return new TestOutcome(
                test.name(),
                code,
                measured.cpuMs(),
                measured.memoryKb(),
                comparison == null ? OptionalDouble.empty() : comparison.points());
    }
}
