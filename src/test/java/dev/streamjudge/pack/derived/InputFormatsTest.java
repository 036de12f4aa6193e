package dev.streamjudge.pack.derived;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each format has rules that only checks state. Its reference counts the lines, and its own tests are tiny. */
@Tag("slow")
class InputFormatsTest {
    private static final String COUNT_LINES =
            "#include <cstdio>\nint main() { int n = 0; for (int c; (c = getchar()) > 0;) n += c == 10; printf(\"%d\\n\", n); }";

    @TempDir
    static Path root;

    private static final class Format {
        final Folders folders = new Folders(root);
        final String id;

        Format(String id, String validator, String... inputs) throws IOException {
            this.id = id;
            folders.write("", "testlib.h", Validated.testlib())
                    .write(id, "validator.cpp", Validated.validator(validator, 0), "correct.cpp", COUNT_LINES);
            for (int at = 0; at < inputs.length; at++) {
                folders.write(id, at + ".in", inputs[at].replace('|', '\n'));
            }
        }

        Map<String, String> inputs() throws IOException {
            try (PreparedProblem problem = folders.problem(id).open(JudgeSettings.MAX_DEADLINE)) {
                return problem.derivedTests(0).orElseThrow().tests().stream()
                        .collect(Collectors.toMap(TestCase::name, TestCase::input));
            }
        }

        /** Returns the input of the doubt about a program that is wrong where a Python condition on its lines holds. */
        String smallestWhere(String condition) throws IOException {
            return folders.python(
                            id, "lines = open(0).read().splitlines()\nprint(-1 if " + condition + " else len(lines))")
                    .doubt()
                    .failure()
                    .input();
        }
    }

    @Test
    void aTree() throws IOException {
        Format tree = new Format("tree", """
                int n = inf.readInt(2, 3000, "N"); inf.readEoln();
                std::vector<int> up(n + 1);
                auto top = [&](int v) { while (up[v]) v = up[v]; return v; };
                for (int i = 1; i < n; i++) {
                    int u = inf.readInt(1, n, "u"); inf.readSpace();
                    int v = inf.readInt(1, n, "v"); inf.readEoln();
                    ensuref(top(u) != top(v), "a cycle");
                    up[top(v)] = top(u);
                }
                """, "2|2 1|", "4|1 2|3 2|2 4|", "3|3 1|1 2|");

        assertThat(tree.inputs().get("derived/large-rising"))
                .startsWith("3000\n1 2\n2 3\n")
                .endsWith("2999 3000\n");
        assertThat(tree.inputs().values())
                .anyMatch(input -> input.startsWith("3000\n1 2\n1 3\n") && input.endsWith("\n1 3000\n"));
        assertThat(tree.smallestWhere("len(lines) > 50")).startsWith("51\n").hasLineCount(51);
    }

    @Test
    void edgesThatMayRepeatAndALongWord() throws IOException {
        Format graph = new Format("graph", """
                inf.readToken("[ab]{1,1000}", "text"); inf.readEoln();
                int n = inf.readInt(2, 100, "N"); inf.readSpace();
                int m = inf.readInt(1, 400, "M"); inf.readEoln();
                while (m--) {
                    inf.readInt(1, n, "u"); inf.readSpace();
                    inf.readInt(1, n, "v"); inf.readSpace();
                    inf.readInt(1, 400, "w"); inf.readEoln();
                }
                """, "ab|2 1|2 1 7|", "bbab|4 3|1 2 5|3 2 9|2 4 1|", "a|5 2|3 1 2|1 5 8|");

        Map<String, String> inputs = graph.inputs();

        assertThat(inputs.get("derived/large-parallel-edges"))
                .contains("\n100 400\n1 2 400\n1 2 399\n")
                .endsWith("\n2 3 2\n2 3 1\n");
        assertThat(inputs.get("derived/large-nested")).startsWith("ab".repeat(250) + "ba".repeat(250) + "\n");
        assertThat(inputs.values()).anyMatch(input -> input.startsWith("a".repeat(999) + "b\n"));
    }

    @Test
    void linesThatEachBeginWhereTheOneBeforeEnded() throws IOException {
        Format chain = new Format("chain", """
                int n = inf.readInt(1, 500, "N"), last = 0; inf.readEoln();
                while (n--) {
                    int rows = inf.readInt(1, 900, "r"); inf.readSpace();
                    ensuref(last == 0 || rows == last, "no chain");
                    last = inf.readInt(1, 900, "c"); inf.readEoln();
                }
                """, "1|4 2|", "3|5 3|3 2|2 6|", "2|1 8|8 7|");

        assertThat(chain.inputs().get("derived/large-random").lines().distinct())
                .hasSizeGreaterThan(490);
    }

    @Test
    void aGridWithOneStartAndABoundOnItsArea() throws IOException {
        Format grid = new Format("grid", """
                int n = inf.readInt(1, 200, "N"); inf.readSpace();
                int m = inf.readInt(2, 200, "M"); inf.readEoln();
                ensuref(n * m <= 10000, "too large");
                int starts = 0;
                for (int i = 0; i < n; i++) {
                    std::string row = inf.readToken("[.#S]+", "row"); inf.readEoln();
                    ensuref((int) row.size() == m, "width");
                    starts += std::count(row.begin(), row.end(), 'S');
                }
                ensuref(starts == 1, "starts");
                """, "1 2|S.|", "3 4|.#..|..S.|##..|", "2 3|.#.|..S|");

        assertThat(grid.inputs().values())
                .extracting(input -> input.lines().findFirst().orElseThrow())
                .contains("100 100", "200 50", "50 200");
        assertThat(grid.smallestWhere("len(lines) > 45")).matches("45 2\n([.#S]{2}\n){45}");
    }

    @Test
    void casesWithABoundOnTheirSumAndAPermutationEach() throws IOException {
        Format cases = new Format("cases", """
                int t = inf.readInt(1, 500, "T"), sum = 0; inf.readEoln();
                while (t--) {
                    int n = inf.readInt(1, 20000, "N"); inf.readEoln();
                    ensuref((sum += n) <= 20000, "sum");
                    std::vector<int> p = inf.readInts(n, 1, n, "P"); inf.readEoln();
                    ensuref((int) std::set<int>(p.begin(), p.end()).size() == n, "repeats");
                }
                """, "1|3|2 3 1|", "3|1|1|4|4 1 3 2|2|2 1|");

        assertThat(cases.inputs().values())
                .anyMatch(input -> input.startsWith("1\n20000\n20000 19999 "))
                .anyMatch(input -> input.startsWith("500\n"));
    }

    @Test
    void casesUntilAMarker() throws IOException {
        Format marked = new Format("marked", """
                for (;;) {
                    int a = inf.readInt(0, 999, "A"); inf.readSpace();
                    int b = inf.readInt(0, 999, "B"); inf.readEoln();
                    if (a == 0 && b == 0) break;
                    ensuref(a >= 1 && a < b, "order");
                }
                """, "1 2|0 0|", "3 8|2 5|4 9|0 0|");

        assertThat(marked.inputs().values())
                .anyMatch(input -> input.startsWith("998 999\n"))
                .allMatch(input -> input.endsWith("\n0 0\n"));
        assertThat(marked.smallestWhere("any(int(line.split()[1]) > 500 for line in lines)"))
                .isEqualTo("1 501\n0 0\n");
    }

    @Test
    void commandsUntilTheEndAndAWordWhoseBoundIsInACheck() throws IOException {
        Format commands = new Format("commands", """
                ensuref(inf.readToken("[a-z]+", "text").size() <= 5000, "long"); inf.readEoln();
                for (int count = 1; !inf.eof(); count++) {
                    if (inf.readToken("push|pop", "command") == "push") { inf.readSpace(); inf.readLong(-1e18, 1e18, "X"); }
                    inf.readEoln();
                    ensuref(count <= 300, "many");
                }
                """, "ab|push 1|pop|", "xyzzy|pop|push 4|push 2|");

        assertThat(commands.inputs().values())
                .anyMatch(input -> input.matches("(?s)[a-z]{5000}\n.*"))
                .anyMatch(input -> input.contains("push 1000000000000000000\n"))
                .anyMatch(input -> input.contains("pop\n"));
    }
}
