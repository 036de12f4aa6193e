package dev.streamjudge.catalog.boj17029;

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
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessTheAnimalTest {
    private final BuiltInProblem<?> problem = new GuessTheAnimal();

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(problem, problem.description().exampleInput())).isEqualTo("3\n");
    }

    @Test
    void isKnownByItsContestNames() {
        assertThat(problem.description().aliases()).containsExactly("usaco-2019-jan-bronze-3");
        assertThat(problem.description().fileStem()).isEqualTo("guess");
    }

    @Test
    void acceptsRepeatedNamesAndCountsARepeatedTraitOnce() throws Exception {
        assertSolves(problem, "2/x 2 a b/x 2 a c", "2");
        assertSolves(problem, "2/x 3 a a b/y 4 a c a a", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1                           | line 1: N is 1, allowed 2..100
                    101                         | line 1: N is 101, allowed 2..100
                    2/x 0                       | line 2: K[1] is 0, allowed 1..100
                    2/x 1 a/y 101               | line 3: K[2] is 101, allowed 1..100
                    2/X 1 a                     | line 2: name[1] is "X" with "X" at position 1, allowed a-z
                    2/x 2 a b2                  | line 2: trait[1][2] is "b2" with "2" at position 2, allowed a-z
                    2/abcdefghijklmnopqrstu     | line 2: name[1] is "abcdefghijklmnopqrstu" of length 21, allowed 1..20
                    2/x 1 abcdefghijklmnopqrstu | line 2: trait[1][1] is "abcdefghijklmnopqrstu" of length 21, allowed 1..20
                    2/x 2 a b/y 3 b a b         | line 3: animal 2 ("y") has the same traits as animal 1, allowed only different sets
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2/x 1 a/y 1 b             | 0   | line 1: expected "1", found "0"; no two animals share a trait, so the first yes ends the game
                    2/x 1 a/y 2 a b           | 1   | line 1: expected "2", found "1"; animals 1 ("x") and 2 ("y") share 1 trait, no two share more, and one more yes tells them apart
                    3/x 2 a b/y 1 c/z 3 c b a | 4   | line 1: expected "3", found "4"; animals 1 ("x") and 3 ("z") share 2 traits, no two share more, and one more yes tells them apart
                    2/x 1 a/y 1 b             | 1/1 | line 2: expected the end of the output, found "1"
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @Test
    void suiteReachesBothExtremesAndRepeatsNoNameOrTrait() {
        List<TestCase> suite = problem.suite(1);
        assertThat(suite)
                .filteredOn(test -> test.input().length() > 210_000)
                .extracting(TestCase::expected)
                .contains("1\n", "100\n");
        assertThat(suite).allMatch(GuessTheAnimalTest::repeatsNothing);
    }

    @Test
    void shrinksWithoutRepeatingANameOrTrait() {
        TestCase shrunk = shrinkLargest(problem, test -> true);
        assertThat(shrunk).matches(GuessTheAnimalTest::repeatsNothing);
        assertThat(shrunk.input()).hasSizeLessThan(20);
    }

    @Test
    void shrinksComparingOnlyNeighboursToThreeAnimals() {
        TestCase shrunk = shrinkLargest(problem, test -> {
            List<Animal> animals = animals(test);
            return IntStream.range(1, animals.size())
                    .allMatch(i -> ClosestPair.of(animals.subList(i - 1, i + 1)).yesAnswers()
                            < Integer.parseInt(test.expected().strip()));
        });
        assertThat(shrunk.input()).startsWith("3\n").hasSizeLessThan(30);
    }

    private static boolean repeatsNothing(TestCase test) {
        List<Animal> animals = animals(test);
        return animals.stream().map(Animal::name).distinct().count() == animals.size()
                && animals.stream()
                        .allMatch(animal -> new HashSet<>(animal.traits()).size()
                                == animal.traits().size());
    }

    private static List<Animal> animals(TestCase test) {
        try {
            return Animals.read(new InputReader(test.input())).animals();
        } catch (InvalidInputException e) {
            throw new AssertionError(e);
        }
    }
}
