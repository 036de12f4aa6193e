package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.runner.CompiledProgram;
import dev.streamjudge.runner.LocalFiles;
import dev.streamjudge.runner.StandardIoRunner;
import dev.streamjudge.runner.StopPolicy;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestLimits;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Judges one program: compiles it, runs its problem's tests until the policy stops them, and shrinks a failure.
 *
 * @param language as it was submitted; a second chance may be in another
 */
record ProgramCheck(
        PreparedProblem problem,
        List<TestCase> suite,
        StopPolicy policy,
        Language language,
        String source,
        Toolchains toolchains,
        HeapShare heap,
        JudgeSettings settings,
        Deadline deadline) {

    /** Anything else on a second runtime may only show how that runtime differs. */
    private static final Set<VerdictCode> TRUSTED_ON_SECOND_CHANCE =
            Set.of(VerdictCode.AC, VerdictCode.WA, VerdictCode.PE);

    Assessment check() {
        Optional<String> objection = problem.objectionTo(language.id(), source);
        if (objection.isPresent()) {
            return compileError(language, new Refused(objection.get(), ""));
        }
        Assessment assessment = withSecondChance();
        return assessment.code() == VerdictCode.CE
                ? assessment
                : assessment.withNotes(problem.suiteNotes(settings.testSeed()));
    }

    private Assessment withSecondChance() {
        Assessment first = checkOn(language);
        Language second = language.afterTimeout();
        if (first.code() != VerdictCode.TLE || second == null) {
            return first;
        }
        if (toolchains.find(second).isEmpty()) {
            return first.withNote(
                    "it might be quick enough on " + second.title() + ", but " + second.describeMissing());
        }
        Assessment retried = checkOn(second);
        String slowOn = toolchains.require(language).version();
        if (TRUSTED_ON_SECOND_CHANCE.contains(retried.code()) || retried.passed() > first.passed()) {
            return retried.withNote("too slow on " + slowOn + ", so it was judged on " + second.title());
        }
        return first.withNote("it was tried on " + second.title() + " too, and got " + retried.code() + " there");
    }

    private Assessment checkOn(Language runtime) {
        Toolchain toolchain = toolchains.require(runtime);
        try (Box box = toolchains.sandbox().open(toolchain.paths(), deadline)) {
            Compilation compilation = toolchain.compile(box, ProgramFiles.of(source.replaceFirst("^\uFEFF", "")));
            if (compilation instanceof Refused refused) {
                return compileError(runtime, refused);
            }
            TestLimits limits = TestLimits.of(problem.limits(), runtime, toolchain.overheadMb(), settings.timeFactor());
            CompiledProgram program = new CompiledProgram(box, toolchain, (Compiled) compilation, limits);
            TestRunner runner = runnerFor(program, LocalFiles.NONE);
            SuiteResult result = SuiteResult.run(suite, runner, policy);
            TestRun failed = result.failure();
            if (failed == null) {
                return assess(program, runner, result);
            }
            Optional<Refused> badSyntax = result.passed() == 0 && failed.code() == VerdictCode.RTE
                    ? toolchain.checkSyntax(box)
                    : Optional.empty();
            if (badSyntax.isPresent()) {
                return compileError(runtime, badSyntax.get());
            }
            Assessment assessment =
                    withLocalFiles(program, result, failed).orElseGet(() -> assess(program, runner, result));
            if (assessment.passed() == 0) {
                // A toolchain that is broken fails every program.
                toolchains.selfTest(runtime, deadline);
            }
            return assessment;
        }
    }

    /** The one place that chooses how a submission's tests are run. */
    private TestRunner runnerFor(CompiledProgram program, LocalFiles files) {
        return new StandardIoRunner(program, problem, files, heap);
    }

    /** Files are offered only after a failure: a program that looks for one may behave otherwise when it is there. */
    private Optional<Assessment> withLocalFiles(CompiledProgram program, SuiteResult without, TestRun failed) {
        LocalFiles files = LocalFiles.namedIn(source, problem.fileStem());
        if (files.isEmpty()) {
            return Optional.empty();
        }
        TestRunner runner = runnerFor(program, files);
        TestRun again = runner.run(failed.test());
        if (again.code() == failed.code()
                && again.output().equals(failed.output())
                && again.measured().errors().equals(failed.measured().errors())) {
            return Optional.empty();
        }
        SuiteResult result = SuiteResult.run(suite, runner, policy);
        return result.passed() < without.passed()
                ? Optional.empty()
                : Optional.of(assess(program, runner, result).withNote(files.note()));
    }

    private Assessment compileError(Language runtime, Refused refused) {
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
        return new Assessment(VerdictCode.CE, refused.summary(), notes, null, execution, List.of());
    }

    private Assessment assess(CompiledProgram program, TestRunner runner, SuiteResult result) {
        Execution execution = new Execution(
                result.passed(),
                suite.size(),
                result.timeMs(),
                result.memoryKb(),
                language.id(),
                program.toolchain().version());
        List<String> notes = new ArrayList<>(program.compiled().notes());
        TestRun failed = result.failure();
        if (failed == null) {
            String message = "passed all " + suite.size() + " tests";
            return new Assessment(VerdictCode.AC, message, notes, null, execution, result.outcomes());
        }
        if (!settings.feedback().shows(failed.test().secret())) {
            String message = Explanation.ofHidden(failed, program.limits());
            return new Assessment(failed.code(), message, notes, null, execution, result.outcomes());
        }
        TestRun shown = new Counterexample(runner, failed, program.limits().timeMs(), deadline)
                .smallest(problem, settings.testSeed());
        long before = failed.test().inputData().size();
        long after = shown.test().inputData().size();
        if (after < before) {
            notes.add(String.format(Locale.ROOT, "the input was shrunk from %,d to %,d characters", before, after));
        }
        OptionalInt line = shown.code() == VerdictCode.RTE ? runner.crashLine(shown) : OptionalInt.empty();
        String message = Explanation.of(shown, program.limits(), line);
        return new Assessment(shown.code(), message, notes, failureOf(shown), execution, result.outcomes());
    }

    private Failure failureOf(TestRun run) {
        TestCase test = run.test();
        return heap.holding(
                test,
                0,
                () -> Failure.of(
                        test.name(),
                        test.inputData().start(),
                        test.expectedData().start(),
                        run.output()));
    }
}
