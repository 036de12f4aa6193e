package dev.streamjudge.problem.code;

import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static dev.streamjudge.problem.PreparedProblem.SHRINK_RUNS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.Scores.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShrinkerTest {
    private static final Scores PROBLEM = new Scores();
    private static final TestCase LARGE = PROBLEM.suite(0).get(0);

    private final List<TestCase> offered = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 10, 40})
    void spendsItsRunsAndNoMore(int maxRuns) {
        shrink(maxRuns, ShrinkerTest::hasThreeHighScores);
        assertThat(offered).hasSize(maxRuns);
    }

    @Test
    void offersOnlyValidInputsWithTheirRightOutputs() {
        shrink(SHRINK_RUNS, ShrinkerTest::hasThreeHighScores);
        assertThat(offered)
                .isNotEmpty()
                .allSatisfy(test -> assertThat(solve(PROBLEM, test.input())).isEqualTo(test.expected()));
    }

    @Test
    void offersNothingTwiceAndNothingLonger() {
        shrink(SHRINK_RUNS, ShrinkerTest::hasThreeHighScores);
        assertThat(offered)
                .doesNotHaveDuplicates()
                .doesNotContain(LARGE)
                .allMatch(test -> test.input().length() <= LARGE.input().length());
    }

    @Test
    void returnsTheLastInputThatFailed() {
        TestCase shrunk = shrink(SHRINK_RUNS, ShrinkerTest::hasThreeHighScores);
        assertThat(offered)
                .filteredOn(test -> hasThreeHighScores(rowsOf(test)))
                .last()
                .isEqualTo(shrunk);
    }

    @Test
    void keepsTheTestWhenNothingSmallerFails() {
        assertThat(shrink(SHRINK_RUNS, rows -> false)).isEqualTo(LARGE);
    }

    @Test
    void stopsOnceNothingMoreCanGo() {
        assertThat(shrink(SHRINK_RUNS, rows -> true).input()).isEqualTo("1\na 0\n");
        assertThat(offered).hasSizeLessThan(10);
    }

    @Test
    void findsTheOneRowThatMatters() {
        Row culprit = rowsOf(LARGE).get(137);
        assertThat(rowsOf(shrink(SHRINK_RUNS, rows -> rows.contains(culprit)))).containsExactly(culprit);
    }

    @Test
    void shortensWordsAndMakesThemPlainer() {
        assertThat(shrinkToARow(row -> row.name().length() >= 7)).isEqualTo("1\naaaaaaa 0\n");
    }

    @Test
    void keepsTheLetterThatMatters() {
        assertThat(shrinkToARow(row -> row.name().contains("q"))).isEqualTo("1\nq 0\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 17, 256, 65_536, 100_000})
    void lowersANumberToWhereTheFaultBegins(int threshold) {
        assertThat(shrinkToARow(row -> row.score() >= threshold)).isEqualTo("1\na " + threshold + "\n");
    }

    @Test
    void keepsAConstraintThatSpansRows() {
        assertThat(rowsOf(shrink(SHRINK_RUNS, rows -> rows.size() >= 3)))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(row -> row.name().length() == 1 && row.score() == 0);
    }

    @Test
    void takesTheSameCourseEveryTime() {
        TestCase first = shrink(SHRINK_RUNS, ShrinkerTest::hasThreeHighScores);
        List<TestCase> firstCourse = List.copyOf(offered);
        offered.clear();
        assertThat(shrink(SHRINK_RUNS, ShrinkerTest::hasThreeHighScores)).isEqualTo(first);
        assertThat(offered).isEqualTo(firstCourse);
    }

    /** A fault that leaves the shrinker work on rows, names and numbers. */
    private static boolean hasThreeHighScores(List<Row> rows) {
        return rows.stream().filter(row -> row.score() > 900_000).count() >= 3;
    }

    private String shrinkToARow(Predicate<Row> fault) {
        return shrink(SHRINK_RUNS, rows -> rows.stream().anyMatch(fault)).input();
    }

    private TestCase shrink(int maxRuns, Predicate<List<Row>> fault) {
        return PROBLEM.shrink(LARGE, 0, maxRuns, test -> {
            offered.add(test);
            return fault.test(rowsOf(test));
        });
    }

    private static List<Row> rowsOf(TestCase test) {
        return PROBLEM.parseOwn(test.name(), test.input()).rows();
    }
}
