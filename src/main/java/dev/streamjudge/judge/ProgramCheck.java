package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.TestRunner.SuiteRun;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Judges one program: compiles it, runs its problem's tests until one fails, and shrinks that one.
 *
 * @param language as it was submitted; a second chance may be in another
 */
record ProgramCheck(
        Problem problem,
        List<TestCase> suite,
        Language language,
        String source,
        Toolchains toolchains,
        JudgeSettings settings,
        Deadline deadline) {

    /** Anything else on a second runtime may only show how that runtime differs. */
    private static final Set<VerdictCode> TRUSTED_ON_SECOND_CHANCE =
            Set.of(VerdictCode.AC, VerdictCode.WA, VerdictCode.PE);

    Finding check() {
        Optional<String> objection = problem.objectionTo(language.id(), source);
        if (objection.isPresent()) {
            return compileError(language, new Refused(objection.get(), ""));
        }
        Finding finding = withSecondChance();
        return finding.code() == VerdictCode.CE ? finding : finding.withNotes(problem.suiteNotes(settings.testSeed()));
    }

    private Finding withSecondChance() {
        Finding first = checkOn(language);
        Language second = language.afterTimeout();
        if (first.code() != VerdictCode.TLE || second == null) {
            return first;
        }
        if (toolchains.find(second).isEmpty()) {
            return first.withNote(
                    "it might be quick enough on " + second.title() + ", but " + second.describeMissing());
        }
        Finding retried = checkOn(second);
        String slowOn = toolchains.require(language).version();
        if (TRUSTED_ON_SECOND_CHANCE.contains(retried.code()) || retried.passed() > first.passed()) {
            return retried.withNote("too slow on " + slowOn + ", so it was judged on " + second.title());
        }
        return first.withNote("it was tried on " + second.title() + " too, and got " + retried.code() + " there");
    }

    private Finding checkOn(Language runtime) {
        Toolchain toolchain = toolchains.require(runtime);
        try (Box box = toolchains.sandbox().open(toolchain.paths(), deadline)) {
            Compilation compilation = toolchain.compile(box, ProgramFiles.of(source.replaceFirst("^\uFEFF", "")));
            if (compilation instanceof Refused refused) {
                return compileError(runtime, refused);
            }
            Compiled program = (Compiled) compilation;
            Budget budget = Budget.of(problem.limits(), runtime, toolchain.overheadMb(), settings.timeFactor());
            TestRunner runner = new TestRunner(problem, box, toolchain, program, budget, LocalFiles.NONE);
            SuiteRun run = runner.runSuite(suite);
            TestResult failed = run.failed();
            if (failed == null) {
                return finding(runner, run);
            }
            Optional<Refused> badSyntax = run.passed() == 0 && failed.code() == VerdictCode.RTE
                    ? toolchain.checkSyntax(box)
                    : Optional.empty();
            if (badSyntax.isPresent()) {
                return compileError(runtime, badSyntax.get());
            }
            Finding finding = withLocalFiles(runner, run, failed).orElseGet(() -> finding(runner, run));
            if (finding.passed() == 0) {
                toolchains.selfTest(runtime, deadline);
            }
            return finding;
        }
    }

    /** Files are offered only after a failure: a program that looks for one may behave otherwise when it is there. */
    private Optional<Finding> withLocalFiles(TestRunner plain, SuiteRun plainRun, TestResult failed) {
        LocalFiles files = LocalFiles.namedIn(source, problem.description().fileStem());
        if (files.isEmpty()) {
            return Optional.empty();
        }
        TestRunner runner = plain.with(files);
        TestResult again = runner.run(failed.test());
        if (again.code() == failed.code()
                && again.output().equals(failed.output())
                && again.run().errors().equals(failed.run().errors())) {
            return Optional.empty();
        }
        SuiteRun run = runner.runSuite(suite);
        return run.passed() < plainRun.passed()
                ? Optional.empty()
                : Optional.of(finding(runner, run).withNote(files.note()));
    }

    private Finding compileError(Language runtime, Refused refused) {
        // A toolchain that is broken refuses every program.
        toolchains.selfTest(runtime, deadline);
        Execution execution = new Execution(
                0,
                suite.size(),
                0,
                0,
                language.id(),
                toolchains.require(runtime).version());
        List<String> notes = refused.diagnostics().equals(refused.summary())
                        || refused.diagnostics().isEmpty()
                ? List.of()
                : List.of(refused.diagnostics());
        return new Finding(VerdictCode.CE, refused.summary(), notes, null, execution);
    }

    private Finding finding(TestRunner runner, SuiteRun run) {
        Execution execution = new Execution(
                run.passed(),
                suite.size(),
                run.timeMs(),
                run.memoryKb(),
                language.id(),
                runner.toolchain().version());
        List<String> notes = new ArrayList<>(runner.program().notes());
        TestResult failed = run.failed();
        if (failed == null) {
            return new Finding(VerdictCode.AC, "passed all " + suite.size() + " tests", notes, null, execution);
        }
        if (!settings.feedback().shows(failed.test().secret())) {
            return new Finding(failed.code(), Explanation.ofHidden(failed, runner.budget()), notes, null, execution);
        }
        TestResult shown = Counterexample.smallest(runner, failed, settings.testSeed());
        TestCase test = shown.test();
        if (test.inputData().size() < failed.test().inputData().size()) {
            notes.add(String.format(
                    Locale.ROOT,
                    "the input was shrunk from %,d to %,d characters",
                    failed.test().inputData().size(),
                    test.inputData().size()));
        }
        OptionalInt line = shown.code() == VerdictCode.RTE ? runner.crashLine(shown) : OptionalInt.empty();
        Failure failure = HeapShare.holding(
                HeapShare.of(test, 0),
                () -> Failure.of(
                        test.name(),
                        test.inputData().start(),
                        test.expectedData().start(),
                        shown.output()));
        return new Finding(shown.code(), Explanation.of(shown, runner.budget(), line), notes, failure, execution);
    }
}
