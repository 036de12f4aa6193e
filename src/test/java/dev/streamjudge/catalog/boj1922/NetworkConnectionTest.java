package dev.streamjudge.catalog.boj1922;

import static dev.streamjudge.catalog.ProblemAssertions.assertInvalid;
import static dev.streamjudge.catalog.ProblemAssertions.assertSolves;
import static dev.streamjudge.catalog.ProblemAssertions.assertWrong;
import static dev.streamjudge.catalog.ProblemAssertions.shrinkLargest;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.catalog.boj1922.Network.Cable;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.InputReader;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkConnectionTest {
    private static final BuiltInProblem<?> PROBLEM = new NetworkConnection();
    private static final List<TestCase> SUITE = PROBLEM.suite(0);

    @Test
    void solvesItsExample() throws Exception {
        assertThat(solve(PROBLEM, PROBLEM.description().exampleInput())).isEqualTo("12\n");
    }

    @Test
    void takesLoopsRepeatsAndBothEndsOfTheCosts() throws Exception {
        assertSolves(PROBLEM, "1/1/1 1 1", "0");
        assertSolves(PROBLEM, "3/3/1 2 9/3 2 10000/2 1 1", "10001");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0               | line 1: N is 0, allowed 1..1000
                    1001            | line 1: N is 1001, allowed 1..1000
                    1/0             | line 2: M is 0, allowed 1..100000
                    1/100001        | line 2: M is 100001, allowed 1..100000
                    2/1/0 1 1       | line 3: a[1] is 0, allowed 1..2
                    2/1/3 1 1       | line 3: a[1] is 3, allowed 1..2
                    2/1/1 0 1       | line 3: b[1] is 0, allowed 1..2
                    2/1/1 3 1       | line 3: b[1] is 3, allowed 1..2
                    2/1/1 2 0       | line 3: c[1] is 0, allowed 1..10000
                    2/1/1 2 10001   | line 3: c[1] is 10001, allowed 1..10000
                    2/1/2 2 1       | line 3: no cables lead from computer 1 to computer 2, but all computers must be connected
                    4/2/1 2 1/3 4 1 | line 4: no cables lead from computer 1 to computer 3, but all computers must be connected
                    """)
    void namesTheBrokenConstraint(String input, String message) {
        assertInvalid(PROBLEM, input, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1/1/1 1 5             | 5 | line 1: expected "0", found "5"; a single computer needs no cable
                    2/2/1 2 3/1 2 8       | 8 | line 1: expected "3", found "8"; a cheapest network takes cable 1-2 for 3
                    3/3/1 2 4/1 3 5/2 3 3 | 9 | line 1: expected "7", found "9"; a cheapest network takes cables 2-3 for 3, 1-2 for 4
                    """)
    void explainsAWrongAnswer(String input, String output, String message) throws Exception {
        assertWrong(PROBLEM, input, output, message);
    }

    @Test
    void suiteHasTheExtremeSizesAndAnswers() {
        assertThat(SUITE).map(NetworkConnectionTest::expected).contains(0, 1, 999, 9_990_000);
        assertThat(SUITE).anyMatch(test -> test.input().startsWith("1000\n100000\n"));
        assertThat(SUITE).anyMatch(test -> test.input().startsWith("1\n100000\n"));
    }

    @Test
    void shrinksKeepingTheLastOfARepeatedPairToTwoCables() {
        TestCase shrunk = shrinkLargest(PROBLEM, test -> {
            Network network = parse(test);
            Map<Integer, Cable> last = new LinkedHashMap<>();
            for (Cable cable : network.cables()) {
                last.put(
                        Math.min(cable.a(), cable.b()) * Network.MAX_COMPUTERS + Math.max(cable.a(), cable.b()), cable);
            }
            return CheapestTree.cost(new Network(network.computers(), List.copyOf(last.values()))) != expected(test);
        });
        assertThat(shrunk.input()).startsWith("2\n2\n").hasSizeLessThan(20);
    }

    @Test
    void shrinksSkippingCablesBetweenUsedComputersToThreeCables() {
        TestCase shrunk = shrinkLargest(PROBLEM, test -> {
            BitSet used = new BitSet();
            int cost = 0;
            for (Cable cable : parse(test).cables().stream()
                    .sorted(Comparator.comparingInt(Cable::cost))
                    .toList()) {
                if (cable.a() != cable.b() && !(used.get(cable.a()) && used.get(cable.b()))) {
                    used.set(cable.a());
                    used.set(cable.b());
                    cost += cable.cost();
                }
            }
            return cost != expected(test);
        });
        assertThat(shrunk.input()).startsWith("4\n3\n").hasSizeLessThan(25);
    }

    private static int expected(TestCase test) {
        return Integer.parseInt(test.expected().strip());
    }

    private static Network parse(TestCase test) {
        try {
            return Network.read(new InputReader(test.input()));
        } catch (InvalidInputException e) {
            throw new AssertionError(e);
        }
    }
}
