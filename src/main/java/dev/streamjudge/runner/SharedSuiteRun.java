package dev.streamjudge.runner;

import dev.streamjudge.runner.SharedRunner.Pass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Runs a suite with a {@link SharedRunner}. The time and memory of a verdict are those of a new process, so the tests
 * that can decide them are then run again in one.
 */
public final class SharedSuiteRun {
    /** With fewer, the first test and the repeated ones would leave nothing to gain. */
    private static final int FEWEST_TESTS = 5;

    /** The JVM's own compiler makes the peak creep up by less. */
    private static final long NOTABLE_GROWTH_KB = 2 << 10;

    /** About what a shared process holds beyond a new one, in garbage and compiled code. */
    private static final long EXCESS_KB = 16 << 10;

    private final TestRunner fresh;
    private final List<Pass> remeasured = new ArrayList<>();
    private SuiteResult result;

    private SharedSuiteRun(TestRunner fresh, SuiteResult result) {
        this.fresh = fresh;
        this.result = result;
    }

    /** Has {@code runSuite} run the suite, and shares a process where that leaves the result as {@code fresh} has it. */
    public static SuiteResult run(Suite suite, TestRunner fresh, Function<TestRunner, SuiteResult> runSuite) {
        // A score comes with the time and memory of every test.
        if (suite.blankScorecard().isPresent()
                || suite.tests().size() < FEWEST_TESTS
                || !(fresh instanceof StandardIoRunner standard
                        && standard.files().isEmpty())) {
            return runSuite.apply(fresh);
        }
        SharedRunner shared = new SharedRunner(standard);
        SharedSuiteRun run;
        try (shared) {
            run = new SharedSuiteRun(fresh, runSuite.apply(shared));
        }
        Set<String> reported =
                run.result.outcomes().stream().map(TestOutcome::test).collect(Collectors.toSet());
        List<Pass> passes = shared.passes().stream()
                .filter(pass -> reported.contains(pass.test().name()))
                .toList();
        return run.remeasureSlowest(passes) && run.remeasureHungriest(passes) ? run.result : runSuite.apply(fresh);
    }

    private boolean remeasureSlowest(List<Pass> passes) {
        return passes.stream()
                .max(Comparator.comparingLong(Pass::cpuMs))
                .map(this::remeasure)
                .orElse(true);
    }

    /** A test needs no more than the peak after it, so those with a peak near the highest figure are left out. */
    private boolean remeasureHungriest(List<Pass> passes) {
        List<Pass> hungriestFirst = passes.stream()
                .filter(pass -> pass.growthKb() >= NOTABLE_GROWTH_KB)
                .sorted(Comparator.comparingLong(Pass::peakKb).reversed())
                .toList();
        for (Pass pass : hungriestFirst) {
            if (pass.peakKb() > result.memoryKb() + EXCESS_KB && !remeasured.contains(pass) && !remeasure(pass)) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether the test is passed again. */
    private boolean remeasure(Pass pass) {
        remeasured.add(pass);
        TestOutcome outcome = SuiteResult.runFairly(pass.test(), fresh).outcome();
        result = result.with(outcome);
        return outcome.passed();
    }
}
