package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on the tests that were run, in their order.
 *
 * @param decisive the failure at which the suite was stopped, or else the first, or else the last run
 * @param scorecard null unless the suite is scored
 * @param derived how it did on the derived tests, if it passed the others and there was time
 */
public record SuiteResult(
        List<TestOutcome> outcomes,
        TestRun decisive,
        @Nullable Scorecard scorecard,
        @Nullable SuiteResult derived) {
    private static final int RERUNS = 2;

    SuiteResult(List<TestOutcome> outcomes, TestRun decisive, @Nullable Scorecard scorecard) {
        this(outcomes, decisive, scorecard, null);
    }

    /** Runs the tests in order, until the policy stops them. There is at least one. */
    public static SuiteResult run(List<TestCase> tests, TestRunner runner, StopPolicy policy) {
        List<TestOutcome> outcomes = new ArrayList<>();
        TestRun decisive = null;
        for (TestCase test : tests) {
            TestRun run = runFairly(test, runner);
            TestOutcome outcome = run.outcome();
            outcomes.add(outcome);
            boolean stop = policy.stopsAfter(outcome);
            if (decisive == null || decisive.code() == VerdictCode.AC || (stop && !outcome.passed())) {
                decisive = run;
            }
            if (stop) {
                break;
            }
        }
        return new SuiteResult(List.copyOf(outcomes), Objects.requireNonNull(decisive), null);
    }

    /** Runs a test, and again if it may have failed through the machine. */
    public static TestRun runFairly(TestCase test, TestRunner runner) {
        TestRun run = runner.run(test);
        for (int rerun = 0; rerun < RERUNS && mayBeTheMachine(run); rerun++) {
            run = runner.run(test);
        }
        return run;
    }

    /** A busy machine slows a program even in CPU time, and one that is out of memory kills it. */
    private static boolean mayBeTheMachine(TestRun run) {
        Measurement.Ending ending = run.measured().ending();
        return (run.code() == VerdictCode.TLE && !(ending instanceof Measurement.Stopped))
                || ending.equals(new Measurement.Signalled(Measurement.Signalled.SIGKILL));
    }

    /** Replaces the outcome of the same test. */
    SuiteResult with(TestOutcome again) {
        List<TestOutcome> all = outcomes.stream()
                .map(outcome -> outcome.test().equals(again.test()) ? again : outcome)
                .toList();
        return new SuiteResult(all, decisive, scorecard, derived);
    }

    /** Returns the failure that gives the verdict. A problem's rules may give full marks in spite of one. */
    public @Nullable TestRun failure() {
        return decisive.code() == VerdictCode.AC || (scorecard != null && scorecard.hasFullMarks()) ? null : decisive;
    }

    /** Returns the failure that gives the verdict, or else the one on a derived test. */
    public @Nullable TestRun anyFailure() {
        return derived == null ? failure() : derived.failure();
    }

    public int passed() {
        return (int) outcomes.stream().filter(TestOutcome::passed).count();
    }

    public boolean has(VerdictCode code) {
        return outcomes.stream().anyMatch(outcome -> outcome.code() == code) || (derived != null && derived.has(code));
    }

    /** Compares two runs of one suite, by score or else by the tests passed. */
    public boolean isBetterThan(SuiteResult other) {
        if (derived != null && other.derived != null) {
            return derived.isBetterThan(other.derived);
        } else if (scorecard != null && other.scorecard != null && scorecard.score() != other.scorecard.score()) {
            return scorecard.isBetterThan(other.scorecard);
        }
        return passed() > other.passed();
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
