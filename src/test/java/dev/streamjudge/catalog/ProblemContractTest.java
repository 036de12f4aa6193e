package dev.streamjudge.catalog;

import static dev.streamjudge.catalog.ProblemAssertions.check;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Redrawing;
import dev.streamjudge.problem.compare.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every built-in problem. {@code -Dproblem=boj-9081} runs it for one. */
@ParameterizedClass
@MethodSource("problems")
@Tag("slow")
class ProblemContractTest {

    private final BuiltInProblem<?> problem;
    private final List<TestCase> suite;

    ProblemContractTest(BuiltInProblem<?> problem) {
        this.problem = problem;
        this.suite = problem.suite(0);
    }

    static Stream<Named<BuiltInProblem<?>>> problems() {
        return Judges.CATALOG.stream()
                .filter(problem -> problem.id().matches(System.getProperty("problem", ".*")))
                .<Named<BuiltInProblem<?>>>map(problem -> Named.of(problem.id(), problem));
    }

    @Test
    void acceptsTheOfficialSamples() throws Exception {
        assertThat(OfficialSamples.of(problem))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(check(problem, sample.input(), sample.expected()))
                        .isInstanceOf(Comparison.Same.class));
    }

    @Test
    void hasAnExampleOfItsOwn() throws Exception {
        String example = problem.description().exampleInput();
        assertThat(solve(problem, example)).endsWith("\n");
        assertThat(OfficialSamples.of(problem))
                .noneMatch(sample -> sample.input().strip().equals(example.strip()));
    }

    @Test
    void forgivesHowAnInputWasSaved() throws Exception {
        String example = problem.description().exampleInput();
        String untidy = "\uFEFF "
                + example.replace(" ", " \t ").replace("\n", "  \r\n\r\n").stripTrailing();
        assertThat(solve(problem, untidy)).isEqualTo(solve(problem, example));
    }

    @Test
    void refusesShortAndLongInputs() {
        String example = problem.description().exampleInput();
        String withoutLastLine = example.substring(0, example.stripTrailing().lastIndexOf('\n'));
        for (String input : List.of("", withoutLastLine, example + "1\n")) {
            assertThatThrownBy(() -> solve(problem, input))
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
    void suiteHashMatchesTheSuite() {
        List<String> parts = suite.stream()
                .flatMap(test -> Stream.of(test.name(), test.input(), test.expected()))
                .toList();
        assertThat(problem.fingerprint().tests())
                .as("the tests of %s changed, so its suiteHash must too", problem.id())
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
                if (check(problem, test, output) instanceof Comparison.Mismatch mismatch) {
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
            assertThat(problem.shrink(test, 0, PreparedProblem.SHRINK_RUNS, candidate -> true)
                            .input())
                    .as(test.name())
                    .hasSizeLessThan(60);
        }
    }

    @Test
    void anyCourseOfShrinkingOffersOnlyInputsInStrictLayout() {
        Random random = new Random(1);
        List<TestCase> offered = new ArrayList<>();
        for (TestCase test : suite) {
            if (test.input().length() < 30_000) {
                problem.shrink(test, 0, 30, candidate -> offered.add(candidate) && random.nextInt(3) == 0);
            }
        }
        assertThat(offered).hasSizeGreaterThan(100).allSatisfy(candidate -> {
            assertThat(candidate.input()).endsWith("\n").doesNotContain("  ", " \n", "\n ", "\n\n", "\r");
            assertThat(Redrawing.unchanged(problem, candidate)).isEqualTo(candidate.input());
        });
    }
}
