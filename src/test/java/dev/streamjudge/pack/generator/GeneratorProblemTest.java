package dev.streamjudge.pack.generator;

import static dev.streamjudge.pack.Folders.SUM;
import static dev.streamjudge.pack.Folders.assertBlamesProblem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.judge.Redaction;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class GeneratorProblemTest {
    /** Takes any two numbers that add up to the input. */
    private static final String CHECKER = """
            import sys
            wanted, found = (open(name).read().split() for name in sys.argv[1:3])
            if sum(map(int, found)) != int(wanted[0]):
                sys.exit("wrong answer they do not add up")
            """;

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    @Test
    void theSmallestFailingTestIsReportedAndCanBeGeneratedAgain() throws IOException {
        List<TestCase> suite = folders.generatorFolder("sum").suite("sum");
        Judgement.Failure failure = folders.python("sum", Folders.SMALL_SUM).failure();

        assertThat(suite)
                .hasSizeGreaterThan(20)
                .isSortedAccordingTo(
                        Comparator.comparingInt(test -> test.input().length()));
        assertThat(failure.input()).matches("\\d{3} \\d\n").isEqualTo(folders.generate("sum", failure.test(), 0));
        assertThat(folders.generate("sum", failure.test(), 1)).isNotEqualTo(failure.input());
    }

    @Test
    void aSuiteWithoutALargeTestSaysSo() throws IOException {
        Judgement weak = folders.generatorFolder("sum").python("sum", SUM);
        Judgement strong = folders.write(
                        "large", "correct.py", SUM, "singlegen.py", "print('1 ' * 20000)", "singlegen.py.out", "20000")
                .python("large", SUM);

        assertThat(List.of(weak.code(), strong.code())).containsOnly(VerdictCode.AC);
        assertThat(weak.notes()).singleElement().asString().contains("no large test");
        assertThat(strong.notes()).isEmpty();
    }

    @Test
    void answersAreValidatedAndSolved() throws IOException {
        folders.generatorFolder("sum", "validator.py", Folders.VALIDATOR).generatorFolder("unchecked");

        assertThat(folders.answer("sum", "20 22 \r\n\r\n", "42").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.answer("sum", "20 22", "41").failure().expected()).isEqualTo("42\n");
        assertThat(folders.answer("sum", "20", "20"))
                .extracting(Judgement::code, Judgement::message)
                .containsExactly(VerdictCode.INVALID, "two numbers are wanted");
        assertThat(folders.answer("unchecked", "20", "20").notes())
                .containsExactly("the input was not checked, as this problem has no input validator that can be run");
        assertBlamesProblem(folders.answer("unchecked", "x", ""), "which may be invalid");
    }

    @Test
    void aCheckerDecidesButItsCrashBlamesNoSubmission() throws IOException {
        folders.write(
                "split",
                "metadata.yaml",
                "isSpecialJudge: true",
                "correct.py",
                "print(0, input())",
                "a.in",
                "9",
                "checker.py",
                CHECKER);

        assertThat(folders.python("split", "print(1, int(input()) - 1)").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("split", "print(1, 1)").message())
                .isEqualTo("the problem's checker rejects the output: they do not add up");
        assertBlamesProblem(folders.python("split", "print('x')"), "checker.py ends with exit status 1 on a.in");
    }

    @Test
    void aCheckerSeesOutputsWithoutBlanksAtLineEnds() throws IOException {
        String exact = "import sys\nexit(any(open(name, 'rb').read() != b'1\\n 2' for name in sys.argv[2:]))";
        folders.write("two", "correct.py", "print('1 \\n 2 ')", "a.in", "", "checker.py", exact);

        assertThat(folders.python("two", "print('1\\r\\n 2\\n')").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("two", "print('1\\n2')").code()).isEqualTo(VerdictCode.WA);
    }

    @Test
    void testlibIsFoundInTheCollectionAndAskedForWhereItIsMissing() throws IOException {
        String generator = "#include \"testlib.h\"\nint main(int, char **argv) { printf(\"%d 1\\n\", pick(argv[1])); }";
        folders.generatorFolder("testcase/boj/1000", "generator_pairs.cpp", generator);
        assertBlamesProblem(
                folders.python("boj-1000", SUM), "generator_pairs.cpp does not compile: it needs testlib.h");

        folders.write(
                "third_party",
                "testlib/testlib.h",
                "#include <cstdio>\nint pick(const char *seed) { return seed[0]; }\n");
        assertThat(folders.suite("1000"))
                .anyMatch(test -> test.name().startsWith("generator_pairs.cpp#")
                        && test.input().matches("\\d\\d 1\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample_1.out   | 4                      | its reference correct.py gives a wrong answer on sample_1.in
            correct.c      | int main( {            | correct.c does not compile: correct.c:1
            correct.py     | print(                 | correct.py does not compile
            correct.py     | exit(3)                | correct.py ends with exit status 3 on sample_1.in
            generator.py   | 1 / 0                  | generator.py ends with exit status 1
            generator.lua  | print(1)               | generator.lua cannot be run: its language (.lua) is not supported
            validator.py   | exit(1)                | its validator rejects the input sample_1.in
            validator.py   | exit(input() != '1 2') | its validator rejects the input generator.py#1
            checker_v2.py  | ''                     | name it checker.py
            interactor.cpp | ''                     | only in an ICPC or Polygon package
            metadata.yaml  | isSpecialJudge: true   | no checker.cpp
            metadata.yaml  | timeLimitMs: 1s        | metadata.yaml, line 1: timeLimitMs is "1s"
            metadata.yaml  | timeLimit: 1           | "timeLimit" is not supported
            metadata.yml   | ''                     | name it metadata.yaml
            """)
    void aFaultOfTheProblemIsNamedAndBlamesNoSubmission(String file, String text, String reason) throws IOException {
        assertBlamesProblem(folders.generatorFolder("sum", file, text).python("sum", SUM), reason);
    }

    @Test
    void aReferenceThatFailsItsSamplesJudgesNoAnswerAndQuotesThemOnlyWithFullFeedback() throws IOException {
        folders.generatorFolder("sum", "sample_1.out", "987\n");
        Judgement full = Folders.python(folders.judge(Feedback.FULL), "sum", SUM);

        assertBlamesProblem(folders.answer("sum", "1 1", "2"), "gives a wrong answer");
        assertThat(full.notes().toString()).contains("987");
        assertThat(Redaction.showingAtMost(Feedback.NONE, full).notes()).isEmpty();
        assertThat(Folders.python(folders.judge(Feedback.NONE), "sum", SUM).notes())
                .isEmpty();
    }

    @Test
    void aRareInvalidInputJudgesNobody() throws IOException {
        String rare = folders.generatorFolder("sum")
                .generate("sum", "generator.py#3", 0)
                .strip();
        folders.write("sum", "validator.py", "exit(input() == '" + rare + "')");

        Judgement judgement = folders.python(
                "sum", "line = input()\nprint(0 if line == '" + rare + "' else sum(map(int, line.split())))");

        assertThat(judgement.code()).isEqualTo(VerdictCode.AC);
        assertThat(judgement.notes()).anyMatch(note -> note.contains("left out"));
    }

    @Test
    void layoutIsJudgedOnlyWhereTheReferenceKeepsThatOfTheSamples() throws IOException {
        for (String id : List.of("strict", "loose")) {
            folders.write(
                    id,
                    "correct.py",
                    "print(input())",
                    "a.in",
                    "1 2\n",
                    "a.out",
                    id.equals("loose") ? "1\n2\n" : "1 2\n",
                    "b.in",
                    "3 4\n");
        }
        String onePerLine = "print(*input().split(), sep='\\n')";
        assertThat(folders.python("strict", onePerLine).code()).isEqualTo(VerdictCode.PE);
        assertThat(folders.python("loose", onePerLine).code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void bytesThatAreNotUtf8AreToldApart() throws IOException {
        String echo = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read()%s)";
        folders.write("echo", "correct.py", echo.formatted("")).write("echo", "a.in", new byte[] {-2, 0, '\n'});

        assertThat(folders.python("echo", echo.formatted("")).code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("echo", echo.formatted(".replace(b'\\xfe', b'\\xff')"))
                        .code())
                .isEqualTo(VerdictCode.WA);
    }

    @Test
    void aProblemWithoutInputHasOneTestAndMayBeWrittenInJava() throws IOException {
        folders.write(
                "hi",
                "metadata.yaml",
                "outputOnly: true\ntimeLimitMs: 0",
                "correct.cs",
                "",
                "correct_b.java",
                "class Hi { public static void main(String[] a) { System.out.println(\"hi\"); } }");
        assertThat(folders.python("hi", "print('hi')"))
                .extracting(Judgement::message, Judgement::notes)
                .containsExactly("passed all 1 tests", List.of());
    }

    @Test
    void preparingCountsAgainstTheDeadlineWhichIsNoFaultOfTheProblem() throws IOException {
        folders.generatorFolder("slow", "correct.py", "import time\ntime.sleep(1000)");
        Judge hasty = folders.judge(new JudgeSettings(1, 0, Feedback.PUBLIC, Duration.ofSeconds(1)));

        Judgement judgement = Folders.python(hasty, "slow", SUM);

        assertThat(judgement.message()).contains("deadline");
        assertThat(judgement.fault()).isEqualTo(Judgement.Fault.JUDGE);
    }

    @Test
    void cancellingStopsPreparation() throws IOException {
        Folders own = folders.generatorFolder("slow", "correct.py", "import time\ntime.sleep(1000)");
        Toolchains toolchains = new Toolchains(Languages.builtIn(), Sandbox.bubblewrap());
        Judge judge =
                Judges.of(own.read(toolchains), JudgeSettings.DEFAULT, toolchains, Judges.HEAP, JudgementCache.NONE);
        List<CompletableFuture<Judgement>> both = Stream.of(1, 2)
                .map(i -> CompletableFuture.supplyAsync(
                        () -> Folders.python(judge, "slow", SUM), work -> new Thread(work).start()))
                .toList();
        Events.until(
                "a built program",
                () -> Stream.ofNullable(own.cache().toFile().list())
                        .flatMap(Stream::of)
                        .anyMatch(name -> !name.startsWith("draft")));

        judge.cancel();

        both.forEach(judging -> assertThatThrownBy(judging::join).hasCauseInstanceOf(CancellationException.class));
    }
}
