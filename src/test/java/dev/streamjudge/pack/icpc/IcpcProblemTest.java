package dev.streamjudge.pack.icpc;

import static dev.streamjudge.pack.Folders.NEWER;
import static dev.streamjudge.pack.Folders.SMALL_SUM;
import static dev.streamjudge.pack.Folders.SUM;
import static dev.streamjudge.pack.Folders.assertBlamesProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IcpcProblemTest {
    /** Takes an output that is off by no more than its argument. */
    private static final String NEAR = """
            import sys
            _, given, answer, feedback, slack = sys.argv
            wanted = int(open(answer).read())
            assert wanted == sum(map(int, open(given).read().split()))
            if abs(int(input()) - wanted) > int(slack):
                print("far from", wanted, file=open(feedback + "judgemessage.txt", "w"), flush=True)
                sys.exit(43)
            sys.exit(42)
            """;

    private static final String OFF_BY = "print(sum(map(int, input().split())) + %s)";

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    private VerdictCode offBy(double error) throws IOException {
        return folders.python(
                        "sum", OFF_BY.formatted(error % 1 == 0 ? String.valueOf((int) error) : String.valueOf(error)))
                .code();
    }

    @Test
    void samplesComeFirstAndThenTheGroupsInOrder() throws IOException {
        folders.icpcPackage(
                "sum",
                "data/secret/big-2.in",
                "",
                "data/secret/big-2.ans",
                "",
                "data/secret/.old.in",
                "",
                "data/invalid_input/1.in",
                "");
        assertThat(folders.suite("sum"))
                .extracting(TestCase::name)
                .containsExactly("sample/1", "secret/big/deep/1", "secret/big-2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"print(3 if line == '1 2' else line)", "print(3 if line == '1 2' else int(line))"})
    void aSecretTestIsInNoFieldUnlessFeedbackIsFull(String failing) throws IOException {
        String source = "line = input()\n" + failing;
        Judgement hidden = folders.icpcPackage("sum").python("sum", source);
        Judgement shown = Folders.python(folders.judge(Feedback.FULL), "sum", source);

        assertThat(hidden.code()).isEqualTo(shown.code()).isNotEqualTo(VerdictCode.AC);
        assertThat(hidden.toString()).doesNotContain("765432");
        assertThat(shown.failure().input()).isEqualTo("7654321 1\n");
        assertThat(folders.python("sum", "print(0)").failure().test()).isEqualTo("sample/1");
    }

    @Test
    void aSubmissionSeesNothingOfThePackage() throws IOException {
        folders.icpcPackage(
                "sum",
                "problem.yaml",
                NEWER,
                "output_validator/v.py",
                "import sys\nprint(sys.stdin.read(), file=open(sys.argv[3] + 'teammessage.txt', 'w'), flush=True)\nsys.exit(43)");
        String look =
                "import os\nprint(sorted(os.listdir('/program')), sorted(os.listdir('/program/.site')), os.listdir('.'), os.path.exists('%s'))"
                        .formatted(folders.root());
        assertThat(folders.python("sum", look).message())
                .endsWith("['.site', 'Main.py'] ['imports', 'sitecustomize.py'] ['dev'] False");
    }

    @Test
    void legacyFlagsAddUpAndGroupsInheritThem() throws IOException {
        folders.icpcPackage(
                "sum",
                "problem.yaml",
                "validator_flags: float_absolute_tolerance 1",
                "data/secret/testdata.yaml",
                "output_validator_flags: float_absolute_tolerance 0.1",
                "data/secret/big/testdata.yaml",
                "on_reject: continue");
        assertThat(offBy(0.05)).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("sum", OFF_BY.formatted(0.5)).execution().passed())
                .isOne();
    }

    @Test
    void aTestOfTheNewerFormatMayHaveItsOwnArguments() throws IOException {
        folders.icpcPackage(
                        "sum",
                        "problem.yaml",
                        NEWER + "constants: {slack: 2}",
                        "output_validator/__main__.py",
                        NEAR,
                        "output_validator/__init__.py",
                        "")
                .write(
                        "sum",
                        "data/sample/test_group.yaml",
                        "output_validator_args: ['{{slack}}']",
                        "data/secret/test_group.yaml",
                        "output_validator_args: [0]")
                .write("sum", "data/secret/big/deep/1.yaml", "output_validator_args: [1]");

        assertThat(offBy(1)).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("sum", OFF_BY.formatted(2)).message()).isEqualTo("the output is wrong");
        assertThat(folders.python("sum", OFF_BY.formatted(3)).message())
                .isEqualTo("the problem's validator rejects the output: far from 3");
    }

    @Test
    void everyLegacyValidatorMustAccept() throws IOException {
        folders.icpcPackage(
                        "sum",
                        "problem.yaml",
                        "validation: custom\nvalidator_flags: 5",
                        "output_validators/near.py",
                        NEAR)
                .write(
                        "sum",
                        "output_validators/odd/main.c",
                        "#include \"odd.h\"\nint main() { return next() % 2 ? 42 : 43; }",
                        "output_validators/odd/odd.h",
                        "int next(void);")
                .write(
                        "sum",
                        "output_validators/odd/next.c",
                        "#include <stdio.h>\nint next(void) { int n; scanf(\"%d\", &n); return n; }")
                .write("sum", "data/secret/big/deep/1.in", "2 3\n", "data/secret/big/deep/1.ans", "5\n");
        assertThat(List.of(offBy(2), offBy(1), offBy(6)))
                .containsExactly(VerdictCode.AC, VerdictCode.WA, VerdictCode.WA);
    }

    @Test
    void aValidatorMayBringScripts() throws IOException {
        folders.icpcPackage(
                        "sum",
                        "problem.yaml",
                        NEWER,
                        "output_validator/v.c",
                        "int main() { return 42; }",
                        "output_validator/build",
                        "#!/bin/sh\r\ncc -o yes v.c\r\n")
                .write(
                        "sum",
                        "output_validator/run",
                        "#!/bin/sh\ncmp -s - \"$2\" || exit 43\nexec \"$(dirname \"$0\")/yes\"\n");
        assertThat(List.of(offBy(0), offBy(1))).containsExactly(VerdictCode.AC, VerdictCode.WA);
    }

    @Test
    void anyOtherExitStatusIsAFaultOfTheProblemThatQuotesNoSecret() throws IOException {
        folders.icpcPackage(
                "sum",
                "problem.yaml",
                NEWER,
                "output_validator/v.py",
                "import sys\nline = input()\nprint(line, file=sys.stderr)\nsys.exit(42 if line == '3' else 0)");
        Judgement judgement = folders.python("sum", SUM);
        assertBlamesProblem(judgement, "ends with exit status 0 on secret/big/deep/1");
        assertThat(judgement.toString()).doesNotContain("765432");
    }

    @Test
    void limitsHoldForEveryLanguageAlike() throws IOException {
        folders.icpcPackage(
                "sum",
                "problem.yaml",
                NEWER + "languages: [python3]\nlimits: {time_limit: 0.25, memory: 64, output: 2, code: 1}");

        assertThat(folders.python("sum", "while True: pass").message()).contains("the 0.25 s");
        assertThat(folders.python("sum", "held = b'x' * (80 << 20)\n" + SUM).code())
                .isEqualTo(VerdictCode.MLE);
        assertThat(folders.python("sum", SUM + "print(' ' * 1500000)").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("sum", SUM + "print(' ' * 2500000)").code()).isEqualTo(VerdictCode.OLE);
        assertThat(folders.python("sum", SUM + "#".repeat(1024)).message()).contains("longer than the 1 KiB");
        assertThat(folders.judge(Feedback.PUBLIC)
                        .judge(Judges.program("p", "sum", "c", "int main() {}"))
                        .message())
                .isEqualTo("this problem may be solved only in python3");
    }

    /** The solution spins until its own CPU clock says so, which a busy machine does not change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                                  | 2000
            'limits: {time_multiplier: 2}'                                      | 1000
            '{problem_format_version: 2025-09}'                                 | 1000
            '{problem_format_version: 2025-09, limits: {time_resolution: 0.4}}' | 800
            """)
    void aTimeLimitIsDerivedFromTheSlowestAcceptedSolution(String yaml, int timeMs) throws IOException {
        folders.write(
                        "sum",
                        "problem.yaml",
                        yaml,
                        "data/secret/1.in",
                        "1 2\n",
                        "data/secret/1.ans",
                        "3\n",
                        "submissions/accepted/quick.py",
                        SUM,
                        "submissions/accepted/other.hs",
                        "")
                .write(
                        "sum",
                        "submissions/accepted/slow.c",
                        "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC * 0.22); puts(\"3\"); }");
        try (PreparedProblem prepared = folders.problem("sum").open(Duration.ofMinutes(5))) {
            assertThat(prepared.limits().timeMs()).isEqualTo(timeMs);
        }
    }

    @Test
    void binaryTestsReachTheProgramAsTheyAreAndWindowsTextAsText() throws IOException {
        byte[] binary = {-1, -2, 0, '\r', '\n', -128};
        folders.icpcPackage(
                        "echo",
                        "problem.yaml",
                        "validator_flags: space_change_sensitive",
                        "data/sample/1.in",
                        "\uFEFFa\r\n",
                        "data/sample/1.ans",
                        "a\n")
                .write("echo", "data/secret/big/deep/1.in", binary)
                .write("echo", "data/secret/big/deep/1.ans", binary);
        String echo = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read()%s)";

        assertThat(folders.python("echo", echo.formatted("")).code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("echo", echo.formatted(".replace(b'\\x80', b'\\x81')"))
                        .code())
                .isEqualTo(VerdictCode.WA);
    }

    @Test
    void answersAreCheckedAgainstATestOrAnAcceptedSolution() throws IOException {
        folders.icpcPackage("sum", "input_validators/v.py", Folders.VALIDATOR + "sys.exit(42)");
        assertThat(folders.answer("sum", "1 2", "3").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.answer("sum", "7654321 1", "0").toString())
                .contains("WA")
                .doesNotContain("765432");
        assertBlamesProblem(folders.answer("sum", "2 2", "4"), "need an accepted solution");

        folders.write("sum", "submissions/accepted/a_mislaid.py", SMALL_SUM, "submissions/accepted/sum.py", SUM);
        assertThat(folders.answer("sum", "200 2", "202").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.answer("sum", "2 2", "5").failure().expected()).isEqualTo("4\n");
        assertThat(folders.answer("sum", "2", "2").code()).isEqualTo(VerdictCode.INVALID);
    }
}
