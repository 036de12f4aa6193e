package dev.streamjudge.runner;

import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.version.DerivedUse;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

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
        return of(problem, problem.suite(seed), allTests);
    }

    /** Returns a problem's suite with its derived tests. Where a problem has groups, those alone give the score. */
    static Suite of(PreparedProblem problem, long seed, boolean allTests, DerivedUse use) {
        Supplier<List<TestCase>> derived =
                () -> problem.derivedTests(seed).map(DerivedTests::tests).orElse(List.of());
        if (use == DerivedUse.STRICT && problem.scoring().isEmpty()) {
            return of(
                    problem,
                    Stream.concat(problem.suite(seed).stream(), derived.get().stream())
                            .toList(),
                    allTests);
        }
        Suite own = of(problem, seed, allTests);
        return use == DerivedUse.OFF ? own : new ThenDerived(own, derived);
    }

    private static Suite of(PreparedProblem problem, List<TestCase> tests, boolean allTests) {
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

    /** A suite, and then the derived tests for a program that passes it. They are not made until one does. */
    record ThenDerived(Suite own, Supplier<List<TestCase>> derived) implements Suite {
        @Override
        public List<TestCase> tests() {
            return own.tests();
        }

        @Override
        public SuiteResult run(TestRunner runner, BooleanSupplier outOfTime) {
            SuiteResult result = own.run(runner, outOfTime);
            List<TestCase> more = result.failure() == null ? derived.get() : List.of();
            return more.isEmpty() || outOfTime.getAsBoolean()
                    ? result
                    : new SuiteResult(
                            result.outcomes(),
                            result.decisive(),
                            result.scorecard(),
                            SuiteResult.run(more, runner, outcome -> !outcome.passed() || outOfTime.getAsBoolean()));
        }

        @Override
        public Optional<Scorecard> blankScorecard() {
            return own.blankScorecard();
        }
    }
}
