package dev.streamjudge.catalog.boj14713;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.check;
import static dev.streamjudge.catalog.ProblemAssertions.generate;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.InputReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParrotsTest {
    private final BuiltInProblem<?> problem = new Parrots();

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(problem, problem.description().exampleInput())).isEqualTo("Possible\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0           | line 1: N is 0, allowed 1..100
                    101         | line 1: N is 101, allowed 1..100
                    1/aB/a      | line 2: a word of sentence[1] is "aB" with "B" at position 2, allowed a-z
                    1/a/a 1     | line 3: a word of L is "1" with "1" at position 1, allowed a-z
                    2/a         | line 2: the input ends before sentence[2], allowed 1..100 words
                    1/a         | line 2: the input ends before L, allowed 1..10000 words
                    1/a b a/a   | line 2: sentence[1] repeats "a" from sentence[1], allowed each word once among all sentences
                    2/a b/c b/a | line 3: sentence[2] repeats "b" from sentence[1], allowed each word once among all sentences
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @Test
    void refusesOneLetterOrWordTooMany() {
        String word = "a".repeat(33);
        assertInvalid(problem, "1/a/" + word, "line 3: a word of L is \"" + word + "\" of length 33, allowed 1..32");
        assertInvalid(
                problem,
                "1/" + word + "/a",
                "line 2: a word of sentence[1] is \"" + word + "\" of length 33, allowed 1..32");
        assertInvalid(problem, "1/" + "a ".repeat(101) + "/a", "line 2: sentence[1] has 101 words, allowed 1..100");
        assertInvalid(problem, "1/a/" + "a ".repeat(10_001), "line 3: L has 10001 words, allowed 1..10000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    a x     | no parrot can say "x" as word 2 of L, because it is in no parrot's sentence
                    c a c   | no parrot can say "c" as word 3 of L, because parrot 2 has already said it
                    c b a   | no parrot can say "b" as word 2 of L, because parrot 1 has to say "a" first
                    a c     | parrot 1 has not finished when L ends, its next word being "b"
                    a b     | parrot 2 has not finished when L ends, its next word being "c"
                    """)
    void explainsWhyATranscriptIsImpossible(String transcript, String reason) throws Exception {
        assertWrong(
                problem,
                "2/a b/c/" + transcript,
                "Possible",
                "line 1: expected \"Impossible\", found \"Possible\"; " + reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Impossible | line 1: expected "Possible", found "Impossible"; each word of L is the next word of some parrot, and every parrot finishes
                    possible   | line 1: expected "Possible", found "possible"
                    Possible/x | line 2: expected the end of the output, found "x"
                    """)
    void explainsOnlyAWrongDecision(String output, String message) throws Exception {
        assertWrong(problem, "1/a/a", output, message);
    }

    @Test
    void suiteHasTheAnswersThatItsNamesPromiseAndTheLongestLine() {
        List<TestCase> suite = problem.suite(1);
        assertThat(suite)
                .allSatisfy(test -> assertThat(test.expected())
                        .as(test.name())
                        .isEqualTo(test.name().startsWith("possible-") ? "Possible\n" : "Impossible\n"));
        assertThat(suite.stream()
                        .flatMap(test -> test.input().lines())
                        .mapToInt(String::length)
                        .max())
                .hasValue(329_999);
    }

    @Test
    void sameHashTestHidesItsFlawFromHashCodes() throws Exception {
        Flock flock = Flock.read(new InputReader(generate(problem, "same-hash", 1)));
        assertThat(flock.transcript().stream().map(String::hashCode))
                .containsExactlyInAnyOrderElementsOf(flock.sentences().stream()
                        .flatMap(List::stream)
                        .map(String::hashCode)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"has not finished", "has to say", "has already said"})
    void shrinksAMissingCheckToAFewWords(String reason) {
        TestCase shrunk = shrinkLargest(
                problem, test -> check(problem, test, "Possible").toString().contains(reason));
        assertThat(shrunk.input()).hasSizeLessThan(16);
    }
}
