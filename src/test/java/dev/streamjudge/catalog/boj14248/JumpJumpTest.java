package dev.streamjudge.catalog.boj14248;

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
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JumpJumpTest {
    private static final BuiltInProblem<?> PROBLEM = new JumpJump();
    private static final List<TestCase> SUITE = PROBLEM.suite(0);

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(PROBLEM, PROBLEM.description().exampleInput())).isEqualTo("3\n");
    }

    @Test
    void takesBothEndsOfEveryRange() throws Exception {
        assertSolves(PROBLEM, "1/100000/1", "1");
        assertSolves(PROBLEM, "100000/" + "1 ".repeat(100_000) + "/100000", "100000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0            | line 1: n is 0, allowed 1..100000
                    100001       | line 1: n is 100001, allowed 1..100000
                    2/0 1/1      | line 2: A[1] is 0, allowed 1..100000
                    2/1 100001/1 | line 2: A[2] is 100001, allowed 1..100000
                    2/1 1/0      | line 3: s is 0, allowed 1..2
                    2/1 1/3      | line 3: s is 3, allowed 1..2
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(PROBLEM, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2/1 2/2   | 0 | line 1: expected "1", found "0"; no jump from stone 2 lands on a stone, so only the start counts
                    2/1 1/1   | 3 | line 1: expected "2", found "3"; the frog can get to every stone, and each counts once, the start too
                    3/2 1 2/1 | 3 | line 1: expected "2", found "3"; counting its start, the frog can get to stones 1, 3
                    12/1 1 1 1 1 1 1 1 1 1 2 1/1 | 12 | line 1: expected "11", found "12"; the frog can get to all but stone 12
                    22/2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2/1 | 1 | line 1: expected "11", found "1"; counting its start, the frog can get to stones 1, 3, 5, 7, 9, 11, 13, 15, 17, 19 and 1 more
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(PROBLEM, input, output, message);
    }

    @ParameterizedTest
    @CsvSource({
        "largest-stuck, 1",
        "largest-end-to-end, 2",
        "largest-chain-leftwards, 100000",
        "largest-chain-rightwards, 100000",
        "largest-zigzag, 100000",
        "largest-many-routes, 99999"
    })
    void suiteHasTheExtremeAnswers(String name, int answer) {
        assertThat(SUITE)
                .filteredOn(test -> test.name().equals(name))
                .map(JumpJumpTest::expected)
                .containsExactly(answer);
    }

    @ParameterizedTest
    @EnumSource
    void smallTestsCatch(Mistake mistake) {
        assertThat(SUITE).anyMatch(test -> test.input().length() < 30 && mistake.showsOn(test));
    }

    @ParameterizedTest
    @EnumSource(names = {"WRAPS_LEFT", "LEFT_ONLY_IF_NOT_RIGHT"})
    void shrinksToAFewStones(Mistake mistake) {
        assertThat(shrinkLargest(PROBLEM, mistake::showsOn).input()).hasSizeLessThan(20);
    }

    enum Mistake {
        WRAPS_LEFT,
        WRAPS_RIGHT,
        MISSES_THE_FIRST,
        MISSES_THE_LAST,
        LEFT_ONLY_IF_NOT_RIGHT,
        ALWAYS_THE_FIRST_LENGTH,
        SIXTEEN_BITS;

        boolean showsOn(TestCase test) {
            Stones stones = parse(test);
            List<Integer> queue = new ArrayList<>(List.of(stones.start()));
            BitSet seen = new BitSet();
            seen.set(stones.start());
            for (int i = 0; i < queue.size(); i++) {
                for (int to : landings(stones, queue.get(i)).toArray()) {
                    if (to >= 0 && to < stones.count() && !seen.get(to)) {
                        seen.set(to);
                        queue.add(to);
                    }
                }
            }
            return queue.size() != expected(test);
        }

        private IntStream landings(Stones stones, int from) {
            int jump = stones.jumps()[this == ALWAYS_THE_FIRST_LENGTH ? stones.start() : from];
            int left = from - jump;
            int right = from + jump;
            return switch (this) {
                case WRAPS_LEFT -> IntStream.of(left < 0 ? left + stones.count() : left, right);
                case WRAPS_RIGHT -> IntStream.of(left, right % stones.count());
                case MISSES_THE_FIRST -> IntStream.of(left, right).filter(to -> to > 0);
                case MISSES_THE_LAST -> IntStream.of(left, right).filter(to -> to < stones.count() - 1);
                case LEFT_ONLY_IF_NOT_RIGHT -> IntStream.of(right < stones.count() ? right : left);
                case ALWAYS_THE_FIRST_LENGTH -> IntStream.of(left, right);
                case SIXTEEN_BITS -> IntStream.of(from - (short) jump, from + (short) jump);
            };
        }
    }

    private static int expected(TestCase test) {
        return Integer.parseInt(test.expected().strip());
    }

    private static Stones parse(TestCase test) {
        try {
            return Stones.read(new InputReader(test.input()));
        } catch (InvalidInputException e) {
            throw new AssertionError(e);
        }
    }
}
