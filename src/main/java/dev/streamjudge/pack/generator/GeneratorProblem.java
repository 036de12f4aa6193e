package dev.streamjudge.pack.generator;

import dev.streamjudge.pack.derived.Basis;
import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.pack.program.TestlibChecker;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.version.TestsVersions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem that is a reference solution and some sources of inputs. */
final class GeneratorProblem extends PreparedFolder {
    /** A suite whose inputs are all smaller will hardly catch a program that is too slow. */
    private static final int LARGE_BYTES = 20_000;

    /** A longer input is no help as an example. */
    private static final int SAMPLE_BYTES = 2000;

    private static final int SAMPLE_DRAWS = 3;

    private final GeneratorFolder folder;

    private final Jury jury;
    private final Map<Long, GeneratedTests> seededBySeed = new HashMap<>();
    private @Nullable GeneratedTests fixed;

    GeneratorProblem(ProblemLocation location, GeneratorFolder folder, ProgramPool pool) {
        super(location, folder.metadata().heading(), pool);
        this.folder = folder;

        this.jury = new Jury(folder, pool);
    }

    @Override
    public Limits limits() {
        Limits stated = heading.limits();
        return jury.hasChecker() ? stated.withOutputBytes(CHECKED_OUTPUT_BYTES) : stated;
    }

    @Override
    public void requireTools() {
        jury.programs().forEach(pool::requireRunnable);
    }

    @Override
    public ExportRules exportRules() {
        return TestlibChecker.exportRules(folder.only("checker"), Optional.empty(), List.of(), pool);
    }

    @Override
    public List<TestCase> suite(long seed) {
        List<TestCase> drawn = seeded(seed).tests();
        List<TestCase> suite = Stream.concat(fixed().tests().stream(), drawn.stream())
                .sorted(Comparator.comparingLong(test -> test.inputData().size()))
                .toList();
        if (suite.isEmpty()) {
            throw new BrokenProblemException("it has no tests: no generator and no fixed input");
        }
        return suite;
    }

    @Override
    public List<String> suiteNotes(long seed) {
        List<String> notes = new ArrayList<>(fixed().notes());
        notes.addAll(seeded(seed).notes());
        notes.addAll(layoutNotes());
        return notes;
    }

    @Override
    public Optional<String> sizeNote(long seed) {
        List<TestCase> suite = suite(seed);
        long largest = suite.get(suite.size() - 1).inputData().size();
        return largest >= LARGE_BYTES || folder.metadata().outputOnly()
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "this suite has no large test (its longest input has %,d bytes), so a program may pass it and"
                                + " still be too slow or overflow",
                        largest));
    }

    @Override
    protected Optional<Basis> basis() {
        Stream<ProgramSource> others = folder.programs("correct").stream()
                .filter(code -> !code.name().equals(jury.reference().name()));
        return Basis.of(
                folder.only("validator").stream().toList(),
                () -> Stream.concat(Stream.of(jury.reference()), others).toList(),
                pool);
    }

    @Override
    public Optional<String> folderForNewTests() {
        return Optional.of("");
    }

    @Override
    public TestCase testFor(byte[] input) throws InvalidInputException {
        // A reference that fails its samples must not judge an answer either.
        fixed();
        byte[] valid = validated(PlainText.ended(PlainText.of(input)));
        String name = jury.validates() ? "this input" : "this input, which may be invalid (there is no validator)";
        return solved("this answer", valid, name);
    }

    /** @param inMessages what to call the input if the reference fails on it */
    private TestCase solved(String name, byte[] input, String inMessages) {
        byte[] expected = pool.heap()
                .holding(
                        TestFiles.MAX_ANSWER_BYTES,
                        () -> jury.solve(input, inMessages).output());
        return new TestCase(name, new Data.Binary(input), new Data.Binary(expected), false);
    }

    private byte[] validated(byte[] input) throws InvalidInputException {
        try {
            return jury.validated(input);
        } catch (InvalidInputException e) {
            if (fixed().tests().isEmpty()) {
                // This throws if the validator rejects the generators' inputs too.
                seeded(TestsVersions.DEFAULT_SEED);
            }
            throw e;
        }
    }

    @Override
    public List<String> answerNotes() {
        return Stream.concat(jury.validates() ? Stream.empty() : Stream.of(UNCHECKED_INPUT), layoutNotes().stream())
                .toList();
    }

    private List<String> layoutNotes() {
        return fixed().looseLayout()
                ? List.of("spaces and line breaks are not judged, as the reference solution's differ from the samples'")
                : List.of();
    }

    @Override
    public Comparison check(TestCase test, byte[] output) {
        Comparison comparison = jury.check(test, output);
        return comparison instanceof Comparison.OtherLayout && fixed().looseLayout()
                ? new Comparison.Same()
                : comparison;
    }

    @Override
    public List<TestCase> samples() {
        return TestFiles.samplesAmong(folder.fixedInputs().stream()
                .flatMap(name -> folder
                        .answerTo(name)
                        .map(answer -> new TestCase(name, folder.data(name, TestFiles.MAX_INPUT_BYTES), answer, false))
                        .stream())
                .toList());
    }

    /** The tests of a secret seed stay secret, as this draws with the default one. */
    @Override
    public Optional<TestCase> makeSample() {
        Stream<byte[]> fixedInputs = folder.fixedInputs().stream()
                .map(name -> folder.data(name, TestFiles.MAX_INPUT_BYTES))
                .filter(input -> input.size() <= SAMPLE_BYTES)
                .map(input -> PlainText.ended(input.bytes()));
        Stream<byte[]> drawn = GeneratorRun.seeded(folder).stream()
                .limit(SAMPLE_DRAWS)
                .map(draws -> draws.get(0))
                .map(draw -> pool.heap().holding(draw.likelyBytes(), () -> draw.run(pool, TestsVersions.DEFAULT_SEED)));
        return Stream.concat(fixedInputs, drawn)
                .filter(input -> input.length <= SAMPLE_BYTES)
                .findFirst()
                .flatMap(this::solvedSample);
    }

    private Optional<TestCase> solvedSample(byte[] input) {
        try {
            return Optional.of(solved("example", jury.validated(input), "an example"));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<String> generatorNames() {
        return GeneratorRun.all(folder).stream().map(GeneratorRun::name).toList();
    }

    @Override
    public byte[] generate(String name, long seed) {
        GeneratorRun draw = GeneratorRun.all(folder).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            return jury.validated(draw.run(pool, seed));
        } catch (InvalidInputException e) {
            throw TestMaker.invalid(name, e.getMessage());
        }
    }

    @Override
    protected List<BundledSolution> bundledSolutions() {
        return Stream.concat(
                        folder.programs("correct").stream()
                                .map(code -> new BundledSolution(code, List.of(ExpectedVerdicts.ACCEPTED))),
                        folder.programs("rejected").stream()
                                .map(code -> new BundledSolution(code, List.of(ExpectedVerdicts.REJECTED))))
                .toList();
    }

    @Override
    public void audit(long seed, Consumer<CheckResult> results) {
        results.accept(CheckResult.ok(
                "tests", suite(seed).size() + ", solved by " + jury.reference().name()));
        new GeneratorAudit(folder, jury, pool, seed).run(results);
    }

    /** The tests that no seed changes, on which the reference has to agree with the author's answers. */
    private GeneratedTests fixed() {
        if (fixed == null) {
            fixed = GeneratedTests.read(
                    pool.prepared("fixed tests by " + jury.reference().name(), this::makeFixed));
        }
        return fixed;
    }

    private void makeFixed(Path into) throws IOException {
        pool.buildAhead(jury.programs());
        // A program that does not compile is a fault even where no fixed test would run it.
        jury.programs().forEach(pool::program);
        new TestMaker(folder, jury, pool, into).writeFixedTests();
    }

    private GeneratedTests seeded(long seed) {
        GeneratedTests tests = seededBySeed.get(seed);
        if (tests == null) {
            String what = seed + " tests by " + jury.reference().name();
            tests = GeneratedTests.read(pool.prepared(what, into -> makeSeeded(seed, into)));
            seededBySeed.put(seed, tests);
        }
        return tests;
    }

    private void makeSeeded(long seed, Path into) throws IOException {
        pool.buildAhead(Stream.concat(folder.programs("generator").stream(), jury.programs().stream())
                .toList());
        // A reference that fails its samples is the likelier cause of any other failure.
        fixed();
        new TestMaker(folder, jury, pool, into).writeSeededTests(seed);
    }
}
