package dev.streamjudge.catalog.boj9081;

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

class GuessTheWordTest {
    private final BuiltInProblem<?> problem = new GuessTheWord();

    @Test
    void solvesItsExample() throws Exception {
        assertSolves(problem, "3/ACB/NOON/TOE", "BAC/ONNO/TOE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0       | line 1: T is 0, allowed 1..10
                    11      | line 1: T is 11, allowed 1..10
                    2/A/AbC | line 3: word[2] is "AbC" with "b" at position 2, allowed A-Z
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @Test
    void takesWordsOfAHundredLettersAndNoMore() throws Exception {
        assertSolves(problem, "1/" + "A".repeat(100), "A".repeat(100));
        assertInvalid(
                problem,
                "1/" + "A".repeat(101),
                "line 2: word[1] is \"" + "A".repeat(60) + "...\" of length 101, allowed 1..100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1/BA  | AB  | line 1: expected "BA", found "AB"; "BA" is the last arrangement of its letters, so it is printed unchanged
                    1/AB  | BB  | line 1: expected "BA", found "BB"; that is not an arrangement of the letters of "AB"
                    1/ACB | ABC | line 1: expected "BAC", found "ABC"; that does not come after "ACB"
                    1/ACB | BCA | line 1: expected "BAC", found "BCA"; that comes after "ACB", but not directly
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @Test
    void shrinksAFaultOfLongWordsToOneWordOfThatLength() {
        TestCase shrunk = shrinkLargest(problem, test -> test.input().lines().anyMatch(word -> word.length() >= 20));
        assertThat(shrunk.input()).isEqualTo("1\n" + "A".repeat(20) + "\n");
    }
}
