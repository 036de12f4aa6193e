package dev.streamjudge.problem.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Statement;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.compare.Difference;
import dev.streamjudge.problem.compare.Outputs;
import dev.streamjudge.problem.generate.Candidates;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import dev.streamjudge.problem.generate.Shrinker;
import dev.streamjudge.problem.version.Fingerprint;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem written as code: a reader, a solver and generators around one record. Code cannot change while it runs, so
 * the problem is its own prepared state, and that serves many threads.
 *
 * @param <I> a valid input
 */
public abstract class BuiltInProblem<I extends Input<I>> implements Problem, PreparedProblem {
    /** Each suite is made once however many threads ask, and kept while there is memory. */
    private final LoadingCache<Long, List<TestCase>> suites =
            Caffeine.newBuilder().softValues().build(this::makeSuite);

    private final Description description;
    private final Limits limits;
    private final Fingerprint fingerprint;
    private final InputParser<I> parser;
    private final Supplier<List<Generator<I>>> generators;

    /** Reads an input and checks all its constraints. Leftover tokens are checked by the caller. */
    public interface InputParser<I> {
        I read(InputReader in) throws InvalidInputException;
    }

    /**
     * Makes no test yet.
     *
     * @param suiteHash of the default suite, written down so that nobody has to make the suite. A test checks it
     * @param generators each makes one test of the suite
     */
    protected BuiltInProblem(
            Description description,
            Limits limits,
            String suiteHash,
            InputParser<I> parser,
            Supplier<List<Generator<I>>> generators) {
        this.description = description;
        this.limits = limits;
        String stated = limits.timeMs() + " " + limits.memoryMb() + " " + limits.extraTime() + " ";
        this.fingerprint = new Fingerprint(description.id(), suiteHash, stated);
        this.parser = parser;
        this.generators = generators;
    }

    /** Returns the right output, with a newline after every line. */
    protected abstract String answer(I input);

    /** Says in the problem's own terms why the right output is right where another differs, if that helps. */
    protected Optional<String> explain(I input, Difference difference) {
        return Optional.empty();
    }

    @Override
    public final Description description() {
        return description;
    }

    @Override
    public final Statement statement() {
        return new Statement(description.summary(), Statement.Markup.TEXT, null);
    }

    @Override
    public final Limits limits() {
        return limits;
    }

    @Override
    public final List<String> knownNames() {
        return Stream.concat(Stream.of(id(), description.title(), description.originalTitle()), aliases().stream())
                .map(ProblemIds::normalize)
                .toList();
    }

    @Override
    public final String source() {
        return "built-in";
    }

    @Override
    public final boolean needsSandbox() {
        return false;
    }

    @Override
    public final Fingerprint fingerprint() {
        return fingerprint;
    }

    @Override
    public final PreparedProblem open(Duration allowed) {
        return this;
    }

    @Override
    public final @Nullable String fileStem() {
        return description.fileStem();
    }

    @Override
    public final List<TestCase> suite(long seed) {
        return suites.get(seed);
    }

    @Override
    public final TestCase testFor(byte[] input) throws InvalidInputException {
        String text = new String(input, UTF_8);
        return new TestCase("this answer", text, answer(parse(text)));
    }

    @Override
    public final Comparison check(TestCase test, byte[] output) {
        return Outputs.compare(
                test.expected(),
                new String(output, UTF_8),
                difference -> explain(parseOwn(test.name(), test.input()), difference));
    }

    @Override
    public final List<TestCase> samples() {
        return List.of(ownTest("example", description.exampleInput()));
    }

    /** Making the suite reads every input with the problem's own reader. */
    @Override
    public final void audit(long seed, Consumer<CheckResult> results) {
        List<TestCase> suite = suite(seed);
        results.accept(CheckResult.ok("tests", suite.size() + ", all valid"));
        results.accept(suite.stream()
                .filter(test -> !draw(generator(test.name()), seed).equals(test.input()))
                .findFirst()
                .map(test -> CheckResult.failed(test.name(), "does not repeat"))
                .orElse(CheckResult.ok("generators", "repeat")));
    }

    @Override
    public final List<String> generatorNames() {
        return generators.get().stream().map(Generator::name).toList();
    }

    @Override
    public final byte[] generate(String generatorName, long seed) {
        return draw(generator(generatorName), seed).getBytes(UTF_8);
    }

    @Override
    public final TestCase shrink(TestCase failing, long seed, int maxRuns, Predicate<TestCase> fails) {
        Generator<I> generator = generator(failing.name());
        Candidates candidates = new Candidates(
                written(generator.draw()),
                seedOf(generator, seed),
                test -> written(parseOwn(test.name(), test.input())::redraw));
        return new Shrinker(candidates, this::testFor, failing, maxRuns, fails).shrink();
    }

    final I parseOwn(String testName, String text) {
        try {
            return parse(text);
        } catch (InvalidInputException e) {
            throw new IllegalStateException("test " + testName + " of " + id() + " is invalid: " + e.getMessage(), e);
        }
    }

    private I parse(String text) throws InvalidInputException {
        InputReader in = new InputReader(text);
        I input = parser.read(in);
        in.expectEnd();
        return input;
    }

    private List<TestCase> makeSuite(long seed) {
        return generators.get().stream()
                .map(generator -> ownTest(generator.name(), draw(generator, seed)))
                .sorted(Comparator.comparingInt(test -> test.input().length()))
                .toList();
    }

    private TestCase ownTest(String name, String input) {
        return new TestCase(name, input, answer(parseOwn(name, input)));
    }

    private String draw(Generator<I> generator, long seed) {
        return generator.draw().apply(Choices.seeded(seedOf(generator, seed))).write();
    }

    private Candidates.Drawing written(Function<Choices, I> draw) {
        return choices -> draw.apply(choices).write().getBytes(UTF_8);
    }

    private Generator<I> generator(String name) {
        return generators.get().stream()
                .filter(generator -> generator.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(id() + " has no generator named " + name));
    }

    /** Hashed, so that one test that was shown tells nothing about the others. */
    private long seedOf(Generator<I> generator, long seed) {
        return Digests.number(List.of(id(), generator.name(), Long.toString(seed)));
    }
}
