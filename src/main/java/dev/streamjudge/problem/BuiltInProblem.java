package dev.streamjudge.problem;

import dev.streamjudge.io.Digests;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A problem written as code: a reader, a solver and generators around one record.
 *
 * @param <I> a valid input
 */
public abstract class BuiltInProblem<I extends Input<I>> implements Problem {
    /** Reads an input and checks all its constraints. Leftover tokens are checked by the caller. */
    protected abstract I read(InputReader in) throws InvalidInputException;

    /** Returns the right output, with a newline after every line. */
    protected abstract String answer(I input);

    /** Returns the generators; each makes one test of the suite. */
    protected abstract List<Generator<I>> generators();

    /** Says in the problem's own terms why the right output is right where another differs, if that helps. */
    protected Optional<String> explain(I input, Difference difference) {
        return Optional.empty();
    }

    @Override
    public final String solve(String input) throws InvalidInputException {
        return answer(parse(input));
    }

    @Override
    public final Comparison check(String input, String output) throws InvalidInputException {
        I parsed = parse(input);
        return Outputs.compare(answer(parsed), output, difference -> explain(parsed, difference));
    }

    @Override
    public final Comparison check(TestCase test, String output) {
        return Outputs.compare(
                test.expected(), output, difference -> explain(parseOwn(test.name(), test.input()), difference));
    }

    @Override
    public final List<String> generatorNames() {
        return generators().stream().map(Generator::name).toList();
    }

    @Override
    public final String generate(String generatorName, long seed) {
        return generate(generator(generatorName), seed);
    }

    @Override
    public final List<TestCase> suite(long seed) {
        return generators().stream()
                .map(generator -> {
                    String input = generate(generator, seed);
                    return new TestCase(generator.name(), input, answer(parseOwn(generator.name(), input)));
                })
                .sorted(Comparator.comparingInt(test -> test.input().length()))
                .toList();
    }

    @Override
    public final TestCase shrink(TestCase failing, long seed, int maxRuns, Predicate<TestCase> fails) {
        Generator<I> generator = generator(failing.name());
        return new Shrinker<>(this, failing, maxRuns, fails).shrink(generator, seedOf(generator, seed));
    }

    final I parse(String text) throws InvalidInputException {
        InputReader in = new InputReader(text);
        I input = read(in);
        in.expectEnd();
        return input;
    }

    final I parseOwn(String testName, String text) {
        try {
            return parse(text);
        } catch (InvalidInputException e) {
            throw new IllegalStateException("test " + testName + " of " + id() + " is invalid: " + e.getMessage(), e);
        }
    }

    private String generate(Generator<I> generator, long seed) {
        return generator.draw().apply(Choices.seeded(seedOf(generator, seed))).write();
    }

    private Generator<I> generator(String name) {
        return generators().stream()
                .filter(generator -> generator.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(id() + " has no generator named " + name));
    }

    /** Hashed, so that one test that was shown tells nothing about the others. */
    private long seedOf(Generator<I> generator, long seed) {
        return Digests.number(List.of(id(), generator.name(), Long.toString(seed)));
    }
}
