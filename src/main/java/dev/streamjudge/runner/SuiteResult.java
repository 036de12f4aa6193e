package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Measurement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on the tests that were run, in their order.
 *
 * @param failure the failure at which the suite was stopped, or else the first; null if every test passed
 */
public record SuiteResult(
        List<TestOutcome> outcomes, @Nullable TestRun failure) {
    private static final int RERUNS = 2;

    /** Runs the tests in order, until the policy stops them. */
    public static SuiteResult run(List<TestCase> tests, TestRunner runner, StopPolicy policy) {
        List<TestOutcome> outcomes = new ArrayList<>();
        TestRun failure = null;
        for (TestCase test : tests) {
            TestRun run = runner.run(test);
            for (int rerun = 0; rerun < RERUNS && mayBeTheMachine(run); rerun++) {
                run = runner.run(test);
            }
            TestOutcome outcome = run.outcome();
            outcomes.add(outcome);
            boolean stop = policy.stopsAfter(outcome);
            if (!outcome.passed() && (stop || failure == null)) {
                failure = run;
            }
            if (stop) {
                break;
            }
        }
        return new SuiteResult(List.copyOf(outcomes), failure);
    }

    /** A busy machine slows a program even in CPU time, and one that is out of memory kills it. */
    private static boolean mayBeTheMachine(TestRun run) {
        Measurement.Ending ending = run.measured().ending();
        return (run.code() == VerdictCode.TLE && !(ending instanceof Measurement.Stopped))
                || ending.equals(new Measurement.Signalled(Measurement.Signalled.SIGKILL));
    }

    public int passed() {
        return (int) outcomes.stream().filter(TestOutcome::passed).count();
    }

    /** Returns the CPU time of the slowest test. */
    public long timeMs() {
        return outcomes.stream().mapToLong(TestOutcome::timeMs).max().orElse(0);
    }

    /** Returns the highest peak of memory in any test. */
    public long memoryKb() {
        return outcomes.stream().mapToLong(TestOutcome::memoryKb).max().orElse(0);
    }
}
