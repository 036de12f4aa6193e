package dev.streamjudge.pack.plain;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.SideBySide;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.pack.export.IcpcExport;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Trait;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SideBySide
class PlainTestsTest {
    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#.in #.out",
                "#.in #.ans",
                "#.IN #.OUT",
                "I.# O.#",
                "input#.txt output#.txt",
                "in#.txt out#.txt",
                "input/#.txt output/#.txt",
                "input/input0#.txt output/output#.txt",
                "in/#.in out/#.out",
                "tests/#.in tests/#.out",
                "tests/0# tests/0#.a",
                "sum.in.#a sum.out.#a",
                "test#/sum.inp test#/sum.out",
                "#.in.txt #.out.txt",
                "test_#_input.txt test_#_expected_output.txt",
                "#/input.txt #/output.txt",
                "#.dat #.ans",
                "#.stdin #.stdout",
                "시험_#.in 시험_#.out",
                "in_order#.in in_order#.out",
                "Input/Case#.txt Expected/Case#.txt"
            })
    void everyUsualNamingIsReadAsAFolderAndAsAZip(String naming) throws IOException {
        String[] names = naming.split(" ", -1);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(
                Files.createDirectories(folders.problems()).resolve("zipped.zip")))) {
            for (int test : new int[] {10, 2}) {
                for (int side = 0; side < 2; side++) {
                    String name = names[side].replace("#", "" + test);
                    String text = side == 0 ? "\uFEFF" + test + " 1" : (test + 1) + "\r\n";
                    folders.write("sum", name, text, "README.md", "notes", "a.out", "binary", "input.txt", "scratch");
                    zip.putNextEntry(new ZipEntry("sum/" + name));
                    zip.write(text.getBytes(UTF_8));
                }
            }
        }

        for (String id : List.of("sum", "zipped")) {
            assertThat(folders.suite(id))
                    .map(test -> test.input() + test.expected())
                    .containsExactly("2 1\n3\n", "10 1\n11\n");
        }
    }

    @ParameterizedTest
    @CsvSource({"2.in, 2.in has no answer", "2.out, 2.out is an answer without an input", "1.ans, both 1.ans and 1.out"
    })
    void aTestThatIsNotWholeIsNamedInTheListing(String extra, String fault) throws IOException {
        folders.write("sum", "1.in", "1 2", "1.out", "3", extra, "4");

        assertThat(folders.problem("sum").evidentFault()).get().asString().contains(fault);
        Folders.assertBlamesProblem(folders.python("sum", Folders.SUM), fault);
    }

    @Test
    void foldersSideBySideAreProblemsAndStrayFilesTakeNoPackagesPlace() throws IOException {
        folders.icpcPackage("data/hello")
                .write("a", "1.in", "", "1.out", "")
                .write("sample", "1.in", "", "1.out", "")
                .write("mine/hello", "input.txt", "", "output.txt", "")
                .write("src", "Makefile.in", "");

        assertThat(folders.reader().find(folders.problems()))
                .map(problem -> problem.id() + " " + problem.source().substring(0, 4))
                .containsExactly("a plai", "hello ICPC", "sample plai");
    }

    @Test
    void aFailedTestIsShownUnlessItsFolderSaysThatItIsHidden() throws IOException {
        folders.write("open", "1.in", "500 1", "1.out", "501")
                .write(
                        "shut",
                        "hidden/1.in",
                        "500 1",
                        "hidden/1.out",
                        "501",
                        "public/1.in",
                        "1 2",
                        "public/1.out",
                        "3");

        assertThat(folders.python("open", Folders.SMALL_SUM).failure().input()).isEqualTo("500 1\n");
        assertThat(folders.python("shut", Folders.SMALL_SUM))
                .satisfies(judgement -> assertThat(judgement.toString())
                        .contains("WA", "passed=1")
                        .doesNotContain("500 1"));
    }

    @Test
    void anAnswerInAnotherEncodingIsNamedAsTheCause() throws IOException {
        folders.write("ansi", "1.in", "1");
        Files.write(folders.problems().resolve("ansi/1.out"), "grün".getBytes(ISO_8859_1));

        assertThat(folders.python("ansi", "print('grün')").message())
                .startsWith("the test's answer was not saved as UTF-8");
    }

    @Test
    void theUsersLimitsHoldOnlyWhereAProblemStatesNoneAndChangeItsVersionOnlyThere() throws IOException {
        folders.write("plain", "1.in", "1 2", "1.out", "3")
                .icpcPackage("stated", "problem.yaml", "limits:\n  memory: 100\n");
        Folders limited = new Folders(folders.root(), new DefaultLimits(OptionalInt.of(500), OptionalInt.of(64)));

        assertThat(folders.problem("plain").traits()).containsOnly(Trait.DEFAULT_TIME, Trait.DEFAULT_MEMORY);
        assertThat(limited.problem("plain").limits()).isEqualTo(new Limits(500, 64, false, false, Limits.DERIVED));
        assertThat(limited.problem("plain").fingerprint())
                .isNotEqualTo(folders.problem("plain").fingerprint());
        assertThat(limited.problem("stated").limits())
                .isEqualTo(folders.problem("stated").limits());
        assertThat(limited.problem("stated").fingerprint())
                .isEqualTo(folders.problem("stated").fingerprint());
    }

    @Test
    void aCheckerBesideTheTestsDecidesAlsoInTheExportedPackage() throws IOException {
        folders.write(
                "even",
                "1.in",
                "",
                "1.out",
                "2",
                "2.in",
                "",
                "2.out",
                "2",
                "checker.cpp",
                "#include <stdio.h>\nint main(int c, char **v) { int n; fscanf(fopen(v[2], \"r\"), \"%d\", &n); return n % 2; }");
        IcpcExport.write(folders.problem("even"), 0, folders.problems().resolve("exported"));

        for (String id : List.of("even", "exported")) {
            assertThat(folders.python(id, "print(8)").code()).isEqualTo(VerdictCode.AC);
            assertThat(folders.python(id, "print(7)").code()).isEqualTo(VerdictCode.WA);
        }
    }

    @Test
    void withAllTestsTheScoreIsTheShareOfTestsPassed() throws IOException {
        folders.write(
                "sum",
                "1.in",
                "500 1",
                "1.out",
                "501",
                "2.in",
                "1 1",
                "2.out",
                "2",
                "3.in",
                "2 1",
                "3.out",
                "3",
                "secret/1.in",
                "3 1",
                "secret/1.out",
                "4");
        Judge judge = folders.judge(JudgeSettings.DEFAULT.withAllTests(true));

        Judgement judgement = Folders.python(judge, "sum", Folders.SMALL_SUM);

        assertThat(judgement.code()).isEqualTo(VerdictCode.WA);
        assertThat(judgement.score().score()).isEqualTo(75);
        assertThat(judgement.score().tests())
                .map(test -> test.name() + test.verdict())
                .containsExactly("1WA", "2AC", "3AC", "4AC");
        assertThat(Folders.python(judge, "sum", "print(").score().score()).isZero();
        assertThat(folders.python("sum", Folders.SMALL_SUM).score()).isNull();
    }
}
