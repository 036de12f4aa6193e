package dev.streamjudge.judge;

import dev.streamjudge.event.Submission;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.language.Language;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import dev.streamjudge.runner.Scorecard;
import dev.streamjudge.runner.StopPolicy;
import dev.streamjudge.runner.Suite;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestOutcome;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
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
            Strength.of(prepared, judge.settings()).account().forEach(results);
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
        List<CheckResult> results = new ArrayList<>();
        if (!program.scores().isEmpty()) {
            results.add(run(problem, program, (prepared, deadline) -> checkScores(prepared, program, deadline)));
        }
        program.promises()
                .forEach(promise -> results.add(
                        run(problem, program, (prepared, deadline) -> check(prepared, program, promise, deadline))));
        return results.stream()
                .filter(result -> result.level() == CheckResult.Level.FAILED)
                .findFirst()
                .orElse(results.get(0));
    }

    /** Like a submission, each run of a solution has a deadline of its own. */
    private CheckResult run(
            Problem problem,
            ExampleSolution.Testable program,
            BiFunction<PreparedProblem, Deadline, CheckResult> check) {
        Deadline deadline = new Deadline(judge.settings().deadline());
        try (PreparedProblem prepared = problem.open(deadline.left())) {
            return check.apply(prepared, deadline);
        } catch (BrokenProblemException e) {
            return CheckResult.failed(program.name(), "JE: " + e.withEvidence());
        } catch (HostException | Deadline.PassedException e) {
            return CheckResult.failed(program.name(), "JE: " + e.getMessage());
        }
    }

    private CheckResult check(
            PreparedProblem prepared, ExampleSolution.Testable program, ExpectedVerdicts promise, Deadline deadline) {
        List<TestCase> tests = prepared.suite(seed).stream()
                .filter(test -> promise.tests().test(test.name()))
                .toList();
        if (tests.isEmpty()) {
            return CheckResult.failed(program.name(), "submissions.yaml makes a promise about tests that do not exist");
        }
        StopPolicy onceDecided = outcome -> breaks(outcome, promise) || (!outcome.passed() && keeps(outcome, promise));
        return compare(
                program.name(), assess(prepared, new Suite.PassFail(tests, onceDecided), program, deadline), promise);
    }

    private CheckResult checkScores(PreparedProblem prepared, ExampleSolution.Testable program, Deadline deadline) {
        Assessment assessment = assess(prepared, Suite.of(prepared, seed, false), program, deadline);
        SuiteResult result = assessment.result();
        Scorecard card = result == null ? null : result.scorecard();
        if (result == null || card == null) {
            return CheckResult.failed(
                    program.name(),
                    result == null
                            ? "CE: " + assessment.message()
                            : "it is promised a score, and the problem gives none");
        }
        TestRun failed = result.failure();
        String got = Numbers.plain(card.score()) + " points, "
                + (failed == null
                        ? "AC"
                        : failed.code() + " on " + failed.test().name());
        return program.scores().stream()
                .filter(promise -> !promise.test()
                        .holds(
                                card.isAccepted(promise.group()),
                                card.scoreOf(promise.group()),
                                card.hasFullMarks(),
                                failed == null))
                .findFirst()
                .map(promise -> CheckResult.failed(
                        program.name(),
                        "promised " + promise.description() + ", got " + got
                                + (failed == null ? "" : ": " + assessment.message())))
                .orElseGet(() -> CheckResult.ok(program.name(), got));
    }

    private Assessment assess(
            PreparedProblem prepared, Suite suite, ExampleSolution.Testable program, Deadline deadline) {
        Language language =
                judge.toolchains().languages().find(program.languageId()).orElseThrow();
        return judge.run(
                prepared,
                suite,
                language,
                new Submission.Program(program.languageId(), program.source(), program.files(), null),
                deadline);
    }

    private static CheckResult compare(String name, Assessment assessment, ExpectedVerdicts promise) {
        if (assessment.result() == null) {
            return CheckResult.failed(name, assessment.code() + ": " + assessment.message());
        }
        List<TestOutcome> outcomes = assessment.result().outcomes();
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
        return !promise.permitted().contains(outcome.result());
    }

    private static boolean keeps(TestOutcome outcome, ExpectedVerdicts promise) {
        return promise.required().contains(outcome.result());
    }
}
