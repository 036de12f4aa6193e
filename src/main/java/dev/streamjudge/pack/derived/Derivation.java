package dev.streamjudge.pack.derived;

import dev.streamjudge.derive.model.PlaceRole;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.ReversedValidator;
import dev.streamjudge.derive.reading.ValidatorRun;
import dev.streamjudge.derive.search.Explorer;
import dev.streamjudge.derive.search.Reach;
import dev.streamjudge.derive.search.SuiteDesign;
import dev.streamjudge.derive.shrink.Redrawing;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.StoredTests;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.InputSource;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.generate.Candidates;
import dev.streamjudge.problem.generate.Shrinker;
import dev.streamjudge.sandbox.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a problem gets from running its validator backwards: tests, smaller failures, and inputs for a hunt. */
public final class Derivation {
    /** Raise it when the same problem would get other tests. It is part of {@code testsVersion}. */
    public static final String VERSION = "2";

    private static final String NOTES = "notes";
    private static final String REACH = "reach";
    private static final String SHORT_SIZES = "short-sizes";
    private static final int LARGEST_TESTS_MEASURED = 12;

    /** Each candidate of the shrinker takes a run of the validator, even one that is then found invalid. */
    private static final int MAX_REDRAWS = 1500;

    private final PreparedProblem problem;
    private final Basis basis;
    private final ProgramPool pool;
    private final long seed;
    private @Nullable PreparedValidator validator;
    private @Nullable DerivedTests tests;

    public Derivation(PreparedProblem problem, Basis basis, ProgramPool pool, long seed) {
        this.problem = problem;
        this.basis = basis;
        this.pool = pool;
        this.seed = seed;
    }

    /** A program that has passed the problem's own tests must not lose its verdict to the deadline here. */
    public DerivedTests tests() {
        if (tests == null) {
            try {
                tests = cachedTests();
            } catch (Deadline.PassedException e) {
                tests = DerivedTests.UNFINISHED;
            }
        }
        return tests;
    }

    private DerivedTests cachedTests() {
        List<TestCase> own = problem.suite(seed);
        String what = "derived tests "
                + List.of(
                        VERSION,
                        seed,
                        problem.limits(),
                        basis.solutions().stream().map(ProgramSource::name).toList());
        PreparedCache.CachedFolder cached = pool.prepared(what, folder -> write(own, folder));
        return new DerivedTests(
                StoredTests.read(cached),
                cached.lines(NOTES),
                cached.lines(REACH),
                cached.tree().files().containsKey(SHORT_SIZES) ? cached.lines(SHORT_SIZES) : null,
                false);
    }

    /** See {@link PreparedProblem#shrink}. */
    public TestCase shrink(TestCase failing, int maxRuns, Predicate<TestCase> fails) {
        PreparedValidator prepared;
        try {
            prepared = validator();
        } catch (BrokenProblemException e) {
            return failing;
        }
        AtomicInteger redraws = new AtomicInteger();
        Function<TestCase, Candidates.Drawing> redrawing = test -> {
            byte[] input = test.inputData().bytes();
            Function<Plan, byte[]> layOut = plan -> Optional.of(plan)
                    .filter(any -> redraws.incrementAndGet() <= MAX_REDRAWS)
                    .map(allowed -> prepared.reversed().draw(allowed, input.length))
                    .filter(ValidatorRun::isValid)
                    .map(ValidatorRun::text)
                    .orElse(input);
            return prepared.reversed()
                    .read(input)
                    .<Candidates.Drawing>map(reading -> new Redrawing(reading, prepared.model(), layOut))
                    .orElse(choices -> input);
        };
        // No generator can draw this input again at a smaller size, so all candidates come from redrawing.
        Candidates candidates = new Candidates(choices -> new byte[0], seed, redrawing);
        return pool.heap()
                .holding(
                        40 * failing.inputData().size(),
                        () -> new Shrinker(candidates, this::solved, failing, maxRuns, fails).shrink());
    }

    public List<InputSource> inputSources(long huntSeed) {
        try {
            Examiner examiner = examiner();
            return Explorer.of(validator().reversed(), validator().model(), huntSeed)
                    .map(explorer -> List.<InputSource>of(
                            new Drawn(explorer, examiner, false), new Drawn(explorer, examiner, true)))
                    .orElse(List.of());
        } catch (BrokenProblemException e) {
            return List.of();
        }
    }

    private record Drawn(Explorer explorer, Examiner examiner, boolean seeksCost) implements InputSource {
        @Override
        public Optional<TestCase> next() {
            return (seeksCost ? explorer.nextLarge() : explorer.nextSmall())
                    .filter(input -> examiner.meter().cost(input).isSolved())
                    .flatMap(input -> examiner.testOf("hunted", input));
        }

        @Override
        public void hearCost(double cost) {
            if (seeksCost) {
                explorer.hearCost(cost);
            }
        }
    }

    /** A smaller input on which the reference fails is one that its statement rules out. */
    private TestCase solved(byte[] input) throws InvalidInputException {
        try {
            return problem.testFor(input);
        } catch (BrokenProblemException e) {
            throw new InvalidInputException(e.getMessage());
        }
    }

    private void write(List<TestCase> own, Path folder) throws IOException {
        StoredTests stored = new StoredTests(folder);
        List<String> notes = new ArrayList<>();
        List<String> reached = List.of();
        try {
            Reach reach = pool.heap().holding(6L * ReversedValidator.MAX_BYTES, () -> derive(own, stored, notes));
            reached = reach.lines();
            Files.write(folder.resolve(SHORT_SIZES), reach.shortSizes());
        } catch (BrokenProblemException e) {
            notes.add("no test could be derived: " + e.getMessage());
        }
        stored.finish();
        Files.write(folder.resolve(NOTES), notes);
        Files.write(folder.resolve(REACH), reached);
    }

    private Reach derive(List<TestCase> own, StoredTests stored, List<String> notes) {
        Examiner examiner = examiner();
        PreparedValidator prepared = validator();
        List<Bounds> drawn = new ArrayList<>();
        SuiteDesign.run(
                prepared.reversed(),
                prepared.model(),
                examiner.meter()::cost,
                seed,
                (name, draft) -> examiner.testOf(name, draft.input()).ifPresent(test -> {
                    stored.add(
                            test.name(),
                            test.inputData().bytes(),
                            test.expectedData().bytes());
                    drawn.addAll(draft.run().bounds());
                }));
        if (drawn.isEmpty()) {
            notes.add(
                    "no test could be derived: no input was found that the validator accepts and the reference solves");
        }
        if (examiner.meter().tooSlow() > 0) {
            notes.add(
                    "some derived tests were left out, as the reference needs over half the time limit for them on this host");
        }
        Stream<Bounds> largest = own.stream()
                .sorted(Comparator.comparingLong(test -> -test.inputData().size()))
                .limit(LARGEST_TESTS_MEASURED)
                .flatMap(test -> prepared.reversed().measure(test.inputData().bytes()).stream());
        return new Reach(
                prepared.model(),
                Stream.concat(prepared.model().roles().stream().map(PlaceRole::bounds), largest)
                        .toList(),
                drawn);
    }

    private Examiner examiner() {
        pool.buildAhead(Stream.of(
                        Stream.of(Preludes.reversed(
                                basis.validator(), pool.snapshot().testlib())),
                        ReferenceMeter.countable(basis.reference()).stream(),
                        basis.solutions().stream().limit(2))
                .flatMap(programs -> programs)
                .toList());
        return new Examiner(
                problem,
                basis,
                new ReferenceMeter(
                        pool, basis.reference(), problem.limits(), validator().someInputs()));
    }

    private PreparedValidator validator() {
        if (validator == null) {
            validator = PreparedValidator.open(basis, problem.suite(seed), pool);
        }
        return validator;
    }
}
