package dev.streamjudge.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.generate.Generator;
import dev.streamjudge.runner.TestLimits;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JudgeTest {
    private static Judgement judge(JudgeSettings settings, Submission submission) {
        return Judges.shared(settings).judge(submission);
    }

    private static Submission python(String source) {
        return Judges.program("p", Sum.ID, "cpython", source);
    }

    /** Each writes the secret word, or the input, wherever it can. */
    static Stream<Submission> leakers() {
        return Stream.of(
                Judges.answer("a", Sum.ID, "2 40 37", "secret"),
                python("print('secret', open(0).read())"),
                python("raise Exception('secret' + open(0).read())"),
                python("exit(77)"),
                python("input(); print('', input())"));
    }

    @ParameterizedTest
    @MethodSource("leakers")
    void withoutFeedbackAVerdictHoldsNoTestAndNothingThatTheProgramWrote(Submission leaker) {
        Judgement hidden = judge(new JudgeSettings(1, 0, Feedback.NONE), leaker);
        Judgement shown = judge(JudgeSettings.DEFAULT, leaker);

        assertThat(shown.failure()).isNotNull();
        assertThat(hidden.code()).isEqualTo(shown.code());
        for (Judgement judgement : List.of(hidden, Redaction.showingAtMost(Feedback.NONE, shown))) {
            assertThat(judgement.failure()).isNull();
            assertThat(judgement.message()).isEqualTo(hidden.message());
            assertThat(judgement.message() + judgement.notes())
                    .doesNotContain("secret")
                    .doesNotContainPattern("\\d");
        }
    }

    @Test
    void aFailureIsShrunkInLengthAndInValue() {
        Judgement judgement = judge(JudgeSettings.DEFAULT, python("print(sum(map(int, open(0).read().split()[1:4])))"));
        assertThat(judgement.failure()).isEqualTo(new Judgement.Failure("many", "4\n1 1 1 1\n", "4\n", "3\n", false));
        assertThat(judgement.execution().passed()).isEqualTo(2);
    }

    @Test
    void theVersionOfTheTestsFollowsTheSeed() {
        Submission answer = Judges.answer("a", Sum.ID, "1 1", "1");
        String seeded =
                judge(new JudgeSettings(1, 12345, Feedback.PUBLIC), answer).testsVersion();
        assertThat(seeded)
                .isEqualTo(judge(new JudgeSettings(2, 12345, Feedback.NONE), answer)
                        .testsVersion())
                .isNotEqualTo(judge(JudgeSettings.DEFAULT, answer).testsVersion());
    }

    @Test
    void aFaultInOurCodeIsNotTheAuthors() {
        BuiltInProblem.InputParser<Sum.Numbers> overflowing = in -> {
            throw new StackOverflowError();
        };
        Supplier<List<Generator<Sum.Numbers>>> throwing = () -> {
            throw new IllegalStateException();
        };
        Problem faulty =
                new BuiltInProblem<>(new Sum().description(), new Limits(1000, 64), "", overflowing, throwing) {
                    @Override
                    protected String answer(Sum.Numbers input) {
                        return "";
                    }
                };
        Judge judge = Judges.own(new Problems(List.of(faulty)), JudgeSettings.DEFAULT);
        assertThat(Stream.of(Judges.answer("a", Sum.ID, "1 1", "1"), python(Sum.RIGHT_PYTHON)))
                .allMatch(submission -> judge.judge(submission).code() == VerdictCode.JE);
    }

    @Test
    void aProblemCanCancelTheExtraTimeAndTheFactorScalesTheFinalLimit() {
        Language java = Languages.builtIn().find("java").orElseThrow();
        Limits strict = Judges.problems().find("boj-21610").orElseThrow().limits();
        assertThat(TestLimits.of(strict, java, 0, 1).timeMs()).isEqualTo(1000);
        assertThat(TestLimits.of(new Limits(1000, 128), java, 0, 1.5))
                .extracting(TestLimits::timeMs, TestLimits::memoryMb)
                .containsExactly(4500L, 272);
    }

    @ParameterizedTest
    @CsvSource({
        "C++17,cpp",
        "C++20 (Clang),cpp",
        "C99,c",
        "Python 3,python",
        "PyPy3,pypy",
        "Java 11,java",
        "node.js,javascript",
        "Kotlin (JVM),kotlin",
        "Rust 2021,rust",
        "Go (gccgo),go"
    })
    void readsTheUsualSpellingsOfLanguages(String spelling, String id) {
        assertThat(Languages.builtIn().find(spelling)).map(Language::id).hasValue(id);
    }
}
