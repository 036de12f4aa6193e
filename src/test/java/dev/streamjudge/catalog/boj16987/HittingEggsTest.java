package dev.streamjudge.catalog.boj16987;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.InputReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HittingEggsTest {
    private static final BuiltInProblem<?> PROBLEM = new HittingEggs();
    private static final List<TestCase> SUITE = PROBLEM.suite(0);

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(PROBLEM, PROBLEM.description().exampleInput())).isEqualTo("3\n");
    }

    @Test
    void takesBothEndsOfEveryRange() throws Exception {
        assertSolves(PROBLEM, "1/1 1", "0");
        assertSolves(PROBLEM, "8" + "/300 300".repeat(8), "8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0           | line 1: N is 0, allowed 1..8
                    9           | line 1: N is 9, allowed 1..8
                    1/0 1       | line 2: S[1] is 0, allowed 1..300
                    1/301 1     | line 2: S[1] is 301, allowed 1..300
                    2/1 1/1 0   | line 3: W[2] is 0, allowed 1..300
                    2/1 1/1 301 | line 3: W[2] is 301, allowed 1..300
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(PROBLEM, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1/1 9     | 1 | line 1: expected "0", found "1"; a single egg has nothing to hit
                    2/3 1/3 1 | 2 | line 1: expected "0", found "2"; no choice of targets brings any egg's durability down to 0
                    2/2 1/3 1 | 0 | line 1: expected "1", found "0"; in a best game egg 1 hits 2, then 2 hits 1, which breaks 1 of the 2
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(PROBLEM, input, output, message);
    }

    @Test
    void suiteHasEveryAnswer() {
        assertThat(SUITE).map(HittingEggsTest::expected).contains(0, 1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void onlyOneTestIsHeavyForPlainSearch() {
        assertThat(SUITE)
                .filteredOn(test -> new GameCensus(parse(test)).isHeavy())
                .extracting(TestCase::name, TestCase::expected)
                .containsExactly(tuple("eight-never-break", "0\n"));
    }

    @ParameterizedTest
    @EnumSource
    void smallTestsCatch(Mistake mistake) {
        assertThat(SUITE.stream().filter(test -> showsOnFewEggs(mistake, test)).limit(2))
                .hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"SURVIVES_AT_ZERO", "GREEDY"})
    void shrinksToAFewEggs(Mistake mistake) {
        assertThat(shrinkLargest(PROBLEM, test -> showsOnFewEggs(mistake, test)).input())
                .hasSizeLessThan(26);
    }

    private static boolean showsOnFewEggs(Mistake mistake, TestCase test) {
        Eggs eggs = parse(test);
        return eggs.row().size() <= 6 && mistake.answer(eggs) != expected(test);
    }

    private static int expected(TestCase test) {
        return Integer.parseInt(test.expected().strip());
    }

    private static Eggs parse(TestCase test) {
        try {
            return Eggs.read(new InputReader(test.input()));
        } catch (InvalidInputException e) {
            throw new AssertionError(e);
        }
    }
}
