package dev.streamjudge.runner;

import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.score.Scoring;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The tests on which a program is judged, and how far it is run on them. */
public sealed interface Suite {
    List<TestCase> tests();

    /**
     * Runs the tests that decide the result.
     *
     * @param outOfTime see {@link ScoredRun#run}
     */
    SuiteResult run(TestRunner runner, BooleanSupplier outOfTime);

    /** Returns the result of a program that does not compile, if the suite is scored. */
    Optional<Scorecard> blankScorecard();

    /** Returns a problem's own suite. With {@code allTests}, one that has no scores gets them. */
    static Suite of(PreparedProblem problem, long seed, boolean allTests) {
        List<TestCase> tests = problem.suite(seed);
        return problem.scoring()
                .or(() -> allTests
                        ? Optional.of(Scoring.byShare(
                                tests.stream().map(TestCase::name).toList()))
                        : Optional.empty())
                .<Suite>map(scoring -> new Scored(tests, scoring, allTests))
                .orElseGet(() -> new PassFail(tests, StopPolicy.AT_FIRST_FAILURE));
    }

    /** Tests that are run in order. */
    record PassFail(List<TestCase> tests, StopPolicy policy) implements Suite {
        @Override
        public SuiteResult run(TestRunner runner, BooleanSupplier outOfTime) {
            return SuiteResult.run(tests, runner, policy);
        }

        @Override
        public Optional<Scorecard> blankScorecard() {
            return Optional.empty();
        }
    }

    /** Tests that earn points. With {@code allTests}, those that can no longer earn any are run too, for the record. */
    record Scored(List<TestCase> tests, Scoring scoring, boolean allTests) implements Suite {
        @Override
        public SuiteResult run(TestRunner runner, BooleanSupplier outOfTime) {
            return ScoredRun.run(this, runner, outOfTime);
        }

        @Override
        public Optional<Scorecard> blankScorecard() {
            return Optional.of(Scorecard.blank(scoring));
        }
    }
}
