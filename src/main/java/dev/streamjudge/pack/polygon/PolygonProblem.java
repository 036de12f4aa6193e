package dev.streamjudge.pack.polygon;

import dev.streamjudge.pack.derived.Basis;
import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.pack.program.TestlibChecker;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.Interactor;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.sandbox.BoxPair;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.RunLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A problem that is a Polygon package. */
final class PolygonProblem extends PreparedFolder {
    /** Where an interactor writes what the checker then reads as the program's output. */
    private static final String LOG = "log";

    private final PolygonPackage pack;
    private final List<TestCase> tests;
    private final Map<String, PolygonXml.ListedTest> listed = new HashMap<>();
    private final Optional<ProgramSource> checker;
    private final Optional<ProgramSource> interactor;
    private final Optional<PolygonScoring> points;

    PolygonProblem(ProblemLocation location, PolygonPackage pack, ProgramPool pool) {
        super(location, pack.xml().heading(), pool);
        this.pack = pack;
        this.tests = pack.tests();
        pack.xml()
                .tests()
                .forEach(test -> listed.put(tests.get(test.number() - 1).name(), test));
        this.checker = pack.asset("checker");
        this.interactor = pack.asset("interactor");
        boolean scored = pack.xml().hasPoints() || jury().anyMatch(TestlibChecker::givesPoints);
        this.points = scored ? Optional.of(new PolygonScoring(pack.xml(), tests)) : Optional.empty();
    }

    @Override
    public void requireTools() {
        jury().forEach(pool::requireRunnable);
    }

    @Override
    public Limits limits() {
        return heading.limits();
    }

    @Override
    public List<TestCase> suite(long seed) {
        pool.buildAhead(jury().toList());
        jury().forEach(pool::build);
        return points.isPresent()
                ? tests
                : Stream.concat(tests.stream(), pack.huntedTests().stream()).toList();
    }

    /** A new test would have no points. */
    @Override
    public Optional<String> folderForNewTests() {
        return points.isPresent() ? Optional.empty() : Optional.of("tests");
    }

    @Override
    public Optional<Scoring> scoring() {
        return points.map(PolygonScoring::scoring);
    }

    @Override
    public Optional<Interactor> interactor() {
        return interactor.map(code -> pool.interactor(code, TestlibInteractor::new));
    }

    @Override
    public TestCase testFor(byte[] input) throws InvalidInputException {
        if (interactor.isPresent()) {
            throw new BrokenProblemException(NO_ANSWERS);
        }
        Optional<TestCase> known = TestFiles.withInput(tests, input);
        if (known.isPresent()) {
            return known.get();
        }
        byte[] trimmed = PlainText.trimmed(PlainText.of(input));
        for (ProgramSource validator : validators()) {
            Optional<String> complaint =
                    TestlibChecker.complaintAboutInput(pool.program(validator), List.of(), trimmed);
            if (complaint.isPresent()) {
                throw new InvalidInputException(complaint.get());
            }
        }
        ProgramSource solver = solver().orElseThrow(() -> new BrokenProblemException(
                "answers to inputs other than its tests need a main solution that reads standard input"));
        RunLimits limits = JuryProgram.printing(JuryProgram.LIMITS, TestFiles.MAX_ANSWER_BYTES);
        byte[] expected = pool.heap()
                .holding(
                        limits.outputBytes(),
                        () -> pool.program(solver)
                                .produce(List.of(), trimmed, limits, "on this input")
                                .output());
        return new TestCase("this input", new Data.Binary(trimmed), new Data.Binary(expected), false);
    }

    @Override
    public List<String> answerNotes() {
        return validators().isEmpty() ? List.of(UNCHECKED_INPUT) : List.of();
    }

    @Override
    public Comparison check(TestCase test, byte[] output) {
        byte[] answer = test.expectedData().bytes();
        if (checker.isPresent()) {
            return new TestlibChecker(pool.program(checker.get())).check(test, output, answer, worthOf(test));
        }
        Comparison comparison = TestFiles.compare(answer, output);
        return comparison instanceof Comparison.OtherLayout ? new Comparison.Same() : comparison;
    }

    @Override
    public List<TestCase> samples() {
        return tests.stream()
                .filter(test -> !test.secret() && interactor.isEmpty())
                .toList();
    }

    @Override
    public ExportRules exportRules() {
        return TestlibChecker.exportRules(
                checker, interactor, points.map(PolygonScoring::subtasks).orElse(List.of()), pool);
    }

    @Override
    protected List<BundledSolution> bundledSolutions() {
        return pack.solutions();
    }

    @Override
    public void audit(long seed, Consumer<CheckResult> results) {
        results.accept(countOf(suite(seed)));
        if (validators().isEmpty()) {
            results.accept(CheckResult.skipped("inputs", "there is no validator that can be run"));
        }
        for (ProgramSource validator : validators()) {
            results.accept(tests.stream()
                    .flatMap(test -> complaintAbout(test, validator)
                            .map(complaint -> CheckResult.failed(test.name(), "is invalid: " + complaint))
                            .stream())
                    .findFirst()
                    .orElseGet(() -> CheckResult.ok(validator.name(), "accepts every input")));
        }
    }

    private Optional<String> complaintAbout(TestCase test, ProgramSource validator) {
        String group = Objects.requireNonNull(listed.get(test.name())).group();
        List<String> arguments = group.isEmpty()
                ? List.of()
                : List.of("--testset", pack.xml().testset().attribute("name"), "--group", group);
        return TestlibChecker.complaintAboutInput(
                pool.program(validator), arguments, test.inputData().bytes());
    }

    private List<ProgramSource> validators() {
        return pack.validators().stream()
                .filter(code -> code.obstacle(pool.toolchains()).isEmpty())
                .toList();
    }

    @Override
    protected Optional<Basis> basis() {
        return interactor.isPresent()
                ? Optional.empty()
                : Basis.of(pack.validators(), () -> solver().stream().toList(), pool);
    }

    private Optional<ProgramSource> solver() {
        return pack.mainSolution()
                .filter(code -> pack.xml().judging().attribute("input-file").matches("|stdin"));
    }

    private Stream<ProgramSource> jury() {
        return Stream.concat(checker.stream(), interactor.stream());
    }

    private TestlibChecker.Worth worthOf(TestCase test) {
        PolygonXml.ListedTest entry =
                listed.getOrDefault(test.name(), listed.get(tests.get(0).name()));
        return points.map(scoring -> scoring.worthOf(Objects.requireNonNull(entry)))
                .orElse(TestlibChecker.OUT_OF_ONE);
    }

    /** The interactor decides first, and where it accepts, the checker decides on what it has logged. */
    private final class TestlibInteractor implements Interactor.Installed {
        private final JuryProgram tool;

        TestlibInteractor(JuryProgram tool) {
            this.tool = tool;
        }

        @Override
        public BoxPair.Launch launchFor(TestCase test) {
            List<String> files = List.of(
                    tool.offer("input", test.inputData().bytes()),
                    tool.box().scratchPath() + "/" + LOG,
                    tool.offer("answer", test.expectedData().bytes()));
            return tool.launch(files, JuryProgram.LIMITS, 0);
        }

        @Override
        public Comparison decision(TestCase test, Measurement run) {
            Comparison own = new TestlibChecker(tool).decision(test, tool.survived(run), "interactor", worthOf(test));
            return own instanceof Comparison.Same && own.points().isEmpty() && checker.isPresent()
                    ? check(test, tool.box().scratchFiles().getOrDefault(LOG, new byte[0]))
                    : own;
        }
    }
}
