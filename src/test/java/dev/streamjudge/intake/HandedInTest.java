package dev.streamjudge.intake;

import static dev.streamjudge.intake.Fixtures.PROGRAM;
import static dev.streamjudge.intake.Fixtures.read;
import static dev.streamjudge.intake.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Workbooks;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that was handed in vanishes, or goes to another author or problem. */
class HandedInTest {
    @TempDir
    Path root;

    private static List<String> summary(List<Item> items) {
        return items.stream()
                .map(item -> Fixtures.details(item).author() + ": " + Fixtures.outcome(item))
                .toList();
    }

    private static IntakeOptions options(String onlyProblem, boolean trustTitles) {
        return new IntakeOptions(
                null,
                AuthorLayout.AUTO,
                false,
                true,
                null,
                IntakeOptions.PythonRuntime.AUTO,
                onlyProblem,
                trustTitles,
                null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parkmina_1922_5550123_hello.py                          | parkmina: hello
            parkmina_LATE_1922_5550123_hello-1.py                   | parkmina: hello
            parkmina_1922_5550123_main2.py                          | parkmina: no problem named
            parkmina_1922_5550123_hw2_Hello v2.py                   | parkmina: hello
            parkmina_1922_5550123_othello.py                        | parkmina: no problem named
            parkmina_1922_5550123_hello_different.py                | parkmina: clues disagree
            Ann Lee_1922_assignsubmission_file/hello-1/main.py      | Ann Lee: hello
            parkmina_1922_text.html                                 | parkmina: not a program
            Ann Lee_1922_assignsubmission_file_9081.py              | Ann Lee: boj-9081
            Ann Lee_1922_assignsubmission_file_/Hello (1).py        | Ann Lee: hello
            Ann Lee_1922_assignsubmission_onlinetext/onlinetext.html | Ann Lee: not a program
            hw1-submissions/hw1-ann-lee/9081.py                     | ann-lee: boj-9081
            boj_1922_2_retry.py                                     | null: boj-1922
            """)
    void aSitesNumbersNameTheStudentAndNeverAProblem(String path, String expected) throws IOException {
        write(root, "download/" + path, PROGRAM);
        assertThat(summary(read(root.resolve("download")))).containsExactly(expected);
    }

    @Test
    void theDownloadsOfTwoAssignmentsHaveTheSameAuthors() throws IOException {
        write(root, "hello/kim_7_5001_a.py", PROGRAM);
        write(root, "different/kim_7_5002_a.py", PROGRAM);
        assertThat(summary(read(root.resolve("hello"), root.resolve("different"))))
                .containsExactly("kim: hello", "kim: different");
    }

    @Test
    void eachFileOfAStudentIsGradedOrSaysWhyNot() throws IOException {
        for (String path : List.of(
                "kim/9081.py",
                "lee/9081.py.txt",
                "park/9081",
                "choi/9081.py",
                "choi/hw1.docx",
                "jung/hw1.pdf",
                "yoon/data.xlsx")) {
            write(root, path, PROGRAM);
        }
        write(root, "kim/tests/test_9081.py", "import pytest\n");
        for (int file = 0; file < 50; file++) {
            write(root, "kim/venv/lib/" + file + ".py", PROGRAM);
        }
        assertThat(summary(read(root)))
                .containsExactlyInAnyOrder(
                        "kim: boj-9081",
                        "kim: not a program",
                        "kim: tools' and hidden files",
                        "lee: boj-9081",
                        "park: boj-9081",
                        "choi: boj-9081",
                        "choi: not a program",
                        "jung: not a program",
                        "yoon: not a program");
    }

    @Test
    void aStudentCanNeitherSubmitForAnotherNorUseTheirFiles() throws IOException {
        write(root, "kim_7_5001_rows.csv", "problem,author,language,source\nhello,lee,python,print(1)\n");
        write(root, "kim_7_5002_main.py", "from adder import add\n" + PROGRAM);
        write(root, "lee_8_5003_adder.py", "def add(): pass\n");
        List<Item> items = read(options("hello", false), root);
        assertThat(summary(items)).containsExactly("kim: not a program", "kim: hello", "lee: hello");
        assertThat(((Submission.Program) Fixtures.submission(items.get(1)).content()).files())
                .isEmpty();
    }

    @Test
    void oneGivenProblemTakesAClassButNotAnArchive() throws IOException {
        write(root, "class/kim.py", PROGRAM);
        write(root, "archive/9081.py", PROGRAM);
        write(root, "archive/scratch.py", PROGRAM);
        assertThat(read(options("hello", false), root.resolve("class"), root.resolve("archive")))
                .map(Fixtures::outcome)
                .containsExactly("hello", "boj-9081", "no problem named");
    }

    @Test
    void trustedTitlesLetAKnownNumberDecide() throws IOException {
        Path file = write(root, "9081_swea.py", PROGRAM);
        assertThat(read(file)).map(Fixtures::outcome).containsExactly("another site");
        assertThat(read(options(null, true), file)).map(Fixtures::outcome).containsExactly("boj-9081");
    }

    @ParameterizedTest
    @CsvSource({"1261, 알고스팟", "12100, 2048 (Easy)"})
    void aProblemsOwnTitleIsNoOtherClue(int number, String title) throws IOException {
        Path file = write(root, number + "_" + title.replace(" ", "") + ".py", PROGRAM);
        Problems problems = new Problems(List.of(Fixtures.problemCalled("boj-" + number, title)));
        Items items = new Intake(problems, Languages.builtIn(), Fixtures.DEFAULT_OPTIONS)
                .open(List.of(file.toString()), InputStream.nullInputStream(), warning -> {});
        assertThat(Fixtures.drain(items)).map(Fixtures::outcome).containsExactly("boj-" + number);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            , | "1,204"   | 1204
            , | 1.204E+03 | 1204
            , | n/a       |
            ; | 1.204     |
            ; | 1204 ms   | 1204
            """)
    void aNumberFromASpreadsheetIsReadOrLeftOut(String separator, String cell, Long timeMs) throws IOException {
        String table =
                "problem,input,output,recorded.verdict,recorded.timeMs\n1,2,3,AC,".replace(",", separator) + cell;
        assertThat(Fixtures.submission(Fixtures.readStdin(table).get(0))
                        .details()
                        .recorded()
                        .timeMs())
                .isEqualTo(timeMs);
    }

    @Test
    void laterRowsSettleTheOrderOfDayAndMonth() throws IOException {
        Path table = write(root, "a.csv", "problem,input,output,submittedAt\n1,2,3,3/4/2025\n1,2,3,3/14/2025\n");
        assertThat(read(table))
                .map(item -> Fixtures.submission(item)
                        .details()
                        .submittedAt()
                        .toLocalDate()
                        .toString())
                .containsExactly("2025-03-04", "2025-03-14");
    }

    @Test
    void aRecordedVerdictLosesItsBlanksInJsonToo() throws IOException {
        List<Item> items = Fixtures.readStdin(
                "{\"problem\":1,\"input\":\"1\",\"output\":\"2\",\"recorded\":{\"verdict\":\" AC \"}}");
        assertThat(Fixtures.details(items.get(0)).recorded().verdict()).isEqualTo("AC");
    }

    @Test
    void aWorkbookInAFolderIsATable() throws IOException {
        write(
                root,
                "answers.xlsx",
                Workbooks.of(List.of(
                        List.of("Week 1"),
                        List.of("Problem", "Input", "Output", "Author", "submittedAt"),
                        List.of(9081, "1\nAB", 12, new Workbooks.Styled(7, 2), new Workbooks.Styled(45717.5, 1)))));
        Submission read = Fixtures.submission(read(root).get(0));
        assertThat(read.problem()).isEqualTo("9081");
        assertThat(read.content()).isEqualTo(new Submission.Answer("1\nAB", "12"));
        assertThat(read.details().author()).isEqualTo("00007");
        assertThat(read.details().submittedAt()).isEqualTo("2025-03-01T12:00:00Z");
    }
}
