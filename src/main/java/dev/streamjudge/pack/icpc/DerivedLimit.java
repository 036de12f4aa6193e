package dev.streamjudge.pack.icpc;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.runner.CompiledProgram;
import dev.streamjudge.runner.LocalFiles;
import dev.streamjudge.runner.ProgramBox;
import dev.streamjudge.runner.StopPolicy;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestLimits;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import dev.streamjudge.sandbox.RunLimits;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A time limit that is worked out from how long a package's own solutions take on this machine. */
record DerivedLimit(int timeMs, List<String> notes) {
    private static final String RESULT = "result";

    /** There is no time limit yet, so a run gets a generous one. */
    private static final int MAX_RUN_MS = 20_000;

    /** Below this, no runtime is quicker by enough to change a limit. */
    private static final int WORTH_ANOTHER_TRY_MS = 100;

    /** How a solution did; {@code fault} is empty if it may be trusted. */
    private record Timing(long slowestMs, String fault) {}

    static DerivedLimit of(PreparedProblem problem, int memoryMb, IcpcPackage pack, ProgramPool pool) {
        long slowestMs = 0;
        boolean anyAccepted = false;
        List<String> faults = new ArrayList<>();
        List<String> obstacles = new ArrayList<>();
        for (BundledSolution solution : ExampleSolutions.of(pack)) {
            Set<List<Object>> seen = new HashSet<>();
            Predicate<String> timed = test -> (pack.config().legacy() && solution.isAccepted())
                    || solution.promises().stream()
                            .anyMatch(promise ->
                                    promise.boundsTime() && promise.tests().test(test));
            List<TestCase> tests = pack.tests().stream()
                    .filter(test -> timed.test(test.name()) && seen.add(pack.likenessOf(test)))
                    .toList();
            Optional<String> obstacle = solution.obstacle(pool.toolchains());
            if (tests.isEmpty() || obstacle.isPresent()) {
                obstacle.filter(unused -> solution.isAccepted())
                        .ifPresent(why -> obstacles.add(solution.code().name() + " cannot be run: " + why));
                continue;
            }
            Timing timing = new Stopwatch(problem, memoryMb, pool, tests, solution.isAccepted()).best(solution.code());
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
                    "it states no time limit, and none can be derived from an accepted solution: " + why
                            + "; give --time-limit");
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
            PreparedProblem problem, int memoryMb, ProgramPool pool, List<TestCase> tests, boolean mustPass) {
        /** A submission gets the better of CPython and PyPy, so a limit from the worse would be too kind. */
        Timing best(ProgramSource code) {
            Timing first = kept(code);
            Language second = code.language().orElseThrow().secondChance();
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
                        "time of " + code.name() + " on " + version + " in " + memoryMb,
                        folder -> Files.writeString(folder.resolve(RESULT), Long.toString(slowestMs(code))));
                return new Timing(Long.parseLong(cached.lines(RESULT).get(0)), "");
            } catch (BrokenProblemException e) {
                return new Timing(0, e.getMessage());
            }
        }

        private long slowestMs(ProgramSource code) {
            Toolchain toolchain = pool.toolchainOf(code);
            pool.build(code);
            try (ProgramBox box = ProgramBox.open(pool.toolchains().sandbox(), toolchain, problem, pool.deadline())) {
                JuryProgram program = pool.install(code, box.box());
                TestLimits limits =
                        new TestLimits(MAX_RUN_MS, memoryMb, toolchain.overheadMb(), RunLimits.MAX_OUTPUT_BYTES / 4);
                return slowestMs(
                        program,
                        box.runnerFor(
                                new CompiledProgram(box.box(), toolchain, program.program(), limits, Set.of(), false),
                                problem,
                                LocalFiles.NONE,
                                pool.heap()));
            }
        }

        private long slowestMs(JuryProgram program, TestRunner runner) {
            StopPolicy policy = mustPass ? StopPolicy.AT_FIRST_FAILURE : outcome -> outcome.code() == VerdictCode.TLE;
            SuiteResult result = SuiteResult.run(tests, runner, policy);
            TestRun failed = result.failure();
            if (failed != null && mustPass && failed.mismatch() != null) {
                throw new BrokenProblemException(
                        program.code().name() + " gives a wrong answer on "
                                + failed.test().name(),
                        failed.mismatch().message());
            } else if (failed != null && (mustPass || failed.code() == VerdictCode.TLE)) {
                throw program.failure(failed.measured(), "on " + failed.test().name());
            }

            return result.timeMs();
        }
    }
}
