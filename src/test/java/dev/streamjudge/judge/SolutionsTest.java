package dev.streamjudge.judge;

import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.SideBySide;
import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@SideBySide
@Tag("slow")
class SolutionsTest {
    private static final Judge JUDGE = Judges.shared(JudgeSettings.DEFAULT);

    /** A right Java program starts a JVM for each of some 60 tests, so only {@code -Dall=true} runs all of those. */
    static Stream<Fixture> programs() throws IOException {
        return Fixture.solutions().stream()
                .filter(program -> Boolean.getBoolean("all")
                        || !program.language().equals("java")
                        || program.promised() != VerdictCode.AC
                        || List.of("boj-9081", "boj-5427", "boj-21610").contains(program.problem()));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void getsTheVerdictOfItsFolder(Fixture program) throws IOException, InvalidInputException {
        Judgement.Failure failure = program.assertVerdict(JUDGE).failure();
        if (failure != null && !failure.truncated()) {
            PreparedProblem problem =
                    Judges.problems().find(program.problem()).orElseThrow().open(Duration.ZERO);
            assertThat(solve(problem, failure.input())).isEqualTo(failure.expected());
        }
    }

    @Test
    void everyProblemHasRightProgramsInThreeLanguagesAndSixFaultyOnes() throws IOException {
        for (Problem problem : Catalog.problems()) {
            Map<Boolean, List<Fixture>> byRightness = Fixture.solutions().stream()
                    .filter(program -> program.problem().equals(problem.id()))
                    .collect(Collectors.partitioningBy(program -> program.promised() == VerdictCode.AC));
            assertThat(byRightness.get(true)).extracting(Fixture::language).contains("cpp", "java", "python");
            assertThat(byRightness.get(false)).hasSizeGreaterThanOrEqualTo(6);
        }
    }
}
