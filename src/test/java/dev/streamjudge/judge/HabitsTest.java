package dev.streamjudge.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.streamjudge.Judges;
import dev.streamjudge.SideBySide;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Right programs as people write them, and failures whose cause is the host. */
@Tag("slow")
@SideBySide
class HabitsTest {
    private static final String SCAN = "int a, b; scanf(\"%d %d\", &a, &b); ";
    private static final String READ = "a, b = map(int, input().split())\n";

    @TempDir
    static Path root;

    private static Judge judge;

    @BeforeAll
    static void writeProblem() throws IOException {
        judge = new Folders(root)
                .write("sum", "1.in", "1 2\n", "1.out", "3\n")
                .judge(JudgeSettings.DEFAULT.withCustomInput(true));
    }

    private static Judgement judge(String language, String source, String... files) {
        assumeTrue(Judges.hasToolchain(language));
        Map<String, String> byPath = new HashMap<>();
        for (int i = 0; i < files.length; i += 2) {
            byPath.put(files[i], files[i + 1]);
        }
        return judge.judge(
                new Submission("p", "sum", new Submission.Program(language, source, byPath, null), Details.NONE));
    }

    static Stream<Arguments> programsOfSeveralFiles() {
        return Stream.of(
                program(
                        "python",
                        "from lib.adder import add\n" + READ + "print(add(a, b) + int(open('zero.txt').read()))",
                        "lib/adder.py",
                        "# coding: cp949\nadd = lambda a, b: a + b + len('예') - 1",
                        "zero.txt",
                        "0"),
                program(
                        "c",
                        "#include <stdio.h>\n#include \"../include/add.h\"\n#include \"zero.c\"\nint main() { " + SCAN
                                + "printf(\"%d\\n\", add(a, b) + zero); }",
                        "include/add.h",
                        "int add(int, int);",
                        "Main.c",
                        "#include \"add.h\"\nint add(int a, int b) { return a + b; }",
                        "zero.c",
                        "int zero = 0;"),
                program(
                        "java",
                        "package app; import util.Adder; public class App { public static void main(String[] x) { var in = new java.util.Scanner(System.in); System.out.println(Adder.add(in.nextInt(), in.nextInt())); } }",
                        "util/Adder.java",
                        "package util; public class Adder { public static int add(int a, int b) { return a + b; } }",
                        "Main.java",
                        "public class Main { public static void main(String[] x) {} }"),
                program(
                        "javascript",
                        "import { add } from './add.js'; import fs from 'fs'; console.log(add(...fs.readFileSync(0, 'utf8').split(' ').map(Number)));",
                        "add.js",
                        "export const add = (a, b) => a + b;"),
                program(
                        "rust",
                        "mod add; fn main() { println!(\"{}\", add::three()); }",
                        "add.rs",
                        "pub fn three() -> i32 { 3 }"),
                program(
                        "go",
                        "package main\nimport \"fmt\"\nfunc main() { fmt.Println(three()) }",
                        "add.go",
                        "package main\nfunc three() int { return 3 }"),
                program("kotlin", "fun main() = println(three())", "Add.kt", "fun three() = 3"),
                program(
                        "csharp",
                        "class P { static void Main() { System.Console.WriteLine(Add.Three); } }",
                        "Add.cs",
                        "class Add { public const int Three = 3; }"),
                program("ruby", "require_relative 'add'\nputs THREE", "add.rb", "THREE = 3"),
                program(
                        "pascal",
                        "uses add; begin writeln(three) end.",
                        "add.pas",
                        "unit add; interface const three = 3; implementation end."));
    }

    private static Arguments program(String language, String source, String... files) {
        return Arguments.of(language, source, files);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programsOfSeveralFiles")
    void severalFilesAreOneProgram(String language, String source, String[] files) {
        Judgement judgement = judge(language, source, files);

        assertThat(judgement.code()).as(judgement.toString()).isEqualTo(VerdictCode.AC);
    }

    static Stream<Arguments> habits() {
        String oldNames =
                "#include <cstdio>\n#include <array>\nusing namespace std; int data[2]; auto add() { return data[0] + data[1]; } int main() { scanf(\"%d %d\", data, data + 1); printf(\"%d\\n\", add()); }";
        return Stream.of(
                Arguments.of(
                        "python",
                        "def f(n): return n and f(n - 1)\n" + READ + "print(a + b + f(1100))",
                        "AC",
                        "RTE on CPython"),
                Arguments.of("cpython", "def f(n): return n and f(n - 1)\nf(1100)", "RTE", "RecursionError"),
                Arguments.of("python", "from __pypy__.builders import StringBuilder\nprint(3)", "AC", "PyPy"),
                Arguments.of("python", "import __pypy__\nprint(4)", "WA", "judged on PyPy"),
                Arguments.of(
                        "python",
                        "import sys\nprint(3 if sys.implementation.name == 'pypy' else 4)",
                        "AC",
                        "WA on CPython"),
                Arguments.of("cpython", "print(len(str(10 ** 6000)) - 5998)", "AC", "CPython"),
                Arguments.of(
                        "python",
                        "import no_such_numpy",
                        "RTE",
                        "\"no_such_numpy\" is neither among the program's files nor installed"),
                Arguments.of("python", "from itertools import yet_to_come", "RTE", "newer than this grader's CPython"),
                Arguments.of("cpython", "import mmap\nmmap.mmap(-1, 4096)", "RTE", "does not allow shared memory"),
                Arguments.of(
                        "c",
                        "#include <sys/mman.h>\nint main() { *(volatile char *)mmap(0, 9, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) = 1; }",
                        "RTE",
                        "does not allow shared memory"),
                Arguments.of("c", "int main() { if (fork() == 0) puts(\"3\"); }", "WA", "starting other processes"),
                Arguments.of("cpython", "import socket\nsocket.socket()", "RTE", "does not allow sockets"),
                Arguments.of("C++14", oldNames, "AC", "notes=[]"),
                Arguments.of("cpp", oldNames, "AC", "compiled with -std=gnu++14"),
                Arguments.of("c", "int main; __libc_start_main() { write(1, \"3\\n\", 2); _exit(0); }", "AC", "GCC"),
                Arguments.of(
                        "c",
                        "int a[1000000000], b[9]; int main() { scanf(\"%d%d\", a, b); puts(\"3\"); }",
                        "CE",
                        "array is too large"),
                Arguments.of(
                        "c",
                        "int a[100000000] = {1}; int main() { scanf(\"%d\", a); puts(\"3\"); }",
                        "CE",
                        "array is too large"),
                Arguments.of("c", "#include <conio.h>\nint main() {}", "CE", "\"conio.h\" is neither"),
                Arguments.of(
                        "c",
                        "#include <stdio.h>\nint main() { FILE *f = fopen(\"x\", \"w\"); for (;;) fputs(\"debugging\", f); }",
                        "OLE",
                        "writes a file"),
                Arguments.of(
                        "java",
                        "public class Main { public static void main(String[] x) { System.out.println(3); } } public class Other {}",
                        "AC",
                        "another public class"));
    }

    @ParameterizedTest(name = "{0}: {3}")
    @MethodSource("habits")
    void aHabitIsAcceptedOrItsCauseIsNamed(String language, String source, VerdictCode code, String words) {
        Judgement judgement = judge(language, source);

        assertThat(judgement.code()).as(judgement.toString()).isEqualTo(code);
        assertThat(judgement.toString()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            python     | print(1 / 0)
            java       | class Main { public static void main(String[] x) { throw new Error(); } }
            javascript | throw new Error()
            """)
    void whatARuntimeTriesAsItStartsIsNotHeldAgainstTheSandbox(String language, String source) {
        Judgement judgement = judge(language, source);

        assertThat(judgement.code()).isEqualTo(VerdictCode.RTE);
        assertThat(judgement.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boj-9081 | 1\\nAB | print('BA')                     | AC      | the output is right       | BA\\n
            boj-9081 | 1\\nAB | print('AB')                     | WA      | expected "BA"             | AB\\n
            boj-9081 | 0      | print('BA')                     | INVALID | line 1                    | ''
            sum      | 5 5    | print(input())                  | AC      | its output was not checked | 5 5\\n
            sum      | 5 5    | print(1, flush=True); exit('no') | RTE     | exit status 1             | 1\\n
            sum      | 5 5    | print(                          | CE      | SyntaxError               | ''
            """)
    void aCustomInputIsRunAndCheckedWhereThereIsASolver(
            String problem, String input, String source, VerdictCode code, String message, String output) {
        Judgement judgement = judge.judge(new Submission(
                "p",
                problem,
                new Submission.Program("cpython", source, Map.of(), input.translateEscapes()),
                Details.NONE));

        assertThat(judgement.code()).isEqualTo(code);
        assertThat(judgement.message()).contains(message);
        assertThat(judgement.custom().output()).isEqualTo(output.translateEscapes());
    }

    @Test
    void aCustomInputShowsNoRightOutputWithoutFeedbackAndIsRefusedUnlessItIsAskedFor() {
        Submission run = new Submission(
                "p", "boj-9081", new Submission.Program("cpython", "print('AB')", Map.of(), "1\nAB"), Details.NONE);

        assertThat(Judges.shared(new JudgeSettings(1, 0, Feedback.NONE).withCustomInput(true))
                        .judge(run)
                        .toString())
                .contains("not checked")
                .doesNotContain("BA");
        assertThatThrownBy(() -> Judges.shared(JudgeSettings.DEFAULT).admit(run))
                .hasMessageContaining("--custom-input");
    }
}
