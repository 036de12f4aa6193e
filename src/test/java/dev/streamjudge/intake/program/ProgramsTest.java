package dev.streamjudge.intake.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramsTest {
    private static final IntakeOptions FOR_SUM = new IntakeOptions("hello", AuthorLayout.NONE, false, true, null);
    private static final String C_MAIN = "int main() { int a, b; scanf(\"%d %d\", &a, &b); return add(a, b); }";
    private static final String JAVA_MAIN = "public static void main(String[] a) { new java.util.Scanner(System.in); ";

    @TempDir
    Path root;

    static Stream<Arguments> layouts() {
        return Stream.of(
                layout(
                        "main.py[__init__.py, adder.py]",
                        "main.py",
                        "from adder import add\nprint(add(input()))",
                        "adder.py",
                        "def add(x): pass",
                        "__init__.py",
                        ""),
                layout(
                        "main.py[lib/__init__.py, lib/a.py, lib/b.py]",
                        "main.py",
                        "import lib.a as x\nx.f(input())",
                        "lib/__init__.py",
                        "",
                        "lib/a.py",
                        "from . import b\ndef f(x): b.g()",
                        "lib/b.py",
                        "def g(): pass"),
                layout(
                        "a.py[] heapq.py[]",
                        "a.py",
                        "import heapq\nheapq.heappush([], input())",
                        "heapq.py",
                        "from heapq import heappush\nprint(input())"),
                layout("a.py[] math.py[]", "a.py", "import math\nprint(input())", "math.py", "print(input())"),
                layout(
                        "a.py[] b.py[]",
                        "a.py",
                        "# import b\nprint('from b import f', input())",
                        "b.py",
                        "def f(): print(input())"),
                layout(
                        "a.py[] b.py[a.py]",
                        "a.py",
                        "def f(): return input()\nif __name__ == '__main__': print(f())",
                        "b.py",
                        "from a import f\nprint(f())"),
                layout(
                        "main.py[b.py, main.py]",
                        "main.py",
                        "import b\nN = 1\nb.f(input())",
                        "b.py",
                        "def f(x):\n  from main import N"),
                layout(
                        "main.py[] tests/test_main.py:not a program",
                        "main.py",
                        "def f(): input()",
                        "tests/test_main.py",
                        "from main import f\ndef test_f(): assert f()"),
                layout(
                        "main.cpp[add.cpp, add.h] old.cpp:not a program",
                        "main.cpp",
                        "#include \"add.h\"\n" + C_MAIN,
                        "add.h",
                        "int add(int, int);",
                        "add.cpp",
                        "#include \"add.h\"\nint add(int a, int b) { return 0; }",
                        "old.cpp",
                        "#include \"add.h\"\nint add(int a, int b) { return 1; }"),
                layout(
                        "main.c[sum.c]",
                        "main.c",
                        "int add(int, int);\n" + C_MAIN,
                        "sum.c",
                        "int add(int a, int b) { return 0; }"),
                layout(
                        "src/main.cpp[include/add.h]",
                        "src/main.cpp",
                        "#include \"../include/add.h\"\n" + C_MAIN,
                        "include/add.h",
                        "int add(int a, int b) { return 0; }"),
                layout("a.cpp[] lib.cpp[]", "a.cpp", C_MAIN, "lib.cpp", "int add(int a, int b) { return 0; }"),
                layout(
                        "a.cpp[add.h] b.cpp[add.h]",
                        "a.cpp",
                        "#include \"add.h\"\n" + C_MAIN,
                        "b.cpp",
                        "#include \"add.h\"\n" + C_MAIN,
                        "add.h",
                        ""),
                layout(
                        "Main.java[Adder.java]",
                        "Main.java",
                        "class Main { " + JAVA_MAIN + "Adder.add(); } }",
                        "Adder.java",
                        "class Adder { static void add() {} }"),
                layout(
                        "app/Main.java[util/Adder.java]",
                        "app/Main.java",
                        "package app; import util.*; class Main { " + JAVA_MAIN + "new Adder(); } }",
                        "util/Adder.java",
                        "package util; public class Adder {}"),
                layout(
                        "A.java[] B.java[]",
                        "A.java",
                        "class A { " + JAVA_MAIN + "int[] B; int n = B.length; } } class Node {}",
                        "B.java",
                        "class B { " + JAVA_MAIN + "new Node(); } }"),
                layout(
                        "A.java[] Stack.java[]",
                        "A.java",
                        "import java.util.*; class A { " + JAVA_MAIN + "new Stack<Long>(); } }",
                        "Stack.java",
                        "class Stack { " + JAVA_MAIN + "} }"),
                layout(
                        "main.js[lib/add.js]",
                        "main.js",
                        "const add = require('./lib/add');",
                        "lib/add.js",
                        "module.exports = 1;"),
                layout(
                        "main.rs[add.rs, add/inner.rs]",
                        "main.rs",
                        "mod add; fn main() {}",
                        "add.rs",
                        "mod inner;",
                        "add/inner.rs",
                        ""),
                layout(
                        "main.go[add.go]",
                        "main.go",
                        "package main\nfunc main() { add() }",
                        "add.go",
                        "package main\nfunc add() {}"),
                layout("Main.kt[Add.kt]", "Main.kt", "fun main() { add(1) }", "Add.kt", "fun add(a: Int) = a"),
                layout(
                        "a.py:language not graded b.py:language not graded c.py[] d.py[]",
                        "a.py",
                        "a, b = 1, 2\nprint a+b",
                        "b.py",
                        "#!/usr/bin/python2\n",
                        "c.py",
                        "\"\"\"\nprint the sum\n\"\"\"\nprint(1)",
                        "d.py",
                        "print(1)\nprint 2"));
    }

    private static Arguments layout(String expected, String... files) {
        return Arguments.of(expected, files);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("layouts")
    void filesAreSortedIntoPrograms(String expected, String[] files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Fixtures.write(root, files[i], files[i + 1]);
        }

        assertThat(describe(Fixtures.read(FOR_SUM, root))).isEqualTo(expected);
    }

    @Test
    void aNamedFileFindsItsPartsWhetherOrNotTheyAreNamedToo() throws IOException {
        Path main = Fixtures.write(root, "main.py", "from lib.adder import add\nimport util\nutil.f(add(input()))");
        Path util = Fixtures.write(root, "util.py", "def f(x): pass");
        Fixtures.write(root, "lib/adder.py", "def add(x): pass");

        assertThat(describe(Fixtures.read(FOR_SUM, main)))
                .isEqualTo(main + "[lib/adder.py, util.py]")
                .isEqualTo(describe(Fixtures.read(FOR_SUM, util, main)));
    }

    @Test
    void aLinkBesideANamedFileIsNotFollowed(@TempDir Path elsewhere) throws IOException {
        Path main = Fixtures.write(root, "main.c", "#include \"secret.h\"\n" + C_MAIN);
        Files.createSymbolicLink(root.resolve("secret.h"), Fixtures.write(elsewhere, "secret.h", "password"));

        assertThat(describe(Fixtures.read(FOR_SUM, main))).isEqualTo(main + "[]");
    }

    @Test
    void aProgramOfTooManyFilesIsRejectedInOneRow() throws IOException {
        StringBuilder main = new StringBuilder();
        for (int i = 0; i <= EventLimits.FILES; i++) {
            Fixtures.write(root, "h" + i + ".h", "");
            main.append("#include \"h").append(i).append(".h\"\n");
        }
        Fixtures.write(root, "main.c", main + C_MAIN);

        assertThat(Fixtures.read(FOR_SUM, root))
                .singleElement()
                .extracting(Fixtures::outcome)
                .asString()
                .contains("allowed 100 files");
    }

    @ParameterizedTest
    @CsvSource({
        "sum.C, '#include <iostream>', AUTO, cpp",
        "SUM.C, '#include <stdio.h>', AUTO, c",
        "sum.py, 1, PYPY, pypy",
        "sum.py, 1, AUTO, python"
    })
    void theLanguageFollowsTheTextAndTheOption(
            String name, String text, IntakeOptions.PythonRuntime python, String language) throws IOException {
        Fixtures.write(root, name, text);

        Item item = Fixtures.read(
                        new IntakeOptions("hello", AuthorLayout.NONE, false, true, null, python, null, false, null),
                        root)
                .get(0);

        assertThat(((Submission.Program) Fixtures.submission(item).content()).language())
                .isEqualTo(language);
    }

    private static String describe(List<Item> items) {
        return items.stream()
                .map(item -> Fixtures.id(item)
                        + (item instanceof Item.NotGraded skipped
                                ? ":" + skipped.reason()
                                : ((Submission.Program)
                                                Fixtures.submission(item).content())
                                        .files()
                                        .keySet()))
                .collect(Collectors.joining(" "));
    }
}
