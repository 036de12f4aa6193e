package dev.streamjudge.pack.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Digests;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class IcpcExportTest {
    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    static List<BuiltInProblem<?>> builtIn() {
        return Catalog.problems();
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void isReadBackWithTheSameTestsAndLimits(BuiltInProblem<?> original) throws IOException {
        IcpcExport.write(original, 0, folders.problems().resolve("copy"));
        Problem copy = folders.problem("copy");

        assertThat(copy.limits()).isEqualTo(original.limits());
        assertThat(copy.description().title()).isEqualTo(original.description().title());
        assertThat(copy.description().fileStem())
                .isEqualTo(original.description().fileStem());
        assertThat(digests(folders.suite("copy"))).isEqualTo(digests(original.suite(0)));
    }

    private static List<String> digests(List<TestCase> suite) {
        return suite.stream()
                .map(test -> Digests.hex(List.of(test.input(), test.expected())))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "AC/counts_and_lines.py, '', AC, AC",
        "PE/answers_on_one_line.py, '', PE, AC",
        "WA/two_lines_refused.py, '', WA, WA",
        "RTE/end_taken_for_a_board.py, '', RTE, RTE",
        "AC/counts_and_lines.py, VALID, WA, WA"
    })
    void givesTheSameVerdictsButForLayout(String file, String valid, VerdictCode builtIn, VerdictCode readBack)
            throws IOException {
        String source = Files.readString(Path.of("src/test/resources/programs/boj-7682", file));
        source = valid.isEmpty() ? source : source.replace("valid", valid);
        IcpcExport.write(
                Judges.problems().find("7682").orElseThrow(),
                0,
                folders.problems().resolve("copy"));
        Judge judge = folders.judge(Feedback.NONE);

        assertThat(Folders.python(judge, "boj-7682", source).code()).isEqualTo(builtIn);
        assertThat(Folders.python(judge, "copy", source).code()).isEqualTo(readBack);
    }

    @Test
    void overwritesNothing() throws IOException {
        Path taken = folders.write("taken", "notes.txt", "mine").problems().resolve("taken");
        assertThatThrownBy(() -> IcpcExport.write(builtIn().get(0), 0, taken)).hasMessageContaining("is in the way");
        assertThat(taken.toFile().list()).containsExactly("notes.txt");
    }
}
