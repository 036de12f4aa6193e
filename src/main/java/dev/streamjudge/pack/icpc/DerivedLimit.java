package dev.streamjudge.pack.icpc;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Language;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.runner.StopPolicy;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.RunLimits;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A time limit that is worked out from how long a package's own solutions take on this machine. */
record DerivedLimit(int timeMs, List<String> notes) {
    private static final String RESULT = "result";
    private static final int MAX_RUN_MS = 30_000;

    /** Below this, no runtime is quicker by enough to change a limit. */
    private static final int WORTH_ANOTHER_TRY_MS = 100;

    /** How a solution did; {@code fault} is empty if it may be trusted. */
    private record Timing(long slowestMs, String fault) {}

    static DerivedLimit of(IcpcPackage pack, Validators validators, ProgramPool pool) {
        long slowestMs = 0;
        boolean anyAccepted = false;
        List<String> faults = new ArrayList<>();
        List<String> obstacles = new ArrayList<>();
        for (BundledSolution solution : ExampleSolutions.of(pack)) {
            Predicate<String> timed = test -> solution.promises().stream()
                    .anyMatch(promise -> promise.boundsTime() && promise.tests().test(test));
            List<TestCase> tests = pack.tests().stream()
                    .filter(test -> timed.test(test.name()))
                    .toList();
            Optional<String> obstacle = solution.code().obstacle(pool.toolchains());
            if (tests.isEmpty() || obstacle.isPresent()) {
                obstacle.filter(unused -> solution.isAccepted())
                        .ifPresent(why -> obstacles.add(solution.code().name() + " cannot be run: " + why));
                continue;
            }
            Timing timing = new Stopwatch(pack, validators, pool, tests, solution.isAccepted()).best(solution.code());
            if (timing.fault().isEmpty()) {
                slowestMs = Math.max(slowestMs, timing.slowestMs());
                anyAccepted |= solution.isAccepted();
            } else if (solution.isAccepted()) {
                faults.add(timing.fault());
            }
        }
        if (!anyAccepted) {
            String why = Stream.concat(faults.stream(), obstacles.stream())
                    .findFirst()
                    .orElse("submissions/accepted/ is empty");
            throw new BrokenProblemException(
                    "it states no time limit, and none can be derived from an accepted solution: " + why);
        }
        int resolution = pack.config().resolutionMs();
        double steps = Math.max(1, Math.ceil(slowestMs * pack.config().timeMultiplier() / resolution));
        return new DerivedLimit(
                (int) (steps * resolution),
                faults.stream()
                        .limit(1)
                        .map(fault -> "the time limit was derived without one accepted solution: " + fault)
                        .toList());
    }

    private record Stopwatch(
            IcpcPackage pack, Validators validators, ProgramPool pool, List<TestCase> tests, boolean mustPass) {
        /** A submission gets the better of CPython and PyPy, so a limit from the worse would be too kind. */
        Timing best(ProgramSource code) {
            Timing first = kept(code);
            Language second = code.language().orElseThrow().afterTimeout();
            if (second == null
                    || (first.fault().isEmpty() && first.slowestMs() < WORTH_ANOTHER_TRY_MS)
                    || pool.toolchains().find(second).isEmpty()) {
                return first;
            }
            Timing other = kept(code.in(second));
            return other.fault().isEmpty() && (!first.fault().isEmpty() || other.slowestMs() < first.slowestMs())
                    ? other
                    : first;
        }

        /** Kept for each solution, so that work which passes one submission's deadline is not lost to the next. */
        private Timing kept(ProgramSource code) {
            String version =
                    pool.toolchains().require(code.language().orElseThrow()).version();
            try {
                PreparedCache.CachedFolder cached = pool.prepared(
                        "time of " + code.name() + " on " + version,
                        folder -> Files.writeString(folder.resolve(RESULT), Long.toString(slowestMs(code))));
                return new Timing(Long.parseLong(cached.lines(RESULT).get(0)), "");
            } catch (BrokenProblemException e) {
                return new Timing(0, e.getMessage());
            }
        }

        private long slowestMs(ProgramSource code) {
            JuryProgram program = pool.program(code);
            StopPolicy policy = mustPass ? StopPolicy.AT_FIRST_FAILURE : outcome -> outcome.code() == VerdictCode.TLE;
            SuiteResult result = SuiteResult.run(tests, test -> run(program, test), policy);
            TestRun failed = result.failure();
            if (failed != null && failed.mismatch() != null) {
                throw new BrokenProblemException(
                        code.name() + " gives a wrong answer on "
                                + failed.test().name(),
                        failed.mismatch().message());
            } else if (failed != null && (mustPass || failed.code() == VerdictCode.TLE)) {
                throw program.failure(failed.measured(), "on " + failed.test().name());
            }
            // A package can have dozens of solutions, whose boxes need not all stay open.
            pool.close();
            return result.timeMs();
        }

        /** There is no time limit yet, so a run gets a generous one. Only an accepted solution's output matters. */
        private TestRun run(JuryProgram program, TestCase test) {
            int memoryMb = pack.config().heading().limits().memoryMb();
            RunLimits limits = new RunLimits(MAX_RUN_MS, MAX_RUN_MS, memoryMb, memoryMb, RunLimits.MAX_OUTPUT_BYTES);
            return pool.heap().holding(test, limits.outputBytes() / 4, () -> {
                Measurement run = program.run(List.of(), test.inputData().bytes(), limits);
                if (!run.succeeded()) {
                    VerdictCode code = run.ending() == Measurement.Stopped.CPU ? VerdictCode.TLE : VerdictCode.RTE;
                    return new TestRun(test, code, run, "", null, null);
                }
                if (mustPass
                        && validators.check(test, pack.rulesOf(test.name()), run.output())
                                instanceof Comparison.Mismatch wrong) {
                    return new TestRun(test, TestRun.codeOf(wrong), run, "", wrong, null);
                }
                return new TestRun(test, VerdictCode.AC, run, "", null, null);
            });
        }
    }
}
