package dev.streamjudge.catalog.boj20006;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.generate;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankedMatchQueueTest {
    private final BuiltInProblem<?> problem = new RankedMatchQueue();

    @Test
    void solvesItsExample() throws Exception {
        assertSolves(
                problem,
                problem.description().exampleInput(),
                "Started!/40 ara/30 mina/Waiting!/45 jun/Waiting!/60 sol");
    }

    @Test
    void startsARoomForOneAtOnce() throws Exception {
        assertSolves(problem, "2 1/500 b/500 a", "Started!/500 b/Started!/500 a");
    }

    @Test
    void listsAPrefixFirst() throws Exception {
        assertSolves(problem, "3 300/1 b/2 ab/3 a", "Waiting!/3 a/2 ab/1 b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0 1                     | line 1: p is 0, allowed 1..300
                    301 1                   | line 1: p is 301, allowed 1..300
                    1 0                     | line 1: m is 0, allowed 1..300
                    1 301                   | line 1: m is 301, allowed 1..300
                    1 1/0 a                 | line 2: level[1] is 0, allowed 1..500
                    1 1/501 a               | line 2: level[1] is 501, allowed 1..500
                    1 1/1 aB                | line 2: nickname[1] is "aB" with "B" at position 2, allowed a-z
                    1 1/1 abcdefghijklmnopq | line 2: nickname[1] is "abcdefghijklmnopq" of length 17, allowed 1..16
                    3 1/1 a/1 b/2 a         | line 4: nickname[3] is "a" like nickname[1], allowed only different nicknames
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(problem, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1 1/1 a           | Waiting!                       | line 1: expected "Started!", found "Waiting!"; room 1 ends with 1 of 1 seats taken, so it has started
                    1 2/1 a           | 1 a                            | line 1: expected "Waiting!", found "1 a"; room 1 ends with 1 of 2 seats taken, so it is waiting
                    1 2/1 a           | Waiting!                       | line 2: expected "1 a", found the end of the output; "a" opens room 1, as no earlier room fits
                    1 2/1 a           | Waiting!/1 a/1 a               | line 3: expected the end of the output, found "1 a"; "a" is already listed
                    1 2/1 a           | Waiting!/1 a/Waiting!          | line 3: expected the end of the output, found "Waiting!"; room 1 is the last that is opened
                    1 2/1 a           | Waiting!/ 1 a/x                | line 2: expected "1 a", found " 1 a"
                    2 2/1 b/2 a       | Started!/1 b/2 a               | line 2: expected "2 a", found "1 b"; a room is listed by nickname, and "a" comes before "b"
                    2 3/1 a/11 b      | Waiting!/1 a/Waiting!/11 b     | line 3: expected "11 b", found "Waiting!"; "b" joins room 1, opened at level 1, the oldest that fits
                    2 3/1 b/12 a      | Waiting!/12 a/1 b              | line 2: expected "1 b", found "12 a"; "a" is more than 10 levels from 1, at which room 1 was opened
                    2 3/1 a/12 b      | Waiting!/12 b                  | line 2: expected "1 a", found "12 b"; "a" opens room 1, as no earlier room fits
                    2 1/1 a/1 b       | Started!/1 a/1 b               | line 3: expected "Started!", found "1 b"; room 1 is full when "b" arrives
                    3 3/1 b/12 c/11 a | Waiting!/11 a/1 b/Waiting!/11 a | line 5: expected "12 c", found "11 a"; "a" is already listed in room 1
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(problem, input, output, message);
    }

    @ParameterizedTest
    @CsvSource({
        "largest-one-full-room, 1, 0",
        "largest-one-short, 0, 1",
        "largest-one-over, 1, 1",
        "largest-rooms-for-one, 300, 0",
        "largest-most-waiting, 0, 46"
    })
    void suiteHasTheFewestAndTheMostRooms(String generator, int started, int waiting) throws Exception {
        List<String> lines =
                solve(problem, generate(problem, generator, 1)).lines().toList();
        assertThat(Collections.frequency(lines, "Started!")).isEqualTo(started);
        assertThat(Collections.frequency(lines, "Waiting!")).isEqualTo(waiting);
    }

    @Test
    void shrinksListingStartedRoomsFirstToThreePlayers() {
        TestCase shrunk = shrinkLargest(
                problem,
                test -> test.expected().contains("Waiting!")
                        && test.expected().indexOf("Waiting!") < test.expected().lastIndexOf("Started!"));
        assertThat(shrunk.input()).startsWith("3 2\n").hasSizeLessThan(22);
    }

    @Test
    void shrinksListingByArrivalToTwoPlayers() {
        TestCase shrunk = shrinkLargest(
                problem,
                test -> test.expected()
                                        .lines()
                                        .filter(line -> line.endsWith("!"))
                                        .count()
                                == 1
                        && !test.input()
                                .lines()
                                .skip(1)
                                .toList()
                                .equals(test.expected().lines().skip(1).toList()));
        assertThat(shrunk.input()).isEqualTo("2 2\n1 b\n1 a\n");
    }
}
