package dev.streamjudge.pack.derived;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.streamjudge.Judges;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.Redaction;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.version.DerivedUse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DerivedTestsTest {
    private static final JudgeSettings USUAL = new JudgeSettings(1, 0, Feedback.PUBLIC);

    @TempDir
    static Path shared;

    private static Folders folders;

    @BeforeAll
    static void write() throws IOException {
        folders = Validated.distinct(new Folders(shared));
    }

    private static Judgement grade(JudgeSettings settings, String source) throws IOException {
        return Folders.python(folders.judge(settings), "distinct", source);
    }

    private static DerivedTests derived(Folders in, String id) throws IOException {
        try (PreparedProblem problem = in.problem(id).open(JudgeSettings.MAX_DEADLINE)) {
            return problem.derivedTests(0).orElseThrow();
        }
    }

    @Test
    void theyReachTheBoundsAndHaveTheUsualShapes() throws IOException {
        DerivedTests derived = derived(folders, "distinct");

        assertThat(derived.tests())
                .extracting(TestCase::input)
                .contains(
                        "1\n1\n",
                        "1\n1000000000\n",
                        "50000\n" + "1000000000 ".repeat(50_000).strip() + "\n");
        TestCase rising = derived.tests().stream()
                .filter(test -> test.name().equals("derived/large-rising"))
                .findFirst()
                .orElseThrow();
        assertThat(Stream.of(rising.input().split("\\s"))
                        .skip(1)
                        .map(Long::valueOf)
                        .toList())
                .hasSize(50_000)
                .isSorted();
        assertThat(rising.expected()).isEqualTo("50000\n");
        assertThat(derived.reach())
                .contains("N may be 1 to 50,000; own tests have 1 to 9, and with the derived ones 1 to 50,000");
    }

    @Test
    void anotherCacheGetsTheSameTests(@TempDir Path other) throws IOException {
        assertThat(derived(Validated.distinct(new Folders(other)), "distinct").tests())
                .extracting(TestCase::name, TestCase::input)
                .containsExactlyElementsOf(derived(folders, "distinct").tests().stream()
                        .map(test -> tuple(test.name(), test.input()))
                        .toList());
    }

    @Test
    void aRightProgramHasNeitherADoubtNorTheNoteOnLargeTests() throws IOException {
        Judgement judgement = grade(USUAL, Validated.RIGHT);

        assertThat(judgement.message()).matches("passed all 3 tests, and \\d\\d derived ones");
        assertThat(judgement.doubt()).isNull();
        assertThat(judgement.notes()).isEmpty();
        assertThat(grade(USUAL.withDerived(DerivedUse.OFF), Validated.RIGHT).notes())
                .singleElement()
                .asString()
                .contains("no large test");
    }

    @Test
    void aSlowProgramIsInDoubtAndIsToldHowToGetTheInput() throws IOException {
        Judgement judgement = grade(new JudgeSettings(0.15, 0, Feedback.PUBLIC), Validated.QUADRATIC);

        assertThat(judgement.code()).isEqualTo(VerdictCode.AC);
        assertThat(judgement.failure()).isNull();
        assertThat(judgement.doubt().verdict()).isEqualTo(VerdictCode.TLE);
        assertThat(judgement.doubt().failure().input()).startsWith("50000\n");
        assertThat(judgement.notes())
                .singleElement()
                .asString()
                .contains("generate distinct --generator 'derived/large-random'");
    }

    @Test
    void strictMakesTheFailureTheVerdictAndOffHidesIt() throws IOException {
        Judgement doubted = grade(USUAL, Validated.WRONG_ON_LARGE_VALUES);
        Judgement strict =
                grade(USUAL.withDerived(DerivedUse.STRICT).withAllTests(true), Validated.WRONG_ON_LARGE_VALUES);
        Judgement off = grade(USUAL.withDerived(DerivedUse.OFF), Validated.WRONG_ON_LARGE_VALUES);

        assertThat(List.of(doubted, strict, off))
                .extracting(Judgement::code)
                .containsExactly(VerdictCode.AC, VerdictCode.WA, VerdictCode.AC);
        assertThat(strict.failure()).isEqualTo(doubted.doubt().failure());
        assertThat(strict.score().score()).isStrictlyBetween(0.0, 100.0);
        assertThat(List.of(strict, off)).extracting(Judgement::doubt).containsOnlyNulls();
        assertThat(List.of(doubted, strict, off))
                .extracting(Judgement::testsVersion)
                .doesNotHaveDuplicates();
    }

    @Test
    void aVerdictFromBeforeTheDerivedTestsIsStale() throws IOException {
        Judge judge = folders.judge(USUAL);

        assertThat(Judges.hasCurrentTests(judge, verdictUnder(USUAL))).isTrue();
        assertThat(Judges.hasCurrentTests(judge, verdictUnder(USUAL.withDerived(DerivedUse.OFF))))
                .isFalse();
    }

    private static Verdict verdictUnder(JudgeSettings settings) throws IOException {
        return new Verdict(
                "p", "distinct", Instant.EPOCH, grade(settings, Validated.RIGHT), Details.NONE, Judges.ORIGIN, null);
    }

    @Test
    void aWrongAnswerOnFiftyThousandNumbersComesBackAsAFewLines() throws IOException {
        String wrongFrom46 = "n = int(input())\nprint(len(set(input().split()[:45])))\n";

        Judgement.Failure failure = grade(USUAL, wrongFrom46).doubt().failure();

        assertThat(failure.test()).isEqualTo("derived/large-random");
        assertThat(failure.input()).startsWith("46\n").hasLineCount(2);
    }

    @Test
    void aDoubtShowsNoTestWhereNoneMayBeShown() throws IOException {
        Judgement.Doubt hidden = new Judgement.Doubt(VerdictCode.WA, "the output is wrong", null);

        assertThat(grade(new JudgeSettings(1, 0, Feedback.NONE), Validated.WRONG_ON_LARGE_VALUES)
                        .doubt())
                .isEqualTo(hidden);
        assertThat(Redaction.showingAtMost(Feedback.NONE, grade(USUAL, Validated.WRONG_ON_LARGE_VALUES))
                        .doubt())
                .isEqualTo(hidden);
    }

    @Test
    void anInputOnWhichTheReferenceOverflowsIsNoTest() throws IOException {
        folders.write(
                "product",
                "1.in",
                "2 3\n",
                "2.in",
                "70 5\n",
                "validator.cpp",
                Validated.validator(
                        "inf.readInt(1, 1000000, \"A\"); inf.readSpace(); inf.readInt(1, 1000000, \"B\"); inf.readEoln();",
                        0),
                "correct.cpp",
                "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a * b); }");

        Judgement judgement = folders.python("product", "a, b = map(int, input().split())\nprint(a * b)");

        assertThat(judgement.message()).contains("derived ones");
        assertThat(judgement.doubt()).isNull();
    }

    @Test
    void aPackageGetsThemTooAndItsValidatorAcceptsWith42() throws IOException {
        folders.write(
                "package",
                "problem.yaml",
                "name: Distinct\n",
                "domjudge-problem.ini",
                "timelimit = 1\n",
                "data/sample/1.in",
                "3\n5 6 5\n",
                "data/sample/1.ans",
                "2\n",
                "data/secret/1.in",
                "2\n777 777\n",
                "data/secret/1.ans",
                "1\n",
                "input_validators/main/validator.cpp",
                Validated.validator(Validated.NUMBERS, 42),
                "input_validators/main/testlib.h",
                Validated.testlib(),
                "submissions/accepted/right.cpp",
                Validated.REFERENCE);

        assertThat(folders.python("package", Validated.WRONG_ON_LARGE_VALUES)
                        .doubt()
                        .failure()
                        .input())
                .startsWith("2\n");
        assertThat(derived(folders, "package").tests())
                .extracting(TestCase::input)
                .noneMatch(input -> input.contains("777 777"));
    }

    @Test
    void aDeadlineThatPassesWhileTheyAreMadeCostsNoVerdict() throws IOException {
        String sleepy = "#include <unistd.h>\n"
                + Validated.validator("if (inf.readInt(1, 99, \"N\") > 1) sleep(30); inf.readEoln();", 0);
        folders.write("sleepy", "validator.cpp", sleepy, "correct.py", "print(1)", "1.in", "1\n");
        // Whatever takes long on a busy host is done beforehand.
        assertThat(folders.python("sleepy", "print(2)").code()).isEqualTo(VerdictCode.WA);

        Judgement judgement = Folders.python(
                folders.judge(new JudgeSettings(1, 0, Feedback.PUBLIC, Duration.ofSeconds(6))), "sleepy", "print(1)");

        assertThat(judgement.code()).isEqualTo(VerdictCode.AC);
        assertThat(judgement.notes()).contains("the time for grading ran out before all derived tests were run");
    }

    @Test
    void aValidatorThatReadsOtherwiseCostsNoVerdict() throws IOException {
        folders.generatorFolder(
                "own-reader",
                "validator.cpp",
                "#include \"testlib.h\"\nint main() { int a, b; return scanf(\"%d %d\", &a, &b) != 2; }");

        assertThat(folders.python("own-reader", Folders.SUM).notes())
                .singleElement()
                .asString()
                .contains("no large test");
        assertThat(derived(folders, "own-reader").notes())
                .singleElement()
                .asString()
                .startsWith("no test could be derived: ");
    }
}
