package dev.streamjudge.judge;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Looks for the smallest input on which a program fails in the same way. */
final class Counterexample {
    private static final Set<VerdictCode> SHRUNK = Set.of(VerdictCode.WA, VerdictCode.PE, VerdictCode.RTE);

    /** Runs are counted too, but a slow program would make even a few of them long. */
    private static final long MAX_CPU_MS = 20_000;

    /** The search stops this long before the deadline, as a verdict with a large input is better than none. */
    private static final Duration RESERVE = Duration.ofSeconds(60);

    private final TestRunner runner;
    private final long timeLimitMs;
    private final Deadline deadline;
    private final TestRun failed;
    private TestRun smallest;
    private long spentMs;

    Counterexample(TestRunner runner, TestRun failed, long timeLimitMs, Deadline deadline) {
        this.runner = runner;
        this.failed = failed;
        this.smallest = failed;
        this.timeLimitMs = timeLimitMs;
        this.deadline = deadline;
    }

    TestRun smallest(PreparedProblem problem, long seed) {
        if (SHRUNK.contains(smallest.code())) {
            problem.shrink(smallest.test(), seed, PreparedProblem.SHRINK_RUNS, this::fails);
        }
        // An input that a verdict would cut is of no use, and only the test's own can be made again.
        return isShrunk() && !fitsAVerdict(smallest) ? failed : smallest;
    }

    /** Says how the input that {@link #smallest} returned came about, if it is not plain to see. */
    Optional<String> note(PreparedProblem problem) {
        long before = failed.test().inputData().size();
        long after = smallest.test().inputData().size();
        if (isShrunk() && fitsAVerdict(smallest)) {
            return Optional.of(
                    after < before
                            ? String.format(
                                    Locale.ROOT, "the input was shrunk from %,d to %,d characters", before, after)
                            : "the input was simplified, so it differs from the test's own");
        }
        String name = failed.test().name();
        return fitsAVerdict(failed)
                        || !(problem.generatorNames().contains(name) || DerivedTests.isDerived(failed.test()))
                ? Optional.empty()
                : Optional.of("`streamjudge generate " + problem.fingerprint().problemId() + " --generator '" + name
                        + "'` prints the whole input, with the grader's --test-seed as --seed");
    }

    private boolean isShrunk() {
        return !smallest.test().inputData().equals(failed.test().inputData());
    }

    private static boolean fitsAVerdict(TestRun run) {
        return run.test().inputData().size() <= EventLimits.TEXT_BYTES;
    }

    private boolean fails(TestCase candidate) {
        if (spentMs > MAX_CPU_MS || deadline.left().compareTo(RESERVE.plusMillis(4 * timeLimitMs)) < 0) {
            return false;
        }
        TestRun run = runner.run(candidate);
        spentMs += run.code() == VerdictCode.TLE ? timeLimitMs : run.measured().cpuMs();
        if (run.code() != smallest.code()) {
            return false;
        }
        smallest = run;
        return true;
    }
}
