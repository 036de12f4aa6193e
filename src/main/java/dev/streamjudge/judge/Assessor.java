package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Language;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.version.DerivedUse;
import dev.streamjudge.runner.CompiledProgram;
import dev.streamjudge.runner.Scorecard;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestOutcome;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Puts into words what became of a program on one runtime, with no more of the tests than may be shown. */
record Assessor(ProgramCheck check, Language runtime) {
    /** A failure, and the whole test that it shows the start of. */
    record Shown(TestCase test, Assessment assessment) {}

    Assessment compileError(Refused refused) {
        // A toolchain that is broken refuses every program.
        check.toolchains().selfTest(runtime, check.deadline());
        List<String> notes = new ArrayList<>(hostNotes().about(refused.diagnostics()));
        if (!refused.diagnostics().equals(refused.summary())
                && !refused.diagnostics().isEmpty()) {
            notes.add(refused.diagnostics());
        }
        Score score = check.suite()
                .blankScorecard()
                .map(card -> scoreOf(card, List.of(), VerdictCode.CE))
                .orElse(null);
        return new Assessment(VerdictCode.CE, refused.summary(), notes, null, execution(0, 0, 0), score, null);
    }

    Assessment of(SuiteResult result, CompiledProgram program, TestRunner runner) {
        Execution execution = execution(result.passed(), result.timeMs(), result.memoryKb());
        List<String> notes = new ArrayList<>(program.compiled().notes());
        Scorecard card = result.scorecard();
        Score score = card == null
                ? null
                : scoreOf(card, result.outcomes(), result.decisive().code());
        if (card != null && card.cutOff() > 0) {
            notes.add("the time for grading ran out, so tests that were not run count as failed: " + card.cutOff());
        }
        TestRun failed = result.anyFailure();
        Assessment passing = new Assessment(VerdictCode.AC, praise(result), notes, null, execution, score, result);
        if (result.failure() == null && card != null && !card.isAccepted()) {
            return new Assessment(
                    VerdictCode.WA, "the problem's grader rejects the result", notes, null, execution, score, result);
        } else if (failed == null) {
            return passing;
        }
        if (result.passed() == 0) {
            // A toolchain that is broken fails every program.
            check.toolchains().selfTest(runtime, check.deadline());
        }
        Assessment failure = check.program().customInput() != null
                        || check.settings().feedback().shows(failed.test().secret())
                ? shown(failed, program, runner).assessment()
                : new Assessment(failed.code(), Explanation.ofHidden(failed, program.limits()));
        Assessment failing = new Assessment(
                        failure.code(), failure.message(), notes, failure.failure(), execution, score, result)
                .withNotes(hostNotes().about(failed, runner))
                .withNotes(failure.notes());
        return result.failure() == null && check.settings().derived() == DerivedUse.DOUBT
                ? failing.asDoubt(passing.message())
                : failing;
    }

    /** Makes a failure as small as it can, and explains that. */
    Shown shown(TestRun failed, CompiledProgram program, TestRunner runner) {
        Counterexample search =
                new Counterexample(runner, failed, program.limits().timeMs(), check.deadline());
        TestRun shown = search.smallest(check.problem(), check.settings().testSeed());
        OptionalInt line = shown.code() == VerdictCode.RTE ? runner.crashLine(shown) : OptionalInt.empty();
        return new Shown(
                shown.test(),
                new Assessment(
                        shown.code(),
                        Explanation.of(shown, program.limits(), line),
                        search.note(check.problem()).stream().toList(),
                        failureOf(shown),
                        null,
                        null,
                        null));
    }

    private String praise(SuiteResult result) {
        int total = check.suite().tests().size();
        SuiteResult derived = result.derived();
        return (result.passed() == total
                        ? "passed all " + total + " tests"
                        : "passed " + result.passed() + " of " + total + " tests, which earns full marks")
                + (derived == null || derived.failure() != null ? "" : ", and " + derived.passed() + " derived ones");
    }

    private Execution execution(int passed, long timeMs, long memoryKb) {
        return new Execution(
                passed,
                check.suite().tests().size(),
                timeMs,
                memoryKb,
                check.language().id(),
                version());
    }

    /** Where fewer points are better, a rejected program has none, and not the best. */
    private @Nullable Score scoreOf(Scorecard card, List<TestOutcome> outcomes, VerdictCode firstFailure) {
        if (card.scoring().lowerIsBetter() && !card.isAccepted()) {
            return null;
        }
        return new ScoreDetails(card, check.suite().tests(), outcomes, firstFailure)
                .toScore(check.settings().feedback());
    }

    private HostNotes hostNotes() {
        return new HostNotes(runtime.hostFaults(), version(), check.allText());
    }

    private String version() {
        return check.toolchains().require(runtime).version();
    }

    private Failure failureOf(TestRun run) {
        TestCase test = run.test();
        String exchange = run.exchange();
        return check.heap()
                .holding(
                        test,
                        0,
                        () -> exchange != null
                                ? Failure.ofExchange(
                                        test.name(), test.inputData().start(), exchange)
                                : Failure.of(
                                        test.name(),
                                        test.inputData().start(),
                                        test.expectedData().start(),
                                        run.output()));
    }
}
