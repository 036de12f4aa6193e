package dev.streamjudge.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.compare.Comparison;
import java.util.function.Predicate;

/** What the tests of every problem ask. In their texts a slash stands for a line break. */
public final class ProblemAssertions {
    private ProblemAssertions() {}

    public static String solve(PreparedProblem problem, String input) throws InvalidInputException {
        return problem.testFor(input.getBytes(UTF_8)).expected();
    }

    public static String generate(PreparedProblem problem, String generator, long seed) {
        return new String(problem.generate(generator, seed), UTF_8);
    }

    public static Comparison check(PreparedProblem problem, String input, String output) throws InvalidInputException {
        return check(problem, problem.testFor(input.getBytes(UTF_8)), output);
    }

    public static Comparison check(PreparedProblem problem, TestCase test, String output) {
        return problem.check(test, output.getBytes(UTF_8));
    }

    public static void assertSolves(BuiltInProblem<?> problem, String input, String output)
            throws InvalidInputException {
        assertThat(solve(problem, lines(input))).isEqualTo(lines(output));
    }

    public static void assertInvalid(BuiltInProblem<?> problem, String input, String message) {
        assertThatThrownBy(() -> solve(problem, lines(input)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(message);
    }

    public static void assertWrong(BuiltInProblem<?> problem, String input, String output, String message)
            throws InvalidInputException {
        assertThat(check(problem, lines(input), lines(output)))
                .isInstanceOfSatisfying(
                        Comparison.Different.class,
                        different -> assertThat(different.message()).isEqualTo(message));
    }

    /** Shrinks the largest test of the default suite that shows a fault, which is the shrinker's hardest start. */
    public static TestCase shrinkLargest(BuiltInProblem<?> problem, Predicate<TestCase> fault) {
        TestCase largest = problem.suite(0).stream()
                .filter(fault)
                .reduce((smaller, larger) -> larger)
                .orElseThrow(() -> new AssertionError("no test of " + problem.id() + " shows the fault"));
        return problem.shrink(largest, 0, PreparedProblem.SHRINK_RUNS, fault);
    }

    private static String lines(String text) {
        return text.isEmpty() ? "" : text.replace('/', '\n') + "\n";
    }
}
