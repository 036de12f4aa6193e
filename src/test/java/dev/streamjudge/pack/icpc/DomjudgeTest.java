package dev.streamjudge.pack.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.SideBySide;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SideBySide
class DomjudgeTest {
    private static final String ACCEPTS_ALL = "import sys; sys.exit(42)";

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    @ParameterizedTest
    @CsvSource({"1.in, 1.out", "data/secret/1.in, data/secret/1.out", "data/secret/1.IN, data/secret/1.ANS"})
    void olderLayoutsAndATimeLimitFileAreRead(String input, String answer) throws IOException {
        folders.write("sum", ".timelimit", "\uFEFF5\r\n", input, "1 2", answer, "3");

        assertThat(folders.problem("sum").limits().timeMs()).isEqualTo(5000);
        assertThat(folders.suite("sum"))
                .map(test -> test.input() + test.expected())
                .containsExactly("1 2\n3");
    }

    @Test
    void anExportNamesItsOwnValidatorOrTheDefault() throws IOException {
        folders.icpcPackage(
                        "own",
                        "domjudge-problem.ini",
                        "timelimit='1'\nspecial_compare='any_cmp'\n",
                        "output_validators/any_cmp/any.py",
                        ACCEPTS_ALL)
                .icpcPackage(
                        "usual",
                        "domjudge-problem.ini",
                        "timelimit='1'\nspecial_compare='compare'\nspecial_run='run'\n",
                        "problem.yaml",
                        "validation: custom\n");

        assertThat(folders.python("own", "print(0)").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("usual", "print(0)").code()).isEqualTo(VerdictCode.WA);
        assertThat(folders.python("usual", Folders.SUM).code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void aLinkThatLeadsNowhereMattersOnlyWhereVerdictsDependOnIt() throws IOException {
        folders.icpcPackage("sum", "input_validators/v/v.cpp", "#include \"validation.h\"");
        Files.createSymbolicLink(
                folders.problems().resolve("sum/input_validators/v/validation.h"),
                Path.of("../../../../tools/validation.h"));

        assertThat(folders.python("sum", Folders.SUM).code()).isEqualTo(VerdictCode.AC);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml         | validation: custom   | output_validators/ has no program
            problem.yaml         | type: multi-pass     | multi-pass problems are not supported
            domjudge-problem.ini | name = Sum           | give --time-limit
            domjudge-problem.ini | special_compare = x  | a program on a DOMjudge server
            """)
    void theListingSaysWhatCannotBeGraded(String file, String text, String fault) throws IOException {
        assertThat(folders.icpcPackage("sum", file, text).problem("sum").evidentFault())
                .get()
                .asString()
                .contains(fault);
    }

    @Test
    void libraryCheckersFoldersAreRefusedByNameAndTheirSolutionsAreNoProblems() throws IOException {
        folders.write("sample/aplusb", "info.toml", "", "sol/correct.cpp", "", "gen/example_00.in", "");

        assertThat(folders.reader().find(folders.problems()))
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.evidentFault()).get().asString().contains("Library Checker"));
    }
}
