package dev.streamjudge.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.problem.Comparison;
import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Redrawing;
import dev.streamjudge.problem.TestCase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every built-in problem. {@code -Dproblem=boj-9081} runs it for one. */
@ParameterizedClass
@MethodSource("problems")
class ProblemContractTest {
    private static final Map<String, List<TestCase>> SUITES = new HashMap<>();

    private final Problem problem;
    private final List<TestCase> suite;

    ProblemContractTest(Problem problem) {
        this.problem = problem;
        this.suite = SUITES.computeIfAbsent(problem.id(), id -> problem.suite(0));
    }

    static Stream<Named<Problem>> problems() {
        return Catalog.problems().stream()
                .filter(problem -> problem.id().matches(System.getProperty("problem", ".*")))
                .map(problem -> Named.of(problem.id(), problem));
    }

    @Test
    void acceptsTheOfficialSamples() throws Exception {
        assertThat(OfficialSamples.of(problem))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(problem.check(sample.input(), sample.expected()))
                        .isInstanceOf(Comparison.Same.class));
    }

    @Test
    void hasAnExampleOfItsOwn() throws Exception {
        String example = problem.description().exampleInput();
        assertThat(problem.solve(example)).endsWith("\n");
        assertThat(OfficialSamples.of(problem))
                .noneMatch(sample -> sample.input().strip().equals(example.strip()));
    }

    @Test
    void forgivesHowAnInputWasSaved() throws Exception {
        String example = problem.description().exampleInput();
        String untidy = "\uFEFF "
                + example.replace(" ", " \t ").replace("\n", "  \r\n\r\n").stripTrailing();
        assertThat(problem.solve(untidy)).isEqualTo(problem.solve(example));
    }

    @Test
    void refusesShortAndLongInputs() {
        String example = problem.description().exampleInput();
        String withoutLastLine = example.substring(0, example.stripTrailing().lastIndexOf('\n'));
        for (String input : List.of("", withoutLastLine, example + "1\n")) {
            assertThatThrownBy(() -> problem.solve(input))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageMatching("line \\d+: .+");
        }
    }

    @Test
    void hasASuiteOfAboutSixtyTestsInStrictLayoutFromSmallToLarge() {
        assertThat(problem.generatorNames()).hasSizeBetween(20, 66).doesNotHaveDuplicates();
        assertThat(suite.stream().map(test -> test.input().length()).toList()).isSorted();
        assertThat(suite).allSatisfy(test -> {
            assertThat(test.name()).matches("[a-z0-9-]+");
            assertThat(test.input()).endsWith("\n").doesNotContain("  ", " \n", "\n ", "\n\n", "\r");
        });
    }

    @Test
    void fingerprintMatchesTheSuite() {
        List<String> parts = suite.stream()
                .flatMap(test -> Stream.of(test.name(), test.input(), test.expected()))
                .toList();
        assertThat(problem.fingerprint())
                .as("the tests of %s changed, so its fingerprint must too", problem.id())
                .isEqualTo(Digests.hex(parts).substring(0, 16));
    }

    @Test
    void everySeedGivesAValidSuiteOfItsOwn() {
        for (long seed = 1; seed <= Integer.getInteger("seeds", 2); seed++) {
            assertThat(problem.suite(seed).equals(suite)).isFalse();
        }
    }

    @Test
    void redrawsEveryTestUnchanged() {
        assertThat(suite)
                .filteredOn(test -> !Redrawing.unchanged(problem, test).equals(test.input()))
                .extracting(TestCase::name)
                .isEmpty();
    }

    @Test
    void explainsAnyWrongOutputInOneShortLine() {
        for (TestCase test : suite.subList(0, suite.size() * 3 / 4)) {
            for (String output : List.of("", "0", "-1", "?\n?", "9".repeat(5000), "\n?", test.expected() + "1")) {
                if (problem.check(test, output) instanceof Comparison.Mismatch mismatch) {
                    assertThat(mismatch.message()).hasSizeLessThan(600).doesNotContain("\n");
                } else {
                    assertThat(test.expected().strip()).isEqualTo(output);
                }
            }
        }
    }

    @Test
    void shrinksEveryTestToATinyOneWhenAllInputsFail() {
        for (TestCase test : suite) {
            assertThat(problem.shrink(test, 0, Problem.SHRINK_RUNS, candidate -> true)
                            .input())
                    .as(test.name())
                    .hasSizeLessThan(60);
        }
    }

    @Test
    void generatorsSurviveAnyCourseOfShrinking() {
        Random random = new Random(1);
        for (TestCase test : suite) {
            if (test.input().length() < 30_000) {
                TestCase shrunk = problem.shrink(test, 0, 30, candidate -> random.nextInt(3) == 0);
                assertThat(shrunk.input().length())
                        .isLessThanOrEqualTo(test.input().length());
            }
        }
    }
}
