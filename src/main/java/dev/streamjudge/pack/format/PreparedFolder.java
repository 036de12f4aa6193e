package dev.streamjudge.pack.format;

import dev.streamjudge.pack.derived.Basis;
import dev.streamjudge.pack.derived.Derivation;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.InputSource;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.problem.version.Fingerprint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A problem that was opened from files, whose own programs run in the sandbox until it is closed. */
public abstract class PreparedFolder implements PreparedProblem {

    protected static final String UNCHECKED_INPUT =
            "the input was not checked, as this problem has no input validator that can be run";

    protected static final String NO_ANSWERS = "it is interactive, so it takes only programs, and no answers";

    /** An output that a checker accepts may be much longer than the expected one. */
    protected static final int CHECKED_OUTPUT_BYTES = 8 << 20;

    protected final Heading heading;
    protected final ProgramPool pool;
    private final ProblemLocation location;
    private final Map<Long, Optional<Derivation>> derivations = new HashMap<>();

    protected PreparedFolder(ProblemLocation location, Heading heading, ProgramPool pool) {
        this.location = location;
        this.heading = heading.with(location.defaults());
        this.pool = pool;
    }

    /** Refuses a problem that needs what this host lacks, as far as that shows without running anything. */
    public void requireTools() {}

    /** Returns the solutions among the problem's files. */
    protected abstract List<BundledSolution> bundledSolutions();

    @Override
    public final List<ExampleSolution> solutions() {
        List<ExampleSolution> all = bundledSolutions().stream()
                .map(solution -> solution.asSubmission(pool.toolchains()))
                .toList();
        return all.isEmpty() ? List.of(new ExampleSolution.Untestable("solutions", "there are none")) : all;
    }

    /** Returns the programs from which tests can be derived, if it has them. This runs nothing. */
    protected Optional<Basis> basis() {
        return Optional.empty();
    }

    @Override
    public final Fingerprint fingerprint() {
        return location.fingerprint(pool.snapshot().hash(), heading)
                .withMaking(
                        usableBasis().isPresent() ? Derivation.VERSION : "",
                        !generatorNames().isEmpty());
    }

    @Override
    public final Optional<DerivedTests> derivedTests(long seed) {
        return derivation(seed).map(Derivation::tests);
    }

    @Override
    public final TestCase shrink(TestCase failing, long seed, int maxRuns, Predicate<TestCase> fails) {
        return derivation(seed)
                .map(derivation -> derivation.shrink(failing, maxRuns, fails))
                .orElse(failing);
    }

    @Override
    public final List<InputSource> inputSources(long seed, long huntSeed) {
        return derivation(seed)
                .map(derivation -> derivation.inputSources(huntSeed))
                .orElse(List.of());
    }

    private Optional<Derivation> derivation(long seed) {
        return derivations.computeIfAbsent(
                seed, first -> usableBasis().map(basis -> new Derivation(this, basis, pool, seed)));
    }

    /** Grading needs no example solution, so a fault among those costs only the derived tests. */
    private Optional<Basis> usableBasis() {
        try {
            return basis();
        } catch (BrokenProblemException e) {
            return Optional.empty();
        }
    }

    @Override
    public final @Nullable String fileStem() {
        return heading.fileStem();
    }

    @Override
    public final void close() {
        pool.close();
    }

    protected static CheckResult countOf(List<TestCase> tests) {
        return CheckResult.ok(
                "tests",
                tests.size() + ", " + tests.stream().filter(TestCase::secret).count() + " of them secret");
    }
}
