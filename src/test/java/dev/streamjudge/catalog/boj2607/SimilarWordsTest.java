package dev.streamjudge.catalog.boj2607;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimilarWordsTest {
    private final BuiltInProblem<?> problem = new SimilarWords();

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(problem, problem.description().exampleInput())).isEqualTo("3\n");
    }

    @Test
    void acceptsALoneWordAndCountsEachRepeat() throws Exception {
        assertSolves(problem, "1/A", "0");
        assertSolves(problem, "4/AB/AB/B/B", "3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0               | line 1: N is 0, allowed 1..100
                    101             | line 1: N is 101, allowed 1..100
                    2/A/Ab          | line 3: word[2] is "Ab" with "b" at position 2, allowed A-Z
                    2/A/ABCDEFGHIJK | line 3: word[2] is "ABCDEFGHIJK" of length 11, allowed 1..10
                    2/A             | line 2: the input ends before word[2], allowed 1..10 characters of A-Z
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1/A                    | 1   | line 1: expected "0", found "1"; no later word is similar to "A"
                    4/AB/XYZ/B/ABBB        | 2   | line 1: expected "1", found "2"; "B" is similar to "AB", while "ABBB" is 2 edits away
                    3/A/B/AB               | 1   | line 1: expected "2", found "1"; "B", "AB" are similar to "A"
                    10/A/B/C/D/E/F/G/H/I/J | 0   | line 1: expected "9", found "0"; "B", "C", "D", "E", "F", "G", "H", "I" and 1 more are similar to "A"
                    1/A                    | 0/0 | line 2: expected the end of the output, found "0"
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @Test
    void suiteHasDifferentWordsAndTheAnswersThatItsNamesPromise() {
        List<TestCase> suite = problem.suite(1);
        assertThat(suite)
                .allSatisfy(
                        test -> assertThat(words(test)).hasSizeGreaterThan(1).doesNotHaveDuplicates());
        assertThat(suite)
                .filteredOn(test -> test.name().startsWith("similar-"))
                .allMatch(test -> test.expected().equals((words(test).size() - 1) + "\n"));
        assertThat(suite)
                .filteredOn(test -> test.name().startsWith("unlike-"))
                .allMatch(test -> test.expected().equals("0\n"));
        assertThat(suite)
                .filteredOn(test -> words(test).size() == 100)
                .extracting(TestCase::expected)
                .contains("0\n", "1\n", "99\n");
    }

    @Test
    void shrinksLeavingOutReplacementToTwoLetters() {
        TestCase shrunk = shrinkLargest(problem, test -> {
            List<String> words = words(test);
            String first = words.get(0);
            return words.stream()
                    .anyMatch(word -> word.length() == first.length() && LetterEdits.between(first, word) == 1);
        });
        assertThat(shrunk.input()).matches("2\n[A-Z]\n[A-Z]\n");
    }

    @Test
    void neverShrinksToALoneOrRepeatedWord() {
        assertThat(words(shrinkLargest(problem, test -> true))).hasSize(2).doesNotHaveDuplicates();
    }

    private static List<String> words(TestCase test) {
        return test.input().lines().skip(1).toList();
    }
}
