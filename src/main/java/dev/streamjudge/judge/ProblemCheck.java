package dev.streamjudge.judge;

import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Language;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import dev.streamjudge.runner.StopPolicy;
import dev.streamjudge.runner.TestOutcome;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Verifies a problem as its author would. Its solutions get their verdicts from the judge that grades submissions. */
public final class ProblemCheck {
    /** Longer than a submission gets, as every generator is run three times. */
    private static final Duration TIME_FOR_AUDIT = Duration.ofMinutes(30);

    private final Judge judge;
    private final long seed;

    /** The judge should show every test, so that a failure can be explained. */
    public ProblemCheck(Judge judge) {
        this.judge = judge;
        this.seed = judge.settings().testSeed();
    }

    public void check(Problem problem, Consumer<CheckResult> results) {
        try (PreparedProblem prepared = problem.open(TIME_FOR_AUDIT)) {
            prepared.audit(seed, results);
            prepared.suiteNotes(seed).forEach(note -> results.accept(CheckResult.note("tests", note)));
            prepared.solutions().forEach(solution -> results.accept(check(problem, solution)));
        } catch (BrokenProblemException e) {
            results.accept(CheckResult.failed("problem", e.withEvidence()));
        } catch (Deadline.PassedException e) {
            results.accept(CheckResult.failed("problem", "preparing it takes too long"));
        }
    }

    private CheckResult check(Problem problem, ExampleSolution solution) {
        if (solution instanceof ExampleSolution.Untestable untestable) {
            return CheckResult.skipped(untestable.name(), untestable.reason());
        }
        ExampleSolution.Testable program = (ExampleSolution.Testable) solution;
        List<CheckResult> results = program.promises().stream()
                .map(promise -> check(problem, program, promise))
                .toList();
        return results.stream()
                .filter(result -> result.level() == CheckResult.Level.FAILED)
                .findFirst()
                .orElse(results.get(0));
    }

    /** Like a submission, each run of a solution has a deadline of its own. */
    private CheckResult check(Problem problem, ExampleSolution.Testable program, ExpectedVerdicts promise) {
        Deadline deadline = new Deadline(judge.settings().deadline());
        try (PreparedProblem prepared = problem.open(deadline.left())) {
            List<TestCase> tests = prepared.suite(seed).stream()
                    .filter(test -> promise.tests().test(test.name()))
                    .toList();
            if (tests.isEmpty()) {
                return CheckResult.failed(
                        program.name(), "submissions.yaml makes a promise about tests that do not exist");
            }
            StopPolicy onceDecided =
                    outcome -> breaks(outcome, promise) || (!outcome.passed() && keeps(outcome, promise));
            Language language =
                    judge.toolchains().languages().find(program.languageId()).orElseThrow();
            Assessment assessment = judge.run(prepared, tests, onceDecided, language, program.source(), deadline);
            return compare(program.name(), assessment, promise);
        } catch (BrokenProblemException e) {
            return CheckResult.failed(program.name(), "JE: " + e.withEvidence());
        } catch (HostException | Deadline.PassedException e) {
            return CheckResult.failed(program.name(), "JE: " + e.getMessage());
        }
    }

    private static CheckResult compare(String name, Assessment assessment, ExpectedVerdicts promise) {
        List<TestOutcome> outcomes = assessment.outcomes();
        if (outcomes.isEmpty()) {
            return CheckResult.failed(name, assessment.code() + ": " + assessment.message());
        }
        String promised = "promised " + promise.describe() + ", got ";
        TestOutcome last = outcomes.get(outcomes.size() - 1);
        if (breaks(last, promise)) {
            return CheckResult.failed(
                    name, promised + describe(last) + (last.passed() ? "" : ": " + assessment.message()));
        }
        if (!last.passed() && keeps(last, promise)) {
            return CheckResult.ok(name, describe(last));
        }
        long slowestMs = outcomes.stream().mapToLong(TestOutcome::timeMs).max().orElseThrow();
        String got = outcomes.stream()
                .filter(outcome -> !outcome.passed())
                .findFirst()
                .map(ProblemCheck::describe)
                .orElse("AC in " + slowestMs + " ms");
        return outcomes.stream().anyMatch(outcome -> keeps(outcome, promise))
                ? CheckResult.ok(name, got)
                : CheckResult.failed(name, promised + got);
    }

    private static String describe(TestOutcome outcome) {
        return outcome.code() + " on " + outcome.test();
    }

    private static boolean breaks(TestOutcome outcome, ExpectedVerdicts promise) {
        return !promise.permitted().contains(resultOf(outcome));
    }

    private static boolean keeps(TestOutcome outcome, ExpectedVerdicts promise) {
        return promise.required().contains(resultOf(outcome));
    }

    private static Result resultOf(TestOutcome outcome) {
        return switch (outcome.code()) {
            case AC -> Result.AC;
            case WA, PE, OLE -> Result.WA;
            case TLE -> Result.TLE;
            case RTE, MLE -> Result.RTE;
            case CE, INVALID, JE -> throw new IllegalArgumentException("no test ends in " + outcome.code());
        };
    }
}
