package dev.streamjudge.catalog.boj17142;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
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

class LaboratoryThreeTest {
    private final BuiltInProblem<?> problem = new LaboratoryThree();

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(problem, problem.description().exampleInput())).isEqualTo("2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    3 1                                 | line 1: N is 3, allowed 4..50
                    51 1                                | line 1: N is 51, allowed 4..50
                    4 0                                 | line 1: M is 0, allowed 1..10
                    4 11                                | line 1: M is 11, allowed 1..10
                    4 1/2 0 0 0/0 0 3 0                 | line 3: cell[2][3] is 3, allowed 0..2
                    4 2/2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0 | line 5: the number of viruses is 1, allowed 2..10
                    4 2/2 2 2 2/2 2 2 2/2 2 2 0/0 0 0 0 | line 5: the number of viruses is 11, allowed 2..10
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @Test
    void takesTenActiveViruses() throws Exception {
        assertSolves(problem, "4 10/2 2 2 2/2 2 2 2/2 2 0 0/0 0 0 0", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    4 1/2 1 1 2/1 1 1 1/1 1 1 1/1 1 1 1 | -1 | line 1: expected "0", found "-1"; no cell is empty, so there is nothing to wait for
                    4 1/2 0 1 1/1 1 0 1/1 1 1 1/1 1 1 1 | 1  | line 1: expected "-1", found "1"; walls keep every virus from the empty cell at (row, column) (2, 3)
                    4 1/2 0 1 2/1 1 1 0/1 1 1 1/1 1 1 1 | 1  | line 1: expected "-1", found "1"; walls split the empty cells into 2 areas that each need an active virus, and M is 1
                    4 1/2 0 2 1/1 1 1 1/1 1 1 1/1 1 1 1 | 2  | line 1: expected "1", found "2"; that would be the answer if dormant viruses had to be reached too, but only empty cells count
                    4 1/0 2 2 0/1 1 1 1/1 1 1 1/1 1 1 1 | -1 | line 1: expected "2", found "-1"; that would be the answer if dormant viruses were walls, but the spread passes through them
                    4 1/0 2 2 0/1 1 1 1/1 1 1 1/1 1 1 1 | 1  | line 1: expected "2", found "1"; that would be the answer if entering a dormant virus took no time, but it takes a second like any step
                    4 2/2 2 0 1/1 1 1 1/1 1 1 1/0 0 2 1 | 7  | line 1: expected "2", found "7"; a best choice is (row, column) (1, 2), (4, 3), which reaches the last empty cell in second 2
                    4 1/2 0 1 1/1 1 1 1/1 1 1 1/1 1 1 1 | no | line 1: expected "1", found "no"
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @Test
    void testsARouteThroughTwoThirdsOfTheLargestGrid() throws Exception {
        String seconds = solve(problem, generate(problem, "largest-longest-route", 0));
        assertThat(Integer.parseInt(seconds.strip())).isGreaterThan(1600);
    }

    @Test
    void shrinksAFaultWithCellsOutOfReachToTheSmallestGrid() {
        TestCase shrunk = shrinkLargest(problem, test -> test.expected().equals("-1\n"));
        assertThat(shrunk.input()).startsWith("4 1\n");
    }
}
