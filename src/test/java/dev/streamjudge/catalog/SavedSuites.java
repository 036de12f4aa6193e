package dev.streamjudge.catalog;

import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.version.TestsVersions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The only test that {@code bin/mutate} gives to PIT; its name keeps Surefire from running it. The suites are saved
 * beforehand, because a mutated solver would agree with the expected outputs that it made itself.
 */
public final class SavedSuites {
    private static final Path ROOT = Path.of("target", "mutation", "suites");

    /** Saves the default suites of the problems with these ids. */
    public static void main(String[] ids) throws IOException {
        for (BuiltInProblem<?> problem : Catalog.problems()) {
            if (List.of(ids).contains(problem.id())) {
                save(problem);
            }
        }
    }

    private static void save(BuiltInProblem<?> problem) throws IOException {
        Files.createDirectories(ROOT.resolve(problem.id()));
        List<TestCase> suite = problem.suite(TestsVersions.DEFAULT_SEED);
        for (int number = 0; number < suite.size(); number++) {
            Files.writeString(file(problem, number, "in"), suite.get(number).input());
            Files.writeString(file(problem, number, "ans"), suite.get(number).expected());
        }
    }

    static Stream<BuiltInProblem<?>> savedProblems() {
        return Catalog.problems().stream().filter(problem -> Files.isDirectory(ROOT.resolve(problem.id())));
    }

    @ParameterizedTest
    @MethodSource("savedProblems")
    void solverGivesTheSavedAnswers(BuiltInProblem<?> problem) throws Exception {
        int tests = problem.generatorNames().size();
        for (int number = 0; number < tests; number++) {
            assertThat(solve(problem, Files.readString(file(problem, number, "in"))))
                    .isEqualTo(Files.readString(file(problem, number, "ans")));
        }
    }

    private static Path file(BuiltInProblem<?> problem, int number, String extension) {
        return ROOT.resolve(problem.id()).resolve(number + "." + extension);
    }
}
