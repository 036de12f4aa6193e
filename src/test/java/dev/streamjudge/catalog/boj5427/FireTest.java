package dev.streamjudge.catalog.boj5427;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.generate;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FireTest {
    private final BuiltInProblem<?> problem = new Fire();

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(problem, problem.description().exampleInput())).isEqualTo("3\nIMPOSSIBLE\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    the step off the map counts    | 1/1 1/@                    | 1
                    fire cannot stop a last step   | 1/3 2/#*#/*@*              | 1
                    fire wins a tie                | 1/4 3/#.*#/#@##/####       | IMPOSSIBLE
                    he leaves a cell as it ignites | 1/5 3/#####/#*@../#####    | 3
                    fire stays on the map          | 1/5 3/#####/#@.../*####    | 4
                    walls stop fire                | 1/4 4/####/#@../####/****  | 3
                    """)
    void followsTheRules(String rule, String input, String output) throws Exception {
        assertThat(solve(problem, input.replace('/', '\n'))).as(rule).isEqualTo(output + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0             | line 1: T is 0, allowed 1..100
                    101           | line 1: T is 101, allowed 1..100
                    1/0 1         | line 2: w[1] is 0, allowed 1..1000
                    1/1 1001      | line 2: h[1] is 1001, allowed 1..1000
                    1/1 2/@.      | line 3: map[1] row[1] is "@." of length 2, allowed 1
                    1/2 1/@F      | line 3: map[1] row[1] is "@F" with "F" at position 2, allowed . # * @
                    2/1 1/@/1 1/. | line 5: map[2] has no "@", allowed exactly 1
                    1/2 2/@./.@   | line 4: map[1] has a second "@" in column 2, allowed exactly 1
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1/2 1/@*                | 0          | line 1: expected "1", found "0"; in map 1 the runner starts on the edge, and stepping off takes one second whatever burns nearby
                    1/4 3/#.*#/#@##/####    | 2          | line 1: expected "IMPOSSIBLE", found "2"; in map 1 the runner could only be out that soon by entering a cell in the second in which it ignites
                    1/4 3/#.*#/#@##/####    | 3          | line 1: expected "IMPOSSIBLE", found "3"; in map 1 the fire reaches every way out no later than the runner could
                    1/4 3/##.#/#@.#/####    | IMPOSSIBLE | line 1: expected "3", found "IMPOSSIBLE"; in map 1 a quickest escape, with the step off the map, is "RUU" (up, down, left, right)
                    2/1 1/@/3 3/.#./#@#/.*. | 1/2        | line 2: expected "IMPOSSIBLE", found "2"; in map 2 the runner is shut in from the start
                    1/3 3/###/#@#/###       | impossible | line 1: expected "IMPOSSIBLE", found "impossible"
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @Test
    void testsARouteThroughTwoThirdsOfTheLargestMap() throws Exception {
        String seconds = solve(problem, generate(problem, "largest-longest-route", 0));
        assertThat(Integer.parseInt(seconds.strip())).isGreaterThan(660_000);
    }

    @Test
    void shrinksAFaultWithTrappedRunnersToThreeRowsOfThree() {
        TestCase shrunk = shrinkLargest(problem, test -> test.expected().contains("IMPOSSIBLE"));
        assertThat(shrunk.input()).startsWith("1\n3 3\n");
    }
}
