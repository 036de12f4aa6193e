package dev.streamjudge.pack;

import static dev.streamjudge.pack.Folders.SUM;
import static dev.streamjudge.pack.Folders.assertBlamesProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.VerdictCode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A problem's own programs are built as submissions are. */
class ProgramBuildTest {
    private static final Charset CP949 = Charset.forName("x-windows-949");

    private static final String GUARDED_SUM = """
            // 두 수의 합
            #include <cstdio>
            int main() {
            #ifndef ONLINE_JUDGE
                puts("on the author's machine");
            #endif
                int a, b;
                scanf("%d %d", &a, &b);
                printf("%d\\n", a + b);
            }
            """;

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    @Test
    void aReferenceWithACommentInCp949IsBuiltWithOnlineJudge() throws IOException {
        folders.write("sum", "a.in", "1 2\n").write("sum", "correct.cpp", GUARDED_SUM.getBytes(CP949));

        assertThat(folders.python("sum", SUM).code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void aProgramThatIncludesTestlibIsBuiltWithOnlineJudge() throws IOException {
        folders.write("", "testlib.h", "#include <cstdlib>\n")
                .write("sum", "a.in", "1 2\n", "correct.cpp", "#include \"testlib.h\"\n" + GUARDED_SUM);

        assertThat(folders.python("sum", SUM).code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void anErrorInTestlibIsNamedWithoutAPathOfTheHost() throws IOException {
        folders.write("", "testlib.h", "int broken = ;\n")
                .write("sum", "a.in", "1 2\n", "correct.cpp", "#include \"testlib.h\"\n" + GUARDED_SUM);

        assertBlamesProblem(folders.python("sum", SUM), "correct.cpp does not compile: testlib.h:1:");
    }

    @Test
    void aValidatorOfSeveralSourcesIsLinkedAndBuiltWithOnlineJudge() throws IOException {
        folders.icpcPackage(
                "sum",
                "problem.yaml",
                "name: Sum\nvalidation: custom\n",
                "output_validators/any/status.h",
                "int status(void);\n",
                "output_validators/any/main.c",
                "#include <status.h>\nint main(void) { return status(); }\n",
                "output_validators/any/status.c",
                "int status(void) { return 41 + ONLINE_JUDGE; }\n");

        assertThat(folders.python("sum", "print('anything')").code()).isEqualTo(VerdictCode.AC);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            correct.py | print("예")
            correct.c  | int main() { puts("예"); }
            """)
    void aReferenceSavedAsCp949PrintsHangulAsASubmissionDoes(String file, String source) throws IOException {
        folders.write("yes", "a.in", "1\n").write("yes", file, source.getBytes(CP949));

        assertThat(folders.python("yes", "print('예')").code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("yes", "print('no')").failure().expected()).isEqualTo("예\n");
    }
}
