package dev.streamjudge.catalog.boj7682;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicTacToeTest {
    private final BuiltInProblem<?> problem = new TicTacToe();

    @Test
    void solvesItsExample() throws Exception {
        assertSolves(problem, "OO.XXX.../X...O..../OOOXX.XX./end", "valid/invalid/invalid");
    }

    @Test
    void acceptsEndAloneAndPrintsNothing() throws Exception {
        assertSolves(problem, "end", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    XXXOO..../XO/end  | line 2: board[2] is "XO" of length 2, allowed 9
                    XXX00..../end     | line 1: board[1] is "XXX00...." with "0" at position 4, allowed . X O
                    XXXOO....         | line 1: the input ends before the line "end"
                    ending            | line 1: board[1] is "ending" with "e" at position 1, allowed . X O
                    end/XXXOO....     | line 2: "XXXOO...." is left over after the end of the input
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    XXXO..... | has 3 X and 1 O, but taking turns puts X at most one ahead
                    OOOXX.... | has 2 X and 3 O, but O moves second and is never ahead
                    XXXOOO... | has a line for each player, but play stops at the first line
                    OOOXX.XX. | has 4 X and 3 O, so X moved last, but O's line had already ended the game
                    XXXOO.O.. | has 3 X and 3 O, so O moved last, but X's line had already ended the game
                    ......... | has no line and is not full, so the game would go on
                    """)
    void explainsWhyABoardCannotBeFinal(String board, String reason) throws Exception {
        assertWrong(
                problem,
                board + "/end",
                "valid",
                "line 1: expected \"invalid\", found \"valid\"; \"" + board + "\" " + reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    XXXXOOXOO | a win for X | X2 O5 X3 O6 X4 O8 X7 O9 X1
                    OOOXX.X.. | a win for O | X4 O1 X5 O2 X7 O3
                    XOXXOOOXX | a draw      | X1 O2 X3 O5 X4 O6 X8 O7 X9
                    """)
    void showsAGameThatStopsOnAFinalBoard(String board, String end, String moves) throws Exception {
        assertWrong(
                problem,
                board + "/end",
                "invalid",
                "line 1: expected \"valid\", found \"invalid\"; \"" + board + "\" is " + end + " after the moves "
                        + moves + " (cells 1 to 9 in reading order)");
    }

    @Test
    void explainsThatEndGetsNoAnswer() throws Exception {
        assertWrong(
                problem,
                "end",
                "invalid",
                "line 1: expected the end of the output, found \"invalid\"; each board gets one line, and \"end\" gets none");
    }

    @Test
    void testsEveryBoardAndNeverNone() {
        List<TestCase> suite = problem.suite(0);
        List<TestCase> exhaustive =
                suite.stream().filter(test -> test.name().startsWith("every-")).toList();
        assertThat(exhaustive.stream()
                        .flatMap(test -> test.input().lines())
                        .distinct()
                        .count())
                .isEqualTo(19_683 + 1);
        assertThat(exhaustive.stream()
                        .flatMap(test -> test.expected().lines())
                        .filter("valid"::equals)
                        .count())
                .isEqualTo(958);
        assertThat(suite).noneMatch(test -> test.expected().isEmpty());
    }

    @Test
    void shrinksAFaultToTheOneBoardThatShowsIt() {
        TestCase shrunk = shrinkLargest(problem, test -> test.input().contains("XXXOO...."));
        assertThat(shrunk.input()).isEqualTo("XXXOO....\nend\n");
    }
}
