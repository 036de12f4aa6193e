package dev.streamjudge.judge;

import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.runner.CompiledProgram;
import dev.streamjudge.runner.LocalFiles;
import dev.streamjudge.runner.ProgramBox;
import dev.streamjudge.runner.SharedSuiteRun;
import dev.streamjudge.runner.Suite;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestLimits;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One program on one runtime: compiled in a box of its own, and run on a suite. */
final class Trial implements AutoCloseable {
    private final ProgramCheck check;
    private final Language runtime;
    private final Toolchain toolchain;
    private final ProgramBox box;
    private @Nullable Compilation compilation;
    private LocalFiles files = LocalFiles.NONE;
    private @Nullable SuiteResult result;

    Trial(ProgramCheck check, Language runtime) {
        this.check = check;
        this.runtime = runtime;
        this.toolchain = check.toolchains().require(runtime);
        this.box = ProgramBox.open(check.toolchains().sandbox(), toolchain, check.problem(), check.deadline());
    }

    boolean passes(TestCase test) {
        return compilation() instanceof Compiled && runner(files).run(test).code() == VerdictCode.AC;
    }

    /**
     * Runs the suite, and returns null if the program does not compile.
     *
     * @param timeShare how much of the time until the deadline a scored suite may take
     */
    @Nullable
    SuiteResult run(double timeShare) {
        if (compilation() instanceof Refused) {
            return null;
        }
        long spareMs = (long) (check.deadline().left().toMillis() * (1 - timeShare));
        BooleanSupplier outOfTime = () -> check.deadline().left().toMillis() < spareMs;
        SuiteResult plain = runSuite(files, outOfTime);
        TestRun failed = plain.failure();
        Optional<Refused> badSyntax = failed != null && plain.passed() == 0 && failed.code() == VerdictCode.RTE
                ? toolchain.checkSyntax(box.box())
                : Optional.empty();
        if (badSyntax.isPresent()) {
            compilation = badSyntax.get();
            return null;
        }
        result = failed == null || box.isInteractive() ? plain : withLocalFiles(plain, failed, outOfTime);
        return result;
    }

    /** Runs one more test, as {@link #run} has found that the program must be run. */
    TestRun run(TestCase test) {
        return SuiteResult.runFairly(test, runner(files));
    }

    TestLimits limits() {
        return program().limits();
    }

    /** Explains the failure of such a test. */
    Assessor.Shown explain(TestRun failed) {
        return new Assessor(check, runtime).shown(failed, program(), runner(files));
    }

    /** Describes the result of {@link #run(double)}. */
    Assessment assess() {
        Assessor assessor = new Assessor(check, runtime);
        if (compilation() instanceof Refused refused) {
            return assessor.compileError(refused);
        }
        return assessor.of(Objects.requireNonNull(result), program(), runner(files))
                .withNotes(files.note(check.problem().fileStem()).stream().toList());
    }

    @Override
    public void close() {
        box.close();
    }

    /** Files are offered only after a failure: a program that looks for one may behave otherwise when it is there. */
    private SuiteResult withLocalFiles(SuiteResult without, TestRun failed, BooleanSupplier outOfTime) {
        LocalFiles named = LocalFiles.namedIn(check.allText(), check.problem().fileStem());
        if (named.isEmpty()) {
            return without;
        }
        TestRun again = runner(named).run(failed.test());
        if (again.code() == failed.code()
                && again.output().equals(failed.output())
                && again.measured().errors().equals(failed.measured().errors())) {
            return without;
        }
        SuiteResult with = runSuite(named, outOfTime);
        if (without.isBetterThan(with)) {
            return without;
        }
        files = named;
        return with;
    }

    private SuiteResult runSuite(LocalFiles offered, BooleanSupplier outOfTime) {
        Suite suite = check.suite();
        return SharedSuiteRun.run(
                suite,
                runner(offered),
                runner -> suite.run(GradingProgress.counting(runner, suite.tests(), check.progress()), outOfTime));
    }

    private Compilation compilation() {
        if (compilation == null) {
            Submission.Program program = check.program();
            compilation = toolchain.compile(
                    box.box(),
                    ProgramFiles.submitted(program.source(), program.files(), check.language(), program.language()));
        }
        return compilation;
    }

    private CompiledProgram program() {
        TestLimits limits = TestLimits.of(
                check.problem().limits(),
                runtime,
                toolchain.overheadMb(),
                check.settings().timeFactor());
        return new CompiledProgram(
                box.box(),
                toolchain,
                (Compiled) compilation(),
                limits,
                check.program().files().keySet(),
                check.settings().freshProcesses());
    }

    private TestRunner runner(LocalFiles offered) {
        return box.runnerFor(program(), check.problem(), offered, check.heap());
    }
}
