package dev.streamjudge.catalog.boj21610;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RainSpellTest {
    private final BuiltInProblem<?> problem = new RainSpell();

    @Test
    void rainsOnAllCellsBeforeCountingDiagonals() throws Exception {
        assertSolves(problem, "2 1/0 0/0 0/1 1", "8");
    }

    @Test
    void givesSlowerLanguagesNoExtraTime() {
        assertThat(problem.limits().extraTime()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1 1                  | line 1: N is 1, allowed 2..50
                    51 1                 | line 1: N is 51, allowed 2..50
                    2 0                  | line 1: M is 0, allowed 1..100
                    2 101                | line 1: M is 101, allowed 1..100
                    2 1/0 -1             | line 2: A[1][2] is -1, allowed 0..100
                    2 1/0 0/101 0        | line 3: A[2][1] is 101, allowed 0..100
                    2 1/0 0/0 0/0 1      | line 4: d[1] is 0, allowed 1..8
                    2 1/0 0/0 0/9 1      | line 4: d[1] is 9, allowed 1..8
                    2 1/0 0/0 0/1 0      | line 4: s[1] is 0, allowed 1..50
                    2 2/0 0/0 0/1 1/8 51 | line 5: s[2] is 51, allowed 1..50
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2 1/0 0/0 0/1 1           | 20 | line 1: expected "8", found "20"; that would be the total if diagonal neighbours wrapped around the edges, but only clouds do
                    2 1/0 0/0 0/1 1           | 6  | line 1: expected "8", found "6"; that would be the total if each cell counted its diagonal neighbours at once, but all the rain falls first
                    2 1/0 0/0 0/1 1           | 0  | line 1: expected "8", found "0"; that would be the total if cells that were just rained on could form clouds, but they cannot
                    2 2/0 0/0 0/1 1/1 1       | 8  | line 1: expected "0", found "8"; that would be the total if rain kept a cell from ever forming a cloud, but it does so for that command only
                    3 1/0 0 2/0 0 0/0 0 0/1 3 | 11 | line 1: expected "9", found "11"; that would be the total if a cloud needed more than 2 units, but exactly 2 are enough
                    3 1/0 0 3/0 0 0/0 0 0/1 3 | 12 | line 1: expected "10", found "12"; that would be the total if the last command formed no clouds, but it does, and their water is gone
                    3 1/0 0 3/0 0 0/0 0 0/1 3 | 99 | line 1: expected "10", found "99"; the grid starts with 3, gains 4 from rain and 5 from diagonal neighbours, and loses 2 to new clouds
                    2 1/0 0/0 0/1 1           | ?  | line 1: expected "8", found "?"
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @Test
    void shrinksAFaultOfLargeTotalsToTheSmallestGridAndOneCommand() {
        TestCase shrunk =
                shrinkLargest(problem, test -> Integer.parseInt(test.expected().strip()) > 50);
        assertThat(shrunk.input()).startsWith("2 1\n");
    }
}
