package dev.streamjudge.catalog.boj2138;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.InputReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BulbsAndSwitchesTest {
    private static final BuiltInProblem<?> PROBLEM = new BulbsAndSwitches();
    private static final List<TestCase> SUITE = PROBLEM.suite(0);

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(PROBLEM, PROBLEM.description().exampleInput())).isEqualTo("2\n");
    }

    @Test
    void takesTheShortestAndTheLongestRow() throws Exception {
        assertSolves(PROBLEM, "2/00/11", "1");
        assertSolves(PROBLEM, "100000/" + "0".repeat(100_000) + "/0" + "1".repeat(99_998) + "0", "100000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1        | line 1: N is 1, allowed 2..100000
                    100001   | line 1: N is 100001, allowed 2..100000
                    2/0/00   | line 2: start is "0" of length 1, allowed 2
                    2/00/000 | line 3: goal is "000" of length 3, allowed 2
                    2/02/00  | line 2: start is "02" with "2" at position 2, allowed 0 1
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(PROBLEM, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2/00/01       | 1  | line 1: expected "-1", found "1"; with switch 1 or without it, setting all the other bulbs leaves the last one wrong
                    2/01/01       | 2  | line 1: expected "0", found "2"; the start is already the goal
                    5/00000/11000 | 3  | line 1: expected "1", found "3"; that many presses reach the goal, but fewer do if switch 1 is pressed
                    5/00000/00011 | 3  | line 1: expected "1", found "3"; that many presses reach the goal, but fewer do if switch 1 is left alone
                    3/000/110     | -1 | line 1: expected "1", found "-1"; a shortest way to the goal presses switch 1
                    12/000000000000/011111111110 | 1 | line 1: expected "12", found "1"; a shortest way to the goal presses switches 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 2 more
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(PROBLEM, input, output, message);
    }

    @Test
    void suiteHasTheExtremeAnswers() {
        assertThat(SUITE).map(BulbsAndSwitchesTest::expected).contains(-1, 0, 1, 100_000);
    }

    @Test
    void impossibleTestsAreImpossible() {
        assertThat(named("impossible")).isNotEmpty().allMatch(test -> expected(test) == -1);
    }

    @ParameterizedTest
    @CsvSource({"better-with-first, false", "better-without-first, true"})
    void theWrongChoiceOfTheFirstSwitchCostsTwoPresses(String name, boolean wrongChoice) {
        assertThat(named(name))
                .isNotEmpty()
                .allMatch(test -> Sweep.of(parse(test), wrongChoice).pressesOrMinusOne() == expected(test) + 2);
    }

    @Test
    void shrinksTakingTheFirstWayFoundToFiveBulbs() {
        TestCase shrunk = shrinkLargest(PROBLEM, test -> {
            Sweep first = Sweep.of(parse(test), false);
            return first.reachesGoal() && first.presses() != expected(test);
        });
        assertThat(shrunk.input()).startsWith("5\n00000\n");
    }

    private static List<TestCase> named(String part) {
        return SUITE.stream().filter(test -> test.name().contains(part)).toList();
    }

    private static int expected(TestCase test) {
        return Integer.parseInt(test.expected().strip());
    }

    private static Patterns parse(TestCase test) {
        try {
            return Patterns.read(new InputReader(test.input()));
        } catch (InvalidInputException e) {
            throw new AssertionError(e);
        }
    }
}
