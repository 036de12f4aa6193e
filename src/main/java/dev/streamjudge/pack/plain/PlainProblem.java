package dev.streamjudge.pack.plain;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.pack.program.TestlibChecker;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A problem that is inputs and answers, and perhaps a checker. */
final class PlainProblem extends PreparedFolder {
    private final FileTree tree;
    private final List<TestCase> tests;
    private final Optional<ProgramSource> checker;

    PlainProblem(ProblemLocation location, Heading heading, FileTree tree, ProgramPool pool) {
        super(location, heading, pool);
        this.tree = tree;
        TestPairs found = new TestPairs(tree.files().keySet());
        found.fault().ifPresent(fault -> {
            throw new BrokenProblemException(fault);
        });
        boolean namesDiffer = found.pairs().stream()
                        .map(pair -> pair.input().testName())
                        .distinct()
                        .count()
                == found.pairs().size();
        this.tests = found.pairs().stream()
                .map(pair -> test(
                        pair,
                        namesDiffer ? pair.input().testName() : pair.input().path()))
                .toList();
        this.checker = findChecker();
    }

    @Override
    public void requireTools() {
        checker.ifPresent(pool::requireRunnable);
    }

    @Override
    public Limits limits() {
        return checker.isPresent() ? heading.limits().withOutputBytes(CHECKED_OUTPUT_BYTES) : heading.limits();
    }

    @Override
    public List<TestCase> suite(long seed) {
        checker.ifPresent(pool::program);
        return tests;
    }

    @Override
    public TestCase testFor(byte[] input) {
        return TestFiles.withInput(tests, input)
                .orElseThrow(() -> new BrokenProblemException(
                        "it has no solution, so an answer can be checked only for the input of one of its tests"));
    }

    @Override
    public Comparison check(TestCase test, byte[] output) {
        byte[] answer = test.expectedData().bytes();
        return checker.map(code ->
                        new TestlibChecker(pool.program(code)).check(test, output, answer, TestlibChecker.OUT_OF_ONE))
                .orElseGet(() -> TestFiles.compare(answer, output));
    }

    @Override
    public List<TestCase> samples() {
        return TestFiles.samplesAmong(tests);
    }

    @Override
    public ExportRules exportRules() {
        return TestlibChecker.exportRules(checker, Optional.empty(), List.of(), pool);
    }

    @Override
    protected List<BundledSolution> bundledSolutions() {
        return List.of();
    }

    @Override
    public void audit(long seed, Consumer<CheckResult> results) {
        results.accept(countOf(tests));
        checker.ifPresent(code -> results.accept(tests.stream()
                .filter(test -> !(check(test, test.expectedData().bytes()) instanceof Comparison.Same))
                .findFirst()
                .map(test -> CheckResult.failed(code.name(), "rejects the answer of " + test.name()))
                .orElseGet(() -> CheckResult.ok(code.name(), "accepts every answer"))));
    }

    private TestCase test(TestPairs.TestPair pair, String name) {
        List<String> answers =
                pair.answers().stream().map(TestFileName::path).sorted().toList();
        Data answer = TestFiles.answer(tree, answers.get(0));
        for (String other : answers.subList(1, answers.size())) {
            if (!Arrays.equals(answer.bytes(), TestFiles.answer(tree, other).bytes())) {
                throw new BrokenProblemException("both " + answers.get(0) + " and " + other + " are answers to "
                        + pair.input().path() + ", and they differ; remove one");
            }
        }
        return new TestCase(
                name,
                TestFiles.input(tree, pair.input().path()),
                answer,
                pair.input().isSecret());
    }

    /** A script called {@code check} is as likely to be the teacher's test runner, so that name counts only for C++. */
    private Optional<ProgramSource> findChecker() {
        List<String> found = tree.files().keySet().stream()
                .filter(path ->
                        path.matches("(?i)(.*/)?(checker\\.\\w+|check\\.(cpp|cc))") && ProgramSource.isSource(path))
                .toList();
        if (found.size() > 1) {
            throw new BrokenProblemException("it has both " + found.get(0) + " and " + found.get(1));
        }
        return found.stream()
                .findFirst()
                .map(path -> ProgramSource.withHeaders(
                        path, tree, "", Optional.empty(), pool.toolchains().languages()));
    }
}
