package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.pack.derived.Basis;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.Interactor;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.score.Scoring;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A problem that is an ICPC package. */
final class IcpcProblem extends PreparedFolder {
    private final IcpcPackage pack;

    private final Validators validators;
    private final IcpcAnswers answers;
    private @Nullable DerivedLimit time;

    IcpcProblem(ProblemLocation location, IcpcPackage pack, ProgramPool pool) {
        super(location, pack.config().heading(), pool);
        this.pack = pack;

        this.validators = new Validators(pack, pool, PackageScoring.of(pack, pool));
        this.answers = new IcpcAnswers(pack, validators, pool);
    }

    @Override
    public void requireTools() {
        validators.programs().forEach(pool::requireRunnable);
        if (heading.limits().timeMs() == Limits.DERIVED
                && bundledSolutions().stream()
                        .noneMatch(solution -> solution.isAccepted()
                                && solution.code().obstacle(pool.toolchains()).isEmpty())) {
            throw new BrokenProblemException(
                    "it states no time limit, and has no accepted solution that runs here to derive one from; give --time-limit");
        }
    }

    @Override
    public Optional<Scoring> scoring() {
        return validators.scoring().map(PackageScoring::scoring);
    }

    @Override
    public Optional<Interactor> interactor() {
        return pack.config().has(Trait.INTERACTIVE) ? Optional.of(validators.interactor()) : Optional.empty();
    }

    @Override
    public ExportRules exportRules() {
        return new ExportRules.IcpcFiles(pack.tree().files());
    }

    @Override
    public Limits limits() {
        return heading.limits().withTimeMs(prepared().timeMs());
    }

    private DerivedLimit prepared() {
        if (time == null) {
            validators.prepare();
            int stated = heading.limits().timeMs();
            time = stated == Limits.DERIVED
                    ? DerivedLimit.of(this, heading.limits().memoryMb(), pack, pool)
                    : new DerivedLimit(stated, List.of());
        }
        return time;
    }

    @Override
    public List<TestCase> suite(long seed) {
        prepared();
        return pack.tests();
    }

    @Override
    public List<String> suiteNotes(long seed) {
        List<String> notes = new ArrayList<>(prepared().notes());
        if (pack.tests().stream().allMatch(test -> test.name().startsWith("sample/"))) {
            notes.add("this package has no tests but its samples");
        }
        TestData.ignoredNote(pack.tree()).ifPresent(notes::add);
        return notes;
    }

    @Override
    public TestCase testFor(byte[] input) throws InvalidInputException {
        if (interactor().isPresent()) {
            throw new BrokenProblemException(NO_ANSWERS);
        }
        validators.prepare();
        return answers.testFor(input);
    }

    @Override
    public List<String> answerNotes() {
        return validators.forInputs().isEmpty() ? List.of(UNCHECKED_INPUT) : List.of();
    }

    @Override
    public Comparison check(TestCase test, byte[] output) {
        // Tests are derived only where all are compared in one way.
        TestCase known = DerivedTests.isDerived(test)
                ? new TestCase(pack.tests().get(0).name(), test.inputData(), test.expectedData(), false)
                : test;
        return validators.check(known, pack.rulesOf(known.name()), output);
    }

    @Override
    protected Optional<Basis> basis() {
        Supplier<List<ProgramSource>> accepted = () -> bundledSolutions().stream()
                .filter(BundledSolution::isAccepted)
                .map(BundledSolution::code)
                .sorted(Comparator.comparing(code -> !code.takesAPrelude()))
                .toList();
        return Basis.of(pack.inputValidators(), accepted, pool)
                .filter(any -> !pack.config().has(Trait.INTERACTIVE) && answers.comparesAllAlike());
    }

    /** A new test would belong to none of a scoring problem's groups. */
    @Override
    public Optional<String> folderForNewTests() {
        return scoring().isPresent() ? Optional.empty() : Optional.of("data/secret");
    }

    @Override
    public Optional<String> objectionTo(String languageId, String source) {
        List<String> allowed = pack.config().languages();
        String code = Set.of("python", "cpython", "pypy").contains(languageId) ? "python3" : languageId;
        if (!allowed.isEmpty() && !allowed.contains(code)) {
            return Optional.of("this problem may be solved only in " + String.join(", ", allowed));
        }
        return pack.config()
                .codeKb()
                .filter(kb -> source.getBytes(UTF_8).length > kb * 1024L)
                .map(kb -> "the source is longer than the " + kb + " KiB that this problem allows");
    }

    @Override
    public List<TestCase> samples() {
        return pack.tests().stream()
                .filter(test -> !test.secret() && interactor().isEmpty())
                .toList();
    }

    @Override
    protected List<BundledSolution> bundledSolutions() {
        return ExampleSolutions.of(pack);
    }

    @Override
    public void audit(long seed, Consumer<CheckResult> results) {
        results.accept(countOf(pack.tests()));
        validators.prepare();
        new IcpcAudit(pack, validators, pool).run(results);
        String how = heading.limits().timeMs() == Limits.DERIVED ? ", derived from the solutions" : "";
        results.accept(CheckResult.ok("time limit", Limits.seconds(limits().timeMs()) + " s" + how));
    }
}
